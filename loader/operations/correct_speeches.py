"""`set_hearers`, `add_speech` and `drop_speech`."""

from collections.abc import Sequence

from ...common.errors import CastgraphError
from .book_editor import editing_book
from .correct import Outcome


def set_hearers(
    quote: int, names: Sequence[str], *, book: str | None = None, corpus: str | None = None, note: str = ""
) -> Outcome:
    """Say whom the quotation with this number is said to. "You" means the first of them."""
    with editing_book(corpus, book, note) as editor:
        start, end, _ = editor.quotation(quote).pieces[0]
        for number, name in enumerate([names] if isinstance(names, str) else names or [None]):
            editor.add_at("also hearer" if number else "hearer", name, start, end)
        return editor.publish()


def add_speech(
    words: str,
    name: str | None,
    *,
    near: int | None = None,
    new: bool = False,
    book: str | None = None,
    corpus: str | None = None,
    note: str = "",
) -> Outcome:
    """Make these words a speech of this character's: one that was missed, or run together with another.

    If the book has them more than once, `near` is an offset at or before those that are meant.
    """
    with editing_book(corpus, book, note) as editor:
        spot = editor.spot(words, near)
        if spot.end > editor.paragraph(spot.start).end:
            raise CastgraphError("The words run past the end of a paragraph: add a speech for each.")
        editor.add_at("speech", name, spot.start, spot.end, new)
        return editor.publish()


def drop_speech(quote: int, *, book: str | None = None, corpus: str | None = None, note: str = "") -> Outcome:
    """Take the quotation with this number for narration."""
    with editing_book(corpus, book, note) as editor:
        if (said := editor.quotation(quote)).within:
            raise CastgraphError(
                f"Quote {quote} is a part of quote {said.within}, so it cannot be narration."
            )
        editor.add_at("no speech", None, *said.pieces[0][:2])
        return editor.publish()
