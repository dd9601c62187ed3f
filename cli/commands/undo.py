from typing import Annotated

import typer

from ...cypher.progress import say
from ..options import Corpus


def undo(
    number: Annotated[
        int | None, typer.Argument(help="As `corrections` lists it; by default the last.")
    ] = None,
    corpus: Corpus = None,
) -> None:
    """Take back a correction.

    Example: castgraph undo
    """
    from ...loader import correcting

    say(f"Undid: {correcting.undo(number, corpus=corpus)}")
