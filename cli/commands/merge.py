from ...cypher.progress import say
from ..options import Corpus, Name, Note


def merge(
    name: Name,
    other: Name,
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Make two characters, or two places, one.

    Example: castgraph merge "Hugh Marsh" Badger
    """
    from ...loader import correcting

    correcting.merge(name, other, corpus=corpus, note=note)
    say(f"{name} and {other} are now one. `castgraph undo` takes it back.")
