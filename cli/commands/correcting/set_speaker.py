from ...options import Corpus, InBook, New, Nobody, Note, Owner, Quote, owner
from ...outcomes import tell


def set_speaker(
    quote: Quote,
    name: Owner = None,
    nobody: Nobody = False,
    new: New = False,
    book: InBook = None,
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Say who speaks one quotation.

    Example: castgraph set-speaker 3 Hugh --book tide
    """
    from ....loader.operations import correct_in_place as operation

    outcome = operation.set_speaker(quote, owner(name, nobody), new=new, book=book, corpus=corpus, note=note)
    tell(f"The speaker of quote {quote} is now {outcome.name}", outcome)
