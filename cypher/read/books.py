"""Which book the user means."""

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
