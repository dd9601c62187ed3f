from typing import Annotated

import typer

from ...options import Corpus, InBook, Note
from ...outcomes import tell


def set_scene(
    words: Annotated[str, typer.Argument(help="Some words of the paragraph.")],
    no: Annotated[bool, typer.Option("--not", help="No scene begins there.")] = False,
    book: InBook = None,
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Say that a scene begins with a paragraph, or does not.

    Example: castgraph set-scene "waited for them in the kitchen" --book tide
    """
    from ....loader.operations import correct_scenes as operation

    outcome = operation.set_scene(words, begins=not no, book=book, corpus=corpus, note=note)
    tell(f"{'No' if no else 'A'} scene now begins there", outcome)
