"""Downloads that are whole and verified, or absent."""

import hashlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from .errors import CastgraphError
from .files import write_atomically
from .progress import progress


class Download(NamedTuple):
    url: str
    sha256: str
    path: Path


def fetch(label: str, downloads: Sequence[Download]) -> None:
    """Put each file in its place, unless an intact copy is there already."""
    missing = [download for download in downloads if not _is_intact(download)]
    if not missing:
        return
    from .http import CONNECTIONS

    pool = ThreadPoolExecutor(CONNECTIONS)
    try:
        with progress(f"Downloading {label}", len(missing)) as advance:
            for _ in pool.map(_download, missing):
                advance(1)
    finally:
        pool.shutdown(cancel_futures=True)


def _is_intact(download: Download) -> bool:
    if not download.path.is_file():
        return False
    with download.path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest() == download.sha256


def _download(download: Download) -> None:
    from .http import get

    content = get(download.url)
    if hashlib.sha256(content).hexdigest() != download.sha256:
        raise CastgraphError(f"The download of {download.url} is damaged (wrong checksum). Try again.")
    write_atomically(download.path, content)
