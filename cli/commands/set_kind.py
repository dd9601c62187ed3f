from typing import Annotated, Literal

import typer

from ...cypher.progress import say
from ..options import Corpus, Name, Note


def set_kind(
    name: Name,
    kind: Annotated[Literal["person", "place", "group", "other"], typer.Argument()],
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Say whether a name is a person, a place, a group or something else.

    Example: castgraph set-kind Fernleigh place
    """
    from ...loader import correcting

    correcting.set_kind(name, kind, corpus=corpus, note=note)
    say(f"{name} is now of kind {kind}. `castgraph undo` takes it back.")
