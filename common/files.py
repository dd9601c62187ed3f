"""Writing files so that none is left half-written, and none of the user's is written over."""

import os
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from .errors import CastgraphError


@contextmanager
def replacing(path: Path, *, durable: bool = False) -> Iterator[Path]:
    """A place to write, which becomes `path` only when complete. If `durable`, it outlasts a power cut."""
    partial = path.with_name(f".partial-{os.urandom(8).hex()}")
    try:
        yield partial
        if durable:
            with partial.open("r+b") as file:
                os.fsync(file.fileno())
        _move(partial, path)
    except OSError as error:
        if error.filename not in (None, str(partial)):
            raise
        raise OSError(error.errno, error.strerror, str(path)) from error
    finally:
        partial.unlink(missing_ok=True)


def _move(source: Path, target: Path) -> None:
    # Windows refuses while a reader or a virus scanner has either file open.
    for _ in range(20 if sys.platform == "win32" else 0):
        with suppress(PermissionError):
            source.replace(target)
            return
        time.sleep(0.05)
    source.replace(target)


def write_atomically(path: Path, content: bytes, *, durable: bool = False) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with replacing(path, durable=durable) as partial:
        partial.write_bytes(content)


def refuse_to_overwrite(path: Path, is_ours: Callable[[bytes], bool]) -> None:
    if path.is_file() and (content := path.read_bytes()) and not is_ours(content):
        raise CastgraphError(
            f"{path} exists, and is not as castgraph wrote it. Write elsewhere, or add --yes to replace it."
        )
