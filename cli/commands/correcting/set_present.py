from typing import Annotated

import typer

from ...options import Corpus, InBook, Name, New, Note
from ...outcomes import tell


def set_present(
    scene: Annotated[int, typer.Argument(min=1, help="Its number, as `scenes` shows it.")],
    name: Name,
    no: Annotated[bool, typer.Option("--not", help="They are not there.")] = False,
    new: New = False,
    book: InBook = None,
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Say that a character is present in a scene, or is not.

    Example: castgraph set-present 1 Hugh --not --book tide
    """
    from ....loader.operations import correct_scenes as operation

    outcome = operation.set_present(scene, name, present=not no, new=new, book=book, corpus=corpus, note=note)
    tell(f"{outcome.name} is now {'absent from' if no else 'present in'} scene {scene}", outcome)
