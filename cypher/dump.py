"""A corpus's graph as bytes, for a backup.

It is read and written through Cypher. So any server will do, it keeps running, and other people's nodes are
neither copied nor overwritten.
"""

from collections.abc import Iterator

import msgspec

from .database import Database
from .model import LABELS, RELATIONSHIP_TYPES
from .snapshot import Table, encode, pack
from .writer import ROWS_PER_TRANSACTION, write_tables

_WRITER_STATE = ("corpus", "revision", "writer", "switching")


def dump_graph(db: Database, corpus: str) -> bytes:
    return encode(list(_read_tables(db, corpus)))


def restore_graph(db: Database, properties: dict, graph: bytes) -> None:
    own = {key: value for key, value in properties.items() if key not in _WRITER_STATE}
    write_tables(db, properties["corpus"], own, msgspec.msgpack.decode(graph, type=list[Table]))


def _read_tables(db: Database, corpus: str) -> Iterator[Table]:
    nodes = "UNWIND $numbers AS number MATCH (n) WHERE id(n) = number"
    numbers = []
    for label in LABELS:
        (row,) = db.read(
            f"MATCH (n:Castgraph:{label} {{corpus: $corpus}}) RETURN collect(id(n)) AS all", corpus=corpus
        )
        yield from _tables(db, label, f"{nodes} RETURN n {{.*, corpus: null}} AS row", row["all"])
        numbers += row["all"] if label != "Passage" else []
    for kind in RELATIONSHIP_TYPES:
        ends = f"{nodes} MATCH (n)-[r:{kind}]->(m:Castgraph) WHERE m.corpus = n.corpus"
        yield from _tables(db, kind, f"{ends} RETURN r {{.*, source: n.id, target: m.id}} AS row", numbers)


def _tables(db: Database, name: str, cypher: str, numbers: list[int]) -> Iterator[Table]:
    for some in _batches(numbers):
        for rows in _batches([found["row"] for found in db.read(cypher, numbers=some)]):
            titles = sorted({title for row in rows for title, value in row.items() if value is not None})
            yield pack(name, {title: [row.get(title) for row in rows] for title in titles})


def _batches(items: list) -> Iterator[list]:
    return (items[at : at + ROWS_PER_TRANSACTION] for at in range(0, len(items), ROWS_PER_TRANSACTION))
