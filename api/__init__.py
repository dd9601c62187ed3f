"""castgraph from Python: the commands as functions that return pandas or networkx objects.

Each is imported on first use, so that the command line starts quickly.
"""

import importlib
from typing import Any

_FUNCTIONS = {
    "loader.operations.load": "load reload",
    "loader.operations.left_out": "left_out put_back",
    "loader.operations.recluster": "recluster",
    "loader.operations.correct": "merge split ignore rename set_kind set_gender undo corrections",
    "loader.operations.correct_in_place": "set_speaker set_mention set_bearer set_narrator",
    "loader.operations.correct_speeches": "set_hearers add_speech drop_speech",
    "loader.operations.correct_scenes": "set_scene set_present",
    "loader.operations.check": "check",
    "loader.operations.audit": "audit audit_sample judge",
    "loader.operations.proposals": "propose accept",
    "loader.operations.correct_kinship": "set_relation",
    "loader.operations.lookups.passage_frames": "quotes scenes concordance evidence",
    "loader.operations.reading.chapters": "chapter_text who_is",
    "loader.operations.reading.marked_passages": "marked_passages",
    "loader.operations.reading.search": "search",
    "web.server": "read",
    "loader.operations.suggest": "suggest decide",
    "loader.operations.lookups.networks": "network similarity_graph book_metrics",
    "loader.operations.export": "export",
    "loader.training": "train evaluate",
    "pictures": "draw",
    "pictures.family_tree": "draw_family",
    "pictures.change": "draw_change",
    "cypher.read.frames": "cast aliases similar profile family descriptions change chapters query corpora",
    "loader.operations.drop": "drop",
    "loader.operations.backups": "backup restore",
    "common.errors": "CastgraphError",
}
_MODULE_OF = {name: module for module, names in _FUNCTIONS.items() for name in names.split()}
__all__ = list(_MODULE_OF)  # pyright: ignore[reportUnsupportedDunderAll]


def __getattr__(name: str) -> Any:
    if name not in _MODULE_OF:
        raise AttributeError(f"module 'castgraph' has no attribute {name!r}")
    return getattr(importlib.import_module(f"..{_MODULE_OF[name]}", __name__), name)


def __dir__() -> list[str]:
    return __all__
