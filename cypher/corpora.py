"""The corpora in the database, and their folders on disk."""

import hashlib
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import TypeVar

from .database import Database
from .errors import CastgraphError
from .home import home, make_private
from .library import ask
from .model import FORMAT
from .progress import say
from .switch import settle

T = TypeVar("T")

_PRUNING_LOCK = "pruning.lock"


def all_corpora(db: Database) -> list[dict]:
    """The properties of each corpus, the last loaded first."""
    return [row["corpus"] for row in ask(db, "corpora", "")]


def corpus_or_none(db: Database, name: str | None) -> dict | None:
    found = next((corpus for corpus in all_corpora(db) if name in (None, corpus["corpus"])), None)
    if found is None:
        return None
    refuse_newer(found.get("format", FORMAT), FORMAT, f"Corpus {found['corpus']!r}")
    if "switching" in found:
        found = settle(db, found["corpus"])
    return found if "name" in found else None


def find_corpus(db: Database, name: str | None) -> dict:
    """The properties of the named corpus, or by default of the last loaded."""
    if found := corpus_or_none(db, name):
        return found
    if names := sorted(corpus["corpus"] for corpus in all_corpora(db)):
        raise CastgraphError(f"No corpus is called {name!r}. There are: {', '.join(names)}.")
    raise CastgraphError("Nothing is loaded yet. Run `castgraph load PATH` first.")


def read_consistently(db: Database, name: str | None, read: Callable[[dict], T]) -> T:
    """Call `read` with the corpus's properties, again if a load replaced the graph meanwhile.

    Neo4j has no snapshot reads, so even one query can see parts of two graphs.
    """
    before = find_corpus(db, name)
    while True:
        try:
            outcome = read(before)
        except CastgraphError as error:
            outcome = error
        after = find_corpus(db, before["corpus"])
        if after["revision"] == before["revision"]:
            if isinstance(outcome, CastgraphError):
                raise outcome
            return outcome
        before = after


def now() -> str:
    return datetime.now(UTC).isoformat(timespec="microseconds")


def mark_loaded(db: Database, name: str) -> None:
    """Make this the last loaded corpus, which commands take by default."""
    db.write("MATCH (c:CastgraphCorpus {corpus: $corpus}) SET c.loaded_at = $now", corpus=name, now=now())


def refuse_newer(found_format: int, newest: int, what: str) -> None:
    if found_format > newest:
        raise CastgraphError(
            f"{what} is in format {found_format}, and this castgraph reads up to {newest}. Upgrade castgraph."
        )


def corpus_folder(name: str) -> Path:
    """Where a corpus's builds and corrections are. It may not exist yet."""
    safe = re.sub(r"[^a-z0-9_-]+", "-", name.lower()).strip("-")[:60]
    if safe != name or not safe:
        # The dot keeps such names apart from plain ones, the hash from each other.
        safe = f"{safe or 'corpus'}.{hashlib.sha256(name.encode()).hexdigest()[:12]}"
    return home() / "corpora" / safe


def corpus_folders() -> list[Path]:
    return sorted((home() / "corpora").glob("*"))


@contextmanager
def corpus_lock(name: str) -> Iterator[None]:
    """Be the corpus's only writer. A thread that holds the lock may take it again."""
    notice = f"Waiting for another command to finish with {name!r}..."
    with home_lock(f"corpus-{corpus_folder(name).name}.lock", notice):
        with home_lock(_PRUNING_LOCK):
            pass
        yield


@contextmanager
def corpora_at_rest() -> Iterator[bool]:
    """Whether no other command is writing any corpus. None begins to until the block ends."""
    from filelock import FileLock, Timeout

    with home_lock(_PRUNING_LOCK):
        try:
            for path in (home() / "locks").glob("corpus-*.lock"):
                with FileLock(path, is_singleton=True).acquire(blocking=False):
                    pass
            is_at_rest = True
        except Timeout:
            is_at_rest = False
        yield is_at_rest


@contextmanager
def home_lock(file_name: str, notice: str = "Waiting for another command...") -> Iterator[None]:
    from filelock import FileLock, Timeout

    make_private()
    lock = FileLock(home() / "locks" / file_name, is_singleton=True)
    try:
        lock.acquire(blocking=False)
    except Timeout:
        say(notice)
        lock.acquire()
    try:
        yield
    finally:
        lock.release()
