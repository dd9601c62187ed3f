"""Where castgraph keeps things on disk."""

import os
from pathlib import Path

import platformdirs


def home() -> Path:
    """The local database, the parsed tables and the corrections."""
    chosen = os.environ.get("CASTGRAPH_HOME")
    return Path(chosen).expanduser().resolve() if chosen else platformdirs.user_data_path("castgraph")


def cache() -> Path:
    """Downloads, shared by all homes."""
    return platformdirs.user_cache_path("castgraph")
