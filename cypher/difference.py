"""What changed between two writes of a corpus, and how to apply only that."""

from collections import defaultdict
from dataclasses import dataclass, field

import zstandard

from .database import Run
from .model import LABELS, quoted
from .snapshot import Table, unpack

# Past this, one transaction takes too much memory, and a full write is about as fast.
MOST_CHANGED_ROWS = 60_000


class MissingNodeError(Exception):
    """The graph lacks a node that the last write made: someone has edited it by hand."""


@dataclass
class Difference:
    gone_nodes: set[str] = field(default_factory=set)
    changed_nodes: dict[str, list[dict]] = field(default_factory=dict)
    gone_pairs: dict[str, list[tuple]] = field(default_factory=dict)
    new_relationships: dict[str, list[dict]] = field(default_factory=dict)

    def __len__(self) -> int:
        parts = (self.changed_nodes, self.gone_pairs, self.new_relationships)
        return len(self.gone_nodes) + sum(len(rows) for part in parts for rows in part.values())


def compare(old: list[Table], new: list[Table]) -> Difference | None:
    """The changes, or None if the graph is better written whole."""
    difference = Difference()
    for name in dict.fromkeys(table.name for table in new + old):
        before, after = ([table for table in tables if table.name == name] for tables in (old, new))
        if before == after:
            continue
        try:
            _compare_rows(name, _Rows(before, name), _Rows(after, name), difference)
        except zstandard.ZstdError:  # the saved copy is damaged
            return None
        if len(difference) > MOST_CHANGED_ROWS:
            return None
    # A node that moves to another label stays, and keeps its relationships.
    difference.gone_nodes -= {row["id"] for rows in difference.changed_nodes.values() for row in rows}
    return difference


class _Rows:
    """A table's rows, by node id or by pair of ends."""

    def __init__(self, tables: list[Table], name: str) -> None:
        self.by_key: dict = defaultdict(list)
        for columns in map(unpack, tables):
            titles = tuple(columns)
            keys = columns["id"] if name in LABELS else zip(columns["source"], columns["target"], strict=True)
            for key, row in zip(keys, zip(*columns.values(), strict=True), strict=True):
                self.by_key[key].append((titles, row))


def _compare_rows(name: str, old: _Rows, new: _Rows, difference: Difference) -> None:
    changed = [key for key, rows in new.by_key.items() if old.by_key.get(key) != rows]
    gone = old.by_key.keys() - new.by_key.keys()
    rows = [dict(zip(titles, row, strict=True)) for key in changed for titles, row in new.by_key[key]]
    if name in LABELS:
        difference.gone_nodes |= gone
        difference.changed_nodes[name] = rows
    else:
        difference.gone_pairs[name] = [*gone, *(key for key in changed if key in old.by_key)]
        difference.new_relationships[name] = rows


def apply(run: Run, corpus: str, difference: Difference) -> None:
    ends = "MATCH (a:Castgraph {corpus: $corpus, id: row[0]}), (b:Castgraph {corpus: $corpus, id: row[1]})"
    for kind, pairs in difference.gone_pairs.items():
        if pairs:
            run(
                f"UNWIND $rows AS row {ends} WITH a, b MATCH (a)-[r:{quoted(kind)}]->(b) DELETE r",
                corpus=corpus,
                rows=pairs,
            )
    if difference.gone_nodes:
        run(
            "UNWIND $ids AS id MATCH (n:Castgraph {corpus: $corpus, id: id}) DETACH DELETE n",
            corpus=corpus,
            ids=list(difference.gone_nodes),
        )
    for label, rows in difference.changed_nodes.items():
        if rows:
            others = ":".join(other for other in LABELS if other != label)
            run(
                "UNWIND $rows AS row MERGE (n:Castgraph {corpus: $corpus, id: row.id}) "
                f"SET n = row, n:{label} REMOVE n:{others}",
                corpus=corpus,
                rows=[row | {"corpus": corpus} for row in rows],
            )
    for kind, rows in difference.new_relationships.items():
        if rows:
            (result,) = run(
                f"UNWIND $rows AS row {ends} CREATE (a)-[r:{quoted(kind)}]->(b) SET r = row[2] "
                "RETURN count(*) AS made",
                corpus=corpus,
                rows=[(row.pop("source"), row.pop("target"), row) for row in rows],
            )
            if result["made"] != len(rows):
                raise MissingNodeError
