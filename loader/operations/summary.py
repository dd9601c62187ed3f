"""What a load tells its caller."""

import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ...common.progress import say
from ..records.book_facts import NARRATOR
from ..records.document import Skipped
from ..records.mention import NOBODY, Kind
from ..records.questions import Questions

if TYPE_CHECKING:
    from ..builds.results import Results

_MUCH_UNKNOWN = 0.12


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
    # What most needs a look, in sentences.
    concerns: list[str] = field(default_factory=list)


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
    worlds, concerns = (_worlds(results), list(_concerns(results))) if results else ([], [])
    return Summary(*figures, time.monotonic() - started, skipped, leading, worlds, concerns)  # pyright: ignore


def _concerns(results: "Results") -> Iterator[str]:
    talk, facts = results.facts.talk, results.facts
    said = talk[talk.group_starts("book", "turn")]
    if (share := said.words[said.speaker == NOBODY].sum() / max(said.words.sum(), 1)) >= _MUCH_UNKNOWN:
        yield f"{share:.0%} of the talk has no sure speaker. `castgraph read` shows where."
    for own in results.cast.characters:
        is_narrator = not own.mentions and any(facts.usages[n].key == NARRATOR for n in own.usages)
        if is_narrator and own.name.startswith(results.language.narrator):
            yield "A narrator has no name. If the book gives one, use `castgraph set-narrator`."
            break
    if results.build.has_annotations and (
        questions := results.store.get(Questions, results.build.key).questions
    ):
        yield f"{questions[0].question} `castgraph suggest -i` asks this, and {len(questions) - 1:,} more."


def _worlds(results: "Results") -> list[list[str]]:
    books, by_world = results.build.books, {}
    for book, world in zip(books, results.worlds, strict=True):
        by_world.setdefault(world, []).append(book.name)
    return sorted(by_world.values(), key=len, reverse=True)
