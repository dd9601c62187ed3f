from ..options import Corpus, Name, Note
from ..outcomes import counted, tell


def merge(
    name: Name,
    other: Name,
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Make two characters, or two places, one, under the name of the first.

    Example: castgraph merge "Hugh Marsh" Badger
    """
    from ...loader import correcting

    outcome = correcting.merge(name, other, corpus=corpus, note=note)
    tell(f"Moved {counted(outcome)} from {other} to {outcome.name}")
