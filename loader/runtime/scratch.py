"""Temporary files for libraries written in C."""

import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from pathlib import Path


@contextmanager
def ascii_scratch_file() -> Iterator[Path]:
    """Such a library opens a path by its UTF-8 bytes, which Windows reads in another code page.

    If the temporary folder's name is not ASCII, it is the working folder during the block.
    """
    with tempfile.TemporaryDirectory() as folder:
        if folder.isascii():
            yield Path(folder, "scratch")
        else:
            with chdir(folder):
                yield Path("scratch")
