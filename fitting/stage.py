"""The one interface of a stage."""

from collections.abc import Callable, Mapping
from enum import Enum, auto
from typing import Any, NamedTuple

from ..loader.learning.weights import Model
from .sources.texts import Labelled


class Draws(Enum):
    """With which weights a text's examples are drawn. Those that are drawn once must pickle."""

    IN_EACH_FOLD = auto()
    ONCE_WITH_NONE = auto()
    # With those of its own fold, which have not seen it. So they have the mistakes that a new book will.
    ONCE_HELD_OUT = auto()


class Stage(NamedTuple):
    name: str
    # Those that it learns from.
    sources: tuple[str, ...]
    # What one text teaches. `model(name)` finds only what earlier stages fitted.
    examples: Callable[[Labelled], Any]
    # From the examples of each text outside the fold, to the models by name.
    fit: Callable[[list[Any]], Mapping[str, Model]]
    # For the manifest.
    settings: Mapping[str, Any] = {}
    draws: Draws = Draws.IN_EACH_FOLD
