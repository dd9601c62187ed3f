"""Where castgraph keeps things on disk."""

import hashlib
import os
import re
from contextlib import suppress
from pathlib import Path

import platformdirs

_FOLDERS = ("corpora", "locks", "neo4j", "tables")


def home() -> Path:
    """The local database, the parsed tables and the corrections."""
    chosen = os.environ.get("CASTGRAPH_HOME")
    return Path(chosen).expanduser().resolve() if chosen else platformdirs.user_data_path("castgraph")


def make_private() -> None:
    """The home holds the text of the books. One that has other things in it too is the user's to guard."""
    home().mkdir(0o700, parents=True, exist_ok=True)
    folders = [home() / name for name in _FOLDERS]
    for folder in folders:
        folder.mkdir(0o700, exist_ok=True)
    for folder in folders + [home()] * (set(home().iterdir()) == set(folders)):
        # A memory stick or a network drive may have no permissions to set.
        with suppress(PermissionError):
            folder.chmod(0o700)


def cache() -> Path:
    """Downloads, shared by all homes."""
    return platformdirs.user_cache_path("castgraph")


def corpus_folder(name: str) -> Path:
    """Where a corpus's builds and corrections are. It may not exist yet."""
    safe = re.sub(r"[^a-z0-9_-]+", "-", name.lower()).strip("-")[:60]
    if safe != name or not safe:
        # The dot keeps such names apart from plain ones, the hash from each other.
        safe = f"{safe or 'corpus'}.{hashlib.sha256(name.encode()).hexdigest()[:12]}"
    return home() / "corpora" / safe


def corpus_folders() -> list[Path]:
    return sorted((home() / "corpora").glob("*"))
