from typing import Annotated

import typer

from ..options import Corpus, Yes


def drop(
    name: Annotated[str | None, typer.Argument(help="The corpus; the same as --corpus.")] = None,
    corpus: Corpus = None,
    yes: Yes = False,
) -> None:
    """Delete a corpus, with the text that no other corpus uses. Your files and corrections stay.

    Example: castgraph drop examples --yes
    """
    from ...cypher.corpora import corpus_folder, find_corpus
    from ...cypher.database import connect
    from ...cypher.progress import say
    from ...loader import dropping
    from ..questions import confirm

    chosen = name or corpus
    if not (chosen and corpus_folder(chosen).exists()):
        with connect() as db:
            chosen = str(find_corpus(db, chosen)["corpus"])
    confirm(f"Delete the graph and tables of {chosen!r}?", yes or corpus is not None)
    corrections = dropping.drop(chosen)
    say(f"Dropped {chosen!r}." + (f" Its corrections are kept in {corrections}." if corrections else ""))
