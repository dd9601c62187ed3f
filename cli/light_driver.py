"""Neo4j's driver without its support for arrays, whose libraries take most of a second to import."""

import sys
from importlib import import_module

# The driver tries each, and does without those that are not installed.
_OPTIONAL = {"numpy", "pandas", "pyarrow"}


class _WithoutOptional:
    @staticmethod
    def find_spec(name: str, *_: object) -> None:
        if name in _OPTIONAL:
            raise ModuleNotFoundError(name)


def import_light_driver() -> None:
    """For commands that send it no array. The libraries can be imported as usual afterwards."""
    sys.meta_path.insert(0, _WithoutOptional)  # pyright: ignore
    try:
        import_module("neo4j")
    finally:
        sys.meta_path.remove(_WithoutOptional)  # pyright: ignore
