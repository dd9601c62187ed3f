"""A corpus's graph as bytes, for a backup.

It is read and written through Cypher. So any server will do, it keeps running, and other people's nodes are
neither copied nor overwritten.
"""

from collections.abc import Iterator

import msgspec

from ..database import Database
from ..model import LABELS, RELATIONSHIP_TYPES
from ..write.creation import ENDS
from ..write.ownership import Ownership
from ..write.snapshot import Table, encode, pack
from ..write.writer import ROWS_PER_TRANSACTION, write_tables

_WRITER_STATE = ("corpus", "revision", "writer", "switching")


def own_properties(corpus: dict) -> dict:
    """Those of a corpus node, without the user's."""
    own = Ownership.of(corpus).keys("Corpus")
    return {key: value for key, value in corpus.items() if key in own}


def dump_graph(db: Database, corpus: dict) -> bytes:
    """Without the user's additions, which `pack_additions` gives."""
    return encode(list(_read_tables(db, corpus["corpus"], Ownership.of(corpus))))


def restore_graph(db: Database, corpus: dict, graph: bytes) -> None:
    properties = {key: value for key, value in corpus.items() if key not in _WRITER_STATE}
    write_tables(db, corpus["corpus"], properties, msgspec.msgpack.decode(graph, type=list[Table]))


def _read_tables(db: Database, corpus: str, own: Ownership) -> Iterator[Table]:
    nodes = "UNWIND $numbers AS number MATCH (n) WHERE id(n) = number"
    numbers = []
    for label in LABELS:
        (row,) = db.read(
            f"MATCH (n:Castgraph:{label} {{corpus: $corpus}}) RETURN collect(id(n)) AS all", corpus=corpus
        )
        for some in _batches(row["all"]):
            rows = db.read(f"{nodes} RETURN n {{.*, corpus: null}} AS row", numbers=some)
            yield from _tables(label, [found["row"] for found in rows], own.keys(label))
        numbers += row["all"] if label != "Passage" else []
    for kind in RELATIONSHIP_TYPES:
        ends = f"{nodes} MATCH (n)-[r:{kind}]->(m:Castgraph) WHERE m.corpus = n.corpus"
        for some in _batches(numbers):
            rows = db.read(f"{ends} RETURN r {{.*, source: n.id, target: m.id}} AS row", numbers=some)
            ours = [found["row"] for found in rows if own.likeness(kind, found["row"]) == 1]
            yield from _tables(kind, ours, [*own.keys(kind), *ENDS])


def _tables(name: str, rows: list[dict], titles: list[str]) -> Iterator[Table]:
    for some in _batches(rows):
        filled = sorted({title for title in titles if any(row.get(title) is not None for row in some)})
        yield pack(name, {title: [row.get(title) for row in some] for title in filled})


def _batches(items: list) -> Iterator[list]:
    return (items[at : at + ROWS_PER_TRANSACTION] for at in range(0, len(items), ROWS_PER_TRANSACTION))
