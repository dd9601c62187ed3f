"""Locks between the commands of one home."""

from collections.abc import Iterator
from contextlib import contextmanager

from .home import corpus_folder, home, make_private
from .progress import say

_PRUNING_LOCK = "pruning.lock"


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
