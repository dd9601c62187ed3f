from typing import Annotated

import typer

from ...options import Chapters, Corpus, InBook, chapter_range
from ...outcomes import tell


def check(
    quotes: Annotated[list[int] | None, typer.Argument(help="Their numbers, as `quotes` shows them.")] = None,
    chapters: Chapters = None,
    book: InBook = None,
    corpus: Corpus = None,
) -> None:
    """Mark quotations or chapters as checked, so that their answers never change again.

    Example: castgraph check --chapters 1 --book tide
    """
    from ....loader.operations import check as operation

    tell(
        "Marked as checked",
        operation.check(quotes or [], chapters=chapter_range(chapters), book=book, corpus=corpus),
    )
