"""`set_speaker`, `set_mention`, `set_bearer` and `set_narrator`.

With `new`, the character is one whom the cast lacks, and is added to it under that name.
"""

from ...common.errors import CastgraphError
from ..builds.views import Chapters
from ..corrections.file import chapters_at
from .book_editor import Where, editing_book
from .correct import Outcome


def set_speaker(
    quote: int,
    name: str | None,
    *,
    new: bool = False,
    book: str | None = None,
    corpus: str | None = None,
    note: str = "",
) -> Outcome:
    """Give the quotation with this number to a character, or with None to nobody."""
    with editing_book(corpus, book, note) as editor:
        (start, end, _), loaded = editor.quotation(quote).pieces[0], editor.books.speeches(editor.number)
        # A row counts the load's quotations, and other corrections may have divided them otherwise.
        if number := next((own.owner for own in loaded if own.start == start), None):
            editor.add("speaker", name, "", f"quote {number}", new)
        else:
            editor.add_at("speech", name, start, end, new)
        return editor.publish()


def set_mention(
    start: int,
    name: str | None,
    *,
    new: bool = False,
    book: str | None = None,
    corpus: str | None = None,
    note: str = "",
) -> Outcome:
    """Give the name, pronoun or description at this offset to a character, or with None to nobody."""
    return _correct("mention", name, "", f"offset {start}", new, book, corpus, note)


def set_bearer(
    name: str,
    bearer: str | None,
    *,
    all_names: bool = False,
    new: bool = False,
    book: str | None = None,
    chapters: Chapters = None,
    corpus: str | None = None,
    note: str = "",
) -> Outcome:
    """Say whom a name means in some chapters, or all through a book.

    With `all_names`, every name of the character `name` goes to `bearer` there.
    """
    action = "bearer of all" if all_names else "bearer"
    return _correct(action, bearer, name, chapters_at(chapters), new, book, corpus, note)


def set_narrator(
    name: str | None,
    *,
    new: bool = False,
    book: str | None = None,
    chapters: Chapters = None,
    start: Where | None = None,
    corpus: str | None = None,
    note: str = "",
) -> Outcome:
    """Say who the "I" of the narration is in some chapters, or all through a book.

    With `start`, an offset or some words, it is from that paragraph to the end of its chapter.
    """
    if start is None:
        return _correct("narrator", name, "", chapters_at(chapters), new, book, corpus, note)
    if chapters:
        raise CastgraphError("Give either the chapters or the words to start from.")
    with editing_book(corpus, book, note) as editor:
        editor.add_at("narrator from", name, editor.paragraph(start).start, new=new)
        return editor.publish()


def _correct(
    action: str,
    name: str | None,
    other: str,
    at: str,
    new: bool,
    book: str | None,
    corpus: str | None,
    note: str,
) -> Outcome:
    with editing_book(corpus, book, note) as editor:
        editor.add(action, name, other, at, new)
        return editor.publish()
