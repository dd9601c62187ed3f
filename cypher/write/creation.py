"""Create nodes and relationships from columns, which are far cheaper to send and read than a map per row."""

from collections.abc import Mapping

from ..database import Run
from ..model import quoted
from .snapshot import Columns

ENDS = ("source", "target")


def create_nodes(run: Run, corpus: str, label: str, columns: Columns) -> list[int]:
    """Returns their internal numbers, by which a node is found several times as fast as by an index."""
    (row,) = run(
        "UNWIND range(0, size($columns[0]) - 1) AS i "
        f"CREATE (n:Castgraph:{label} {{{_properties(columns, 'corpus: $corpus')}}}) "
        "RETURN collect(id(n)) AS numbers",
        corpus=corpus,
        columns=list(columns.values()),
    )
    return row["numbers"]


def create_relationships(run: Run, kind: str, columns: Columns, numbers: Mapping[str, int]) -> None:
    properties = {title: values for title, values in columns.items() if title not in ENDS}
    run(
        "UNWIND range(0, size($source) - 1) AS i "
        "MATCH (a) WHERE id(a) = $source[i] MATCH (b) WHERE id(b) = $target[i] "
        f"CREATE (a)-[:{quoted(kind)} {{{_properties(properties)}}}]->(b)",
        columns=list(properties.values()),
        **{end: [numbers[id] for id in columns[end]] for end in ENDS},
    )


def _properties(columns: Columns, *more: str) -> str:
    """Cypher for row i of the columns."""
    return ", ".join([*more, *(f"{quoted(title)}: $columns[{n}][i]" for n, title in enumerate(columns))])
