"""The network of a whole corpus, kept so that its table need not work out the cast."""

from typing import Any, ClassVar

from msgspec import Struct


class Outline(Struct, frozen=True):
    stored_as: ClassVar = "outline"

    # As networkx takes them, with their attributes.
    nodes: list[tuple[str, dict[str, Any]]]
    ties: list[tuple[str, str, dict[str, Any]]]
