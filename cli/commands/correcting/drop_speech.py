from ...options import Corpus, InBook, Note, Quote
from ...outcomes import tell


def drop_speech(quote: Quote, book: InBook = None, note: Note = "", corpus: Corpus = None) -> None:
    """Say that a quotation is no speech. The later ones are numbered anew.

    Example: castgraph drop-speech 3 --book tide
    """
    from ....loader.operations import correct_speeches as operation

    outcome = operation.drop_speech(quote, book=book, corpus=corpus, note=note)
    tell(f"The words of quote {quote} are now narration", outcome)
