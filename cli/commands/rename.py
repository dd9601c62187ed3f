from typing import Annotated

import typer

from ...cypher.progress import say
from ..options import Corpus, Name, Note


def rename(
    name: Name,
    new_name: Annotated[str, typer.Argument(help="The name to show.")],
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Choose the name under which a character or place is shown.

    Example: castgraph rename Badger "Hugh (Badger) Marsh"
    """
    from ...loader import correcting

    correcting.rename(name, new_name, corpus=corpus, note=note)
    say(f"{name} is now shown as {new_name}. `castgraph undo` takes it back.")
