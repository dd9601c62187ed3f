from typing import Annotated

import typer

from ...cypher.progress import say
from ..options import Corpus, Name, Note


def split(
    name: Name,
    other: Annotated[str, typer.Argument(help="The name that is someone else's.")],
    book: Annotated[str | None, typer.Option(help="Only as this book uses it.")] = None,
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Take a name from a character, or record that two are different people.

    Example: castgraph split "Hugh Marsh" "Mr. Marsh"
    """
    from ...loader import correcting

    correcting.split(name, other, book=book, corpus=corpus, note=note)
    say(f"{name} and {other} are now apart. `castgraph undo` takes it back.")
