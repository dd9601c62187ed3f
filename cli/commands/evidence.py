from typing import Annotated

import typer

from ..options import Corpus, Format, Name


def evidence(
    name: Name,
    other: Annotated[str | None, typer.Argument(help="Another character, or a place.")] = None,
    verb: Annotated[str | None, typer.Option(help="Show where the character does or undergoes this.")] = None,
    corpus: Corpus = None,
    format: Format = "table",
) -> None:
    """Show the passages behind a tie, or behind one character's names.

    Example: castgraph evidence Nell "Captain Orme"
    """
    from ...cypher.read import lookups
    from ..reports import show_passages
    from ..tables import show

    rows = lookups.evidence(name, other, corpus=corpus, verb=verb)
    if rows and format == "table":
        show_passages(rows)
    else:
        show(rows, format)
