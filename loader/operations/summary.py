"""What a load tells its caller."""

import time
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ...common.progress import say
from ..records.document import Skipped
from ..records.mention import Kind

if TYPE_CHECKING:
    from ..builds.results import Results


@dataclass
class Summary:
    corpus: str
    language: str
    documents: int
    tokens: int
    characters: int
    seconds: float
    # Files that were not loaded, with the cause.
    skipped: list[Skipped]
    leading: list[str]
    # The books of each world, the largest first. Empty if nothing had changed.
    worlds: list[list[str]] = field(default_factory=list)


def summary_of(
    properties: dict, results: "Results | None", skipped: list[Skipped], started: float
) -> Summary:
    if results and results.build.settings.method.is_published and not len(results.similarity.edges):
        say("The published method linked no names: it needs a large collection. Try --method extended.")
    leading = (
        [character.name for character in results.cast.characters if character.kind == Kind.PERSON][:5]
        if results
        else []
    )
    figures = (properties[name] for name in ("corpus", "language", "documents", "tokens", "characters"))
    worlds = _worlds(results) if results else []
    return Summary(*figures, time.monotonic() - started, skipped, leading, worlds)  # pyright: ignore


def _worlds(results: "Results") -> list[list[str]]:
    books, by_world = results.build.books, {}
    for book, world in zip(books, results.worlds, strict=True):
        by_world.setdefault(world, []).append(book.name)
    return sorted(by_world.values(), key=len, reverse=True)
