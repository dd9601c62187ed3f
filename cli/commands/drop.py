from typing import Annotated

import typer

from ..options import Corpus, Yes


def drop(
    name: Annotated[str | None, typer.Argument(help="The corpus; the same as --corpus.")] = None,
    corpus: Corpus = None,
    yes: Yes = False,
) -> None:
    """Delete a corpus's graph. Your files and corrections stay.

    Example: castgraph drop examples --yes
    """
    from ...cypher import housekeeping
    from ...cypher.corpora import find_corpus
    from ...cypher.database import connect
    from ...cypher.progress import say
    from ..questions import confirm

    with connect() as db:
        chosen = find_corpus(db, name or corpus)["corpus"]
    confirm(f"Delete the graph of {chosen!r}?", yes or corpus is not None)
    corrections = housekeeping.drop(chosen)
    say(f"Dropped {chosen!r}." + (f" Its corrections are kept in {corrections}." if corrections else ""))
