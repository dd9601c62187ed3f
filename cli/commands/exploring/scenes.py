from typing import Annotated

import typer

from ...options import Book, Chapters, Corpus, Format, RowLimit, chapter_range, row_limit


def scenes(
    name: Annotated[
        str | None, typer.Argument(help="Only those with this character, or at this place.")
    ] = None,
    other: Annotated[str | None, typer.Argument(help="And with this one too.")] = None,
    book: Book = None,
    chapters: Chapters = None,
    limit: RowLimit = None,
    corpus: Corpus = None,
    format: Format = "table",
) -> None:
    """List the scenes, with who is present in each.

    Example: castgraph scenes Margaret "Captain Drewe"
    """
    from ....loader.operations.lookups import passages
    from ...reports import show_scenes, tell_total
    from ...tables import show

    part = {"book": book, "chapters": chapter_range(chapters)}
    found = passages.scenes(name, other, **part, corpus=corpus, limit=row_limit(limit, format))
    if found.rows and format == "table":
        show_scenes(found.rows, found.titles)
    else:
        show(found.rows, format, passages.SCENES_COLUMNS)
    tell_total(len(found.rows), found.total, "scene", format)
