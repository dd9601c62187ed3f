"""Importing libraries is most of a lookup's time, so it imports only what it needs of them."""

import sys
from importlib import import_module

# Neo4j's driver tries each, and does without those that are not installed.
_ARRAY_LIBRARIES = {"numpy", "pandas", "pyarrow"}


class _WithoutArrays:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name in _ARRAY_LIBRARIES:
            raise ModuleNotFoundError(name)


def start_quickly() -> None:
    """For a command that sends the driver no array. It may import those libraries as usual afterwards."""
    sys.meta_path.insert(0, _WithoutArrays)  # pyright: ignore
    try:
        import_module("neo4j")
    finally:
        sys.meta_path.remove(_WithoutArrays)  # pyright: ignore
