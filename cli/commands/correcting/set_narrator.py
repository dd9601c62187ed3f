from typing import Annotated

import typer

from ...options import Chapters, Corpus, InBook, New, Nobody, Note, Owner, chapter_range, owner
from ...outcomes import plural, tell


def set_narrator(
    name: Owner = None,
    nobody: Nobody = False,
    new: New = False,
    book: InBook = None,
    chapters: Chapters = None,
    start: Annotated[
        str | None, typer.Option("--from", metavar="WORDS", help="From their paragraph to the chapter's end.")
    ] = None,
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Say who the "I" of the narration is in some chapters, or all through a book.

    Example: castgraph set-narrator Clara --book regatta --chapters 1
    """
    from ....loader.operations import correct_in_place as operation

    outcome = operation.set_narrator(
        owner(name, nobody),
        new=new,
        book=book,
        chapters=chapter_range(chapters),
        start=start,
        corpus=corpus,
        note=note,
    )
    where = "the rest of the chapter" if start else outcome.correction.at
    moved = f", with {plural(outcome.pronouns, 'pronoun')}" * bool(outcome.pronouns)
    tell(
        f"The narrator of {where} is now {outcome.name}{moved}",
        outcome,
    )
