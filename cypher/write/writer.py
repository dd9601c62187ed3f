"""Replace a corpus in the database, all at once or not at all."""

import uuid
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from itertools import tee

import pandas

from ...common.errors import CastgraphError
from ...common.locks import home_lock
from .. import switch
from ..corpora import corpus_or_none, now
from ..database import Database, Run
from ..model import FORMAT
from . import difference
from .additions.carrying import carrying
from .ownership import Ownership
from .preparation import create_indexes
from .snapshot import Table, load_snapshot, pack_frames, save_snapshot
from .staging import Staging

Graph = dict[str, pandas.DataFrame]

ROWS_PER_TRANSACTION = 10_000


def write_corpus(
    db: Database, corpus: str, properties: dict, tables: Iterable[tuple[str, pandas.DataFrame]]
) -> None:
    """Make the corpus hold these tables: nodes by `id`, then relationships by `source` and `target`.

    Tables are sent in the background while the next is computed. If little has changed since the last
    write, only the difference is sent.
    """
    ownership = Ownership({"Corpus": dict.fromkeys(properties, True)})
    packed = pack_frames(ownership.noting(tables), ROWS_PER_TRANSACTION)
    _write(db, corpus, lambda: properties | ownership.as_property(), packed, whole=False)


def write_tables(db: Database, corpus: str, properties: dict, tables: Iterable[Table]) -> None:
    """Write a graph that was read from a database. Its corpus's properties say which columns are a user's."""
    _write(db, corpus, lambda: properties, tables, whole=True)


def _write(
    db: Database, corpus: str, properties: Callable[[], dict], source: Iterable[Table], *, whole: bool
) -> None:
    """The properties are asked for once all tables are made."""

    def attempt() -> None:
        nonlocal source
        source, tables = tee(source)
        writer = Writer(db, corpus)
        if not whole and (previous := load_snapshot(corpus, writer.previous_revision)) is not None:
            tables = list(tables)
            if (changes := difference.compare(previous, tables)) is not None:
                # Saved before the commit, so that a full disk fails the write before it takes effect.
                save_snapshot(corpus, writer.revision, tables)
                with suppress(difference.WholeWriteError):
                    writer.commit(properties(), changes)
                    return
        save_snapshot(corpus, writer.revision, writer.stage(tables))
        writer.commit(properties(), None)

    # A write clears up after any other and then replaces all, so it can start afresh from any point.
    db.retrying(attempt)


def delete_corpus(db: Database, corpus: str) -> None:
    def attempt() -> None:
        writer = Writer(db, corpus)
        writer.commit(None, None)
        with writer.transaction() as run:
            run("MATCH (c:CastgraphCorpus {corpus: $corpus}) DETACH DELETE c", corpus=corpus)

    db.retrying(attempt)


class Writer:
    """One write's claim on a corpus. The corpus lock covers one home; this covers a shared server."""

    def __init__(self, db: Database, corpus: str) -> None:
        self.db, self.corpus, self.revision = db, corpus, uuid.uuid4().hex
        corpus_or_none(db, corpus)  # refuses a newer format
        create_indexes(db)
        db.write_once(
            "MERGE (c:CastgraphCorpus {corpus: $corpus}) SET c:Castgraph, c.writer = $revision",
            corpus=corpus,
            revision=self.revision,
        )
        self.previous_revision = switch.settle(db, corpus).get("revision")
        self._sweep()
        # Asked now, since later every search for the old nodes must pass over all the staged ones.
        self.is_first = not self.previous_revision and not switch.has_live(db.write, corpus)

    @contextmanager
    def transaction(self) -> Iterator[Run]:
        with self.db.transaction() as run:
            if switch.lock(run, self.corpus).get("writer") != self.revision:
                raise CastgraphError(f"Another command began to write {self.corpus!r}. Try again after it.")
            yield run

    def stage(self, tables: Iterable[Table]) -> list[Table]:
        """Write the tables out of readers' sight, and return them."""
        staging = Staging(self.db, self.corpus)
        staged = staging.send(tables, self.transaction)
        with self.transaction() as run:
            # A transaction of a writer that was killed can commit after our sweep.
            if switch.count_staged(run, self.corpus) != len(staging.node_numbers):
                raise CastgraphError(f"Another command was writing {self.corpus!r}. Try again.")
        return staged

    def commit(self, properties: dict | None, changes: difference.Difference | None) -> None:
        """Apply the changes, or else switch to what was staged. With no properties, the corpus is gone."""
        if properties is not None:
            loaded_at = now()
            properties = {"name": self.corpus, "loaded_at": loaded_at} | properties | {"format": FORMAT}
        node = "MATCH (c:CastgraphCorpus {corpus: $corpus})"
        guard = {"corpus": self.corpus, "writer": self.revision, "switching": "guarded"}
        with self.transaction() as run:
            run(f"{node} SET c += $guard", corpus=self.corpus, guard=guard)
        # One at a time, since a user's relationship may join two corpora and move at both ends.
        with home_lock("commit.lock"), self.transaction() as run:
            before = switch.lock(run, self.corpus)
            with nullcontext() if self.is_first else carrying(run, before, properties, changes):
                run(
                    f"{node} SET c = $properties {'SET' if properties else 'REMOVE'} c:Corpus",
                    corpus=self.corpus,
                    properties=(properties or {}) | guard | {"revision": self.revision},
                )
                if changes is not None:
                    difference.apply(run, self.corpus, changes)
            if changes is None:
                switch.advance(run, self.corpus, "promote" if self.is_first else "retire")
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
