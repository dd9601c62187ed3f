"""Which book and chapters the user means."""

from collections import Counter
from collections.abc import Sequence
from pathlib import PurePosixPath

from ...common.errors import CastgraphError
from ...common.search_keys import search_key

_BOOKS_SUGGESTED = 8


def choose_book(books: Sequence[tuple[str, str]], wanted: str, corpus: str) -> int:
    """The index among (name, title) pairs: by name or title, or by a part of either that fits only one."""
    labels = [
        (search_key(name), search_key(title), search_key(PurePosixPath(name).stem)) for name, title in books
    ]
    key = search_key(wanted)
    found = [number for number, (name, _) in enumerate(books) if name == wanted]
    found = found or [number for number, own in enumerate(labels) if key in own]
    found = found or [number for number, own in enumerate(labels) if key in " ".join(own)]
    if len(found) != 1:
        listed = ", ".join(books[number][0] for number in (found or range(len(books)))[:_BOOKS_SUGGESTED])
        raise CastgraphError(
            f"{wanted!r} fits {len(found)} books of {corpus!r}. Choose one, such as: {listed}."
        )
    return found[0]


def choose_books(
    books: Sequence[tuple[str, str]], wanted: str | None, chapters: tuple[int, int] | None, corpus: str
) -> list[int]:
    """The one wanted, or else all."""
    if chapters and not wanted and len(books) > 1:
        raise CastgraphError("Chapters are counted within a book: name it with --book.")
    if chapters and not (len(chapters) == 2 and chapters[0] <= chapters[1] and chapters[1] >= 1):
        raise CastgraphError(f"Chapters count from 1, and go from a first to a last: not {chapters}.")
    return [choose_book(books, wanted, corpus)] if wanted else list(range(len(books)))


def titles_to_cite(books: Sequence[tuple[str, str]]) -> dict[str, str]:
    """By the name of each (name, title) pair. A title that several books have is followed by the name."""
    bearers = Counter(title for _, title in books)
    return {
        name: f"{title} ({name})" if title and bearers[title] > 1 else title or name for name, title in books
    }


def refuse_absent_chapter(chapter: int, count: int) -> None:
    if chapter > count:
        raise CastgraphError(
            f"There is no chapter {chapter}: the book has {count}. `castgraph chapters` lists them."
        )
