from ...cypher.progress import say
from ..options import Corpus, Name, Note


def ignore(
    name: Name,
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Leave out a character by their own name, or else just one of their other names.

    Example: castgraph ignore Providence
    """
    from ...loader import correcting

    correcting.ignore(name, corpus=corpus, note=note)
    say(f"{name} is now left out. `castgraph undo` takes it back.")
