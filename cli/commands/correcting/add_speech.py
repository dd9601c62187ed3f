from typing import Annotated

import typer

from ...options import Corpus, InBook, New, Nobody, Note, Owner, owner
from ...outcomes import tell


def add_speech(
    words: Annotated[str, typer.Argument(help="All the words of the speech.")],
    name: Owner = None,
    nobody: Nobody = False,
    new: New = False,
    near: Annotated[int | None, typer.Option(help="If the words recur: an offset just before them.")] = None,
    book: InBook = None,
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Mark a speech that was missed, or that was run together with another.

    Example: castgraph add-speech "You read too much." Hugh --book tide
    """
    from ....loader.operations import correct_speeches as operation

    speaker = owner(name, nobody)
    outcome = operation.add_speech(words, speaker, near=near, new=new, book=book, corpus=corpus, note=note)
    tell(f"The words are now a speech of {outcome.name}", outcome)
