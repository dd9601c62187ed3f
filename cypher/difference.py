"""What changed between two writes of a corpus, and how to apply only that."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import repeat
from typing import Any

import zstandard

from .database import Run
from .model import LABELS, quoted
from .snapshot import Columns, Table, encode, unpack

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
            _compare_rows(name, before, after, difference)
        except zstandard.ZstdError:  # the saved copy is damaged
            return None
        if len(difference) > MOST_CHANGED_ROWS:
            return None
    # A node that moves to another label stays, and keeps its relationships.
    difference.gone_nodes -= {row["id"] for rows in difference.changed_nodes.values() for row in rows}
    return difference


def _compare_rows(name: str, before: list[Table], after: list[Table], difference: Difference) -> None:
    parts = list(map(unpack, after))
    old, new = _keys_by_row(name, map(unpack, before)), _keys_by_row(name, parts)
    changed = {old.get(row) or new[row] for row in old.keys() ^ new.keys()}
    rows = [
        {title: values[number] for title, values in columns.items()}
        for columns in parts
        for number, key in enumerate(_keys(name, columns))
        if key in changed
    ]
    if name in LABELS:
        difference.gone_nodes |= changed.difference(new.values())
        difference.changed_nodes[name] = rows
    else:
        difference.gone_pairs[name] = list(changed.intersection(old.values()))
        difference.new_relationships[name] = rows


def _keys(name: str, columns: Columns) -> Iterable:
    """A node is known by its id, a relationship by its ends."""
    return columns["id"] if name in LABELS else zip(columns["source"], columns["target"], strict=True)


def _keys_by_row(name: str, parts: Iterable[Columns]) -> dict[bytes, Any]:
    """Rows are encoded so that sets can compare them, without a Python loop over the unchanged ones."""
    keys = {}
    for columns in parts:
        rows = zip(repeat(hash(tuple(columns))), *columns.values(), strict=False)
        keys.update(zip(map(encode, rows), _keys(name, columns), strict=True))
    return keys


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
