"""Replace a corpus in the database, all at once or not at all."""

import re
import uuid
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager, suppress
from pathlib import Path

import pandas

from . import difference, switch
from .corpora import corpus_or_none, home_lock, now
from .database import Database, Run
from .errors import CastgraphError
from .model import FORMAT, LABELS, quoted
from .snapshot import Table, load_snapshot, pack_frames, save_snapshot, unpack

Graph = dict[str, pandas.DataFrame]

ROWS_PER_TRANSACTION = 20_000


def write_corpus(
    db: Database, corpus: str, properties: dict, tables: Iterable[tuple[str, pandas.DataFrame]]
) -> None:
    """Make the corpus hold these tables: nodes by `id`, then relationships by `source` and `target`.

    Tables are sent in the background while the next is computed. If little has changed since the last
    write, only the difference is sent.
    """
    write_tables(db, corpus, properties, pack_frames(tables, ROWS_PER_TRANSACTION))


def write_tables(db: Database, corpus: str, properties: dict, tables: Iterable[Table]) -> None:
    writer = Writer(db, corpus)
    if (previous := load_snapshot(corpus, writer.previous_revision)) is not None:
        tables = list(tables)
        if (changes := difference.compare(previous, tables)) is not None:
            # Saved before the commit, so that a full disk fails the write before it takes effect.
            save_snapshot(corpus, writer.revision, tables)
            with suppress(difference.MissingNodeError):
                writer.commit(properties, changes)
                return
    save_snapshot(corpus, writer.revision, writer.stage(tables))
    writer.commit(properties, None)


def delete_corpus(db: Database, corpus: str) -> None:
    writer = Writer(db, corpus)
    writer.commit(None, None)
    with writer.transaction() as run:
        run("MATCH (c:CastgraphCorpus {corpus: $corpus}) DETACH DELETE c", corpus=corpus)


class Writer:
    """One write's claim on a corpus. The corpus lock covers one home; this covers a shared server."""

    def __init__(self, db: Database, corpus: str) -> None:
        self.db, self.corpus, self.revision = db, corpus, uuid.uuid4().hex
        self._node_numbers: dict[str, int] = {}
        corpus_or_none(db, corpus)  # refuses a newer format
        prepare(db)
        db.write(
            "MERGE (c:CastgraphCorpus {corpus: $corpus}) SET c:Castgraph, c.writer = $revision",
            corpus=corpus,
            revision=self.revision,
        )
        self.previous_revision = switch.settle(db, corpus).get("revision")
        self._sweep()

    @contextmanager
    def transaction(self) -> Iterator[Run]:
        with self.db.transaction() as run:
            if switch.lock(run, self.corpus).get("writer") != self.revision:
                raise CastgraphError(f"Another command began to write {self.corpus!r}. Try again after it.")
            yield run

    def stage(self, tables: Iterable[Table]) -> list[Table]:
        """Write the tables out of readers' sight, and return them."""
        staged: list[Table] = []
        sent: list[Future] = []
        sender = ThreadPoolExecutor(1)
        try:
            for table in tables:
                staged.append(table)
                sent.append(sender.submit(self._send, table))
                while sent and sent[0].done():
                    sent.pop(0).result()
            for future in sent:
                future.result()
        finally:
            sender.shutdown(cancel_futures=True)
        return staged

    def _send(self, table: Table) -> None:
        columns = unpack(table)
        if table.name in LABELS:
            self._send_nodes(table.name, columns)
        else:
            self._send_relationships(table.name, columns)

    def _send_nodes(self, label: str, columns: dict[str, list]) -> None:
        with self.transaction() as run:
            (row,) = run(
                "UNWIND range(0, size($columns[0]) - 1) AS i "
                f"CREATE (n:Castgraph:CastgraphNext{label} {{{_properties(columns, 'corpus: $corpus')}}}) "
                "RETURN collect(id(n)) AS numbers",
                corpus=self.corpus,
                columns=list(columns.values()),
            )
        # Finding a node by its internal number is several times as fast as by an index.
        known = len(self._node_numbers)
        self._node_numbers.update(zip(columns["id"], row["numbers"], strict=True))
        if len(self._node_numbers) != known + len(columns["id"]):
            raise ValueError(f"An id in the {label} table is not unique in the corpus")

    def _send_relationships(self, kind: str, columns: dict[str, list]) -> None:
        sources, targets = (
            [self._node_numbers[id] for id in columns.pop(end)] for end in ("source", "target")
        )
        with self.transaction() as run:
            run(
                "UNWIND range(0, size($sources) - 1) AS i "
                "MATCH (a) WHERE id(a) = $sources[i] MATCH (b) WHERE id(b) = $targets[i] "
                f"CREATE (a)-[:{quoted(kind)} {{{_properties(columns)}}}]->(b)",
                sources=sources,
                targets=targets,
                columns=list(columns.values()),
            )

    def commit(self, properties: dict | None, changes: difference.Difference | None) -> None:
        """Apply the changes, or else switch to what was staged. With no properties, the corpus is gone."""
        if properties is not None:
            loaded_at = now()
            properties = {"name": self.corpus, "loaded_at": loaded_at} | properties | {"format": FORMAT}
        node = "MATCH (c:CastgraphCorpus {corpus: $corpus})"
        guard = {"corpus": self.corpus, "writer": self.revision, "switching": "guarded"}
        with self.transaction() as run:
            run(f"{node} SET c += $guard", corpus=self.corpus, guard=guard)
        with self.transaction() as run:
            run(
                f"{node} SET c = $properties {'SET' if properties else 'REMOVE'} c:Corpus",
                corpus=self.corpus,
                properties=(properties or {}) | guard | {"revision": self.revision},
            )
            if changes is None:
                switch.advance(run, self.corpus, "retire")
            else:
                difference.apply(run, self.corpus, changes)
        switch.settle(self.db, self.corpus)
        with self.transaction() as run:
            run(f"{node} REMOVE c.switching", corpus=self.corpus)
        if changes is None:
            self._sweep()

    def _sweep(self) -> None:
        more = True
        while more:
            with self.transaction() as run:
                more = switch.delete_some_hidden(run, self.corpus)


def _properties(columns: dict[str, list], *more: str) -> str:
    """Cypher for row i of the columns. Columns are far cheaper to send and read than a map per row."""
    return ", ".join([*more, *(f"{quoted(title)}: $columns[{n}][i]" for n, title in enumerate(columns))])


def prepare(db: Database) -> None:
    """Create the indexes. A new server's first queries take seconds, so this is worth calling early."""
    schema = Path(__file__).with_name("schema.cypher").read_text(encoding="utf-8")
    # Schema statements lock whole labels: two at once deadlock, and a needless one stalls other loads.
    with home_lock("schema.lock"):
        present = {row["name"] for row in db.read("SHOW INDEXES YIELD name")}
        if not present.issuperset(re.findall(r"(\w+) IF NOT EXISTS", schema)):
            for statement in schema.split(";\n")[:-1]:
                db.write(statement)
