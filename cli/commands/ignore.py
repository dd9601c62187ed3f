from ..options import Corpus, Name, Note
from ..outcomes import counted, tell


def ignore(
    name: Name,
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Leave out a character by their own name, or else just one of their other names.

    Example: castgraph ignore Providence
    """
    from ...loader.operations import correct as operation

    outcome = operation.ignore(name, corpus=corpus, note=note)
    tell(f"Left out {counted(outcome)} of {name}", outcome)
