"""castgraph from Python: the commands as functions that return pandas or networkx objects.

Each is imported on first use, so that the command line starts quickly.
"""

import importlib
from typing import Any

_FUNCTIONS = {
    "loader.loading": "load reload recluster",
    "loader.correcting": "merge split ignore rename set_kind undo suggest corrections",
    "loader.results": "network similarity_graph book_metrics",
    "loader.exporting": "export",
    "loader.training": "train evaluate",
    "cli.pictures": "draw",
    "cypher.frames": "cast aliases similar evidence profile chapters query corpora",
    "loader.dropping": "drop",
    "loader.backups": "backup restore",
    "cypher.errors": "CastgraphError",
}
_MODULE_OF = {name: module for module, names in _FUNCTIONS.items() for name in names.split()}
__all__ = list(_MODULE_OF)  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'castgraph' has no attribute {name!r}")
    return getattr(importlib.import_module(f"{__name__}.{_MODULE_OF[name]}"), name)


def __dir__() -> list[str]:
    return __all__
