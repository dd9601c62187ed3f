"""Put an edition into the database, and find the one that is there."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..cypher.corpora import CORRECTIONS, corpus_folder, corpus_lock, corpus_or_none, find_corpus
from ..cypher.database import Database, connect
from ..cypher.progress import progress, say
from .build import Build, Edition, build_of
from .corrections.file import Correction, read_corrections


def corrections_file(corpus: str) -> Path:
    return corpus_folder(corpus) / CORRECTIONS


def stored_corrections(corpus: str) -> list[Correction]:
    path = corrections_file(corpus)
    return read_corrections(path) if path.exists() else []


def current_edition(db: Database, corpus: str | None) -> Edition:
    properties = find_corpus(db, corpus)
    return Edition(properties["corpus"], build_of(properties))


@contextmanager
def editing(corpus: str | None) -> Iterator[tuple[Database, Edition]]:
    """The current edition, which no other command replaces until the block ends."""
    with connect() as db:
        name = find_corpus(db, corpus)["corpus"]
        with corpus_lock(name):
            yield db, current_edition(db, name)


def publish(db: Database, edition: Edition, is_load: bool = False) -> None:
    """The tables are stored first and the graph points at them, so a failure leaves the old graph whole."""
    from ..cypher.writer import write_corpus
    from .graph.tables import corpus_properties, graph_tables

    store, kept = edition.store, [edition.build]
    before = corpus_or_none(db, edition.corpus) or {}
    if (previous := before.get("build")) and store.has(Build, previous):
        # A command that is reading the previous edition may finish.
        kept.append(store.get(Build, previous))
    store.put(edition.build.key, edition.build)
    # Correcting another corpus does not make it the default.
    properties = corpus_properties(edition) | ({} if is_load else {"loaded_at": before["loaded_at"]})
    with progress("Writing the graph"):
        write_corpus(db, edition.corpus, properties, graph_tables(edition))
    store.keep_only({key for build in kept for key in (build.key, *(key for _, key in build.tables))})
    for correction in edition.unapplied:
        say(
            f"The correction {correction} names someone who is not in the corpus. It is kept, with no effect."
        )
