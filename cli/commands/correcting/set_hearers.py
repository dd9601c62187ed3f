from typing import Annotated

import typer

from ....common.errors import CastgraphError
from ...options import Corpus, InBook, Nobody, Note, Quote
from ...outcomes import tell


def set_hearers(
    quote: Quote,
    names: Annotated[
        list[str] | None, typer.Argument(help='Those who are spoken to. "You" is the first.')
    ] = None,
    nobody: Nobody = False,
    book: InBook = None,
    note: Note = "",
    corpus: Corpus = None,
) -> None:
    """Say whom one quotation is said to.

    Example: castgraph set-hearers 3 Margaret --book tide
    """
    from ....loader.operations import correct_speeches as operation

    if bool(names) == nobody:
        raise CastgraphError("Give either the hearers' names or --nobody.")
    outcome = operation.set_hearers(quote, names or [], book=book, corpus=corpus, note=note)
    tell(f"Quote {quote} is now said to {', '.join(names or ['nobody'])}", outcome)
