"""Put an edition into the database, and find the one that is there."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from ..cypher.corpora import corpus_lock, corpus_or_none, find_corpus
from ..cypher.database import Database, connect
from ..cypher.progress import progress, say
from .build import Edition, build_of, build_or_none
from .corrections.file import Correction
from .corrections.kept import keep_corrections, kept_corrections
from .store import DamagedTableError

_MOST_NAMED = 5


def current_edition(db: Database, corpus: str | None) -> Edition:
    properties = find_corpus(db, corpus)
    return Edition(properties["corpus"], build_of(properties))


def corrections_in_force(corpus: str, properties: dict | None) -> list[Correction]:
    build = build_or_none(properties)
    return build.corrections if build else kept_corrections(corpus)


def anchored_corrections(corpus: str, properties: dict) -> list[Correction]:
    """Those in force, tied to their bearers in the present books before those are changed or dropped."""
    build = build_or_none(properties)
    if build and not all(correction.anchor for correction in build.corrections):
        with suppress(DamagedTableError):
            return Edition(corpus, build).corrector.anchored
    return corrections_in_force(corpus, properties)


@contextmanager
def editing(corpus: str | None) -> Iterator[tuple[Database, Edition]]:
    """The current edition, which no other command replaces until the block ends."""
    with connect() as db:
        name = find_corpus(db, corpus)["corpus"]
        with corpus_lock(name):
            yield db, current_edition(db, name)


def publish(db: Database, edition: Edition, is_load: bool = False) -> Edition:
    """The tables are stored first and the graph points at them, so a failure leaves the old graph whole.

    Returns the edition as it was written, with its corrections anchored.
    """
    from ..cypher.writer import write_corpus
    from .graph.tables import corpus_properties, graph_tables

    edition, before = edition.anchored(), corpus_or_none(db, edition.corpus)
    build, store, earlier = edition.build, edition.store, corrections_in_force(edition.corpus, before)
    kept = {build.key, *(key for _, key in build.tables)}
    if before and (previous := build_or_none(before)):
        # A command that is reading the previous edition may finish.
        kept |= {before["build"], *(key for _, key in previous.tables)}
    store.put(build.key, build)
    properties = corpus_properties(edition)
    if before and not is_load:
        # Correcting another corpus does not make it the default.
        properties["loaded_at"] = before["loaded_at"]
    with progress("Writing the graph"):
        write_corpus(db, edition.corpus, properties, graph_tables(edition))
    keep_corrections(edition.corpus, build.corrections, earlier)
    store.keep_only(kept)
    effects = zip(build.corrections, edition.corrector.effects, strict=True)
    _tell_of_unapplied([correction for correction, effect in effects if effect is None])
    return edition


def _tell_of_unapplied(corrections: Sequence[Correction]) -> None:
    if corrections:
        more = f" and {len(corrections) - _MOST_NAMED} more" * (len(corrections) > _MOST_NAMED)
        say(
            "Kept with no effect, as made for someone who is not in these books: "
            f"{', '.join(map(str, corrections[:_MOST_NAMED]))}{more}."
        )
