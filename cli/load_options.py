"""The options and the closing summary of the commands that build a corpus."""

import shlex
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from ..common.progress import say
from .outcomes import plural

if TYPE_CHECKING:
    from ..loader.operations.summary import Summary

SOME_FILES_SKIPPED = 3
_MOST_SHOWN = 3


def _method(*names: str, help: str) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="The alias method", show_default=False)


Workers = Annotated[int | None, typer.Option(min=1, help="Processes to use; one per core, if memory allows.")]
Scheduler = Annotated[str | None, typer.Option(metavar="ADDRESS", help="Parse on this Dask cluster.")]
Recipe = Annotated[
    Literal["extended", "published"] | None,
    _method(help="How alias groups are found: extended by default, or exactly as published."),
]
Resolutions = Annotated[
    list[float] | None,
    _method(
        "--resolution", help="Store communities at this too, besides 10, 20, 30 and the graph's own ladder."
    ),
]
MinSimilarity = Annotated[float | None, _method(help="Least cosine for a neighbour; 0, or 0.5 as published.")]
Neighbours = Annotated[int | None, _method(help="Nearest neighbours per name; 10, or 100 as published.")]
MinFrequency = Annotated[
    int | None,
    _method(help="A name seeks neighbours above this count; up to 20 by corpus size, or 50 as published."),
]
MinNeighbourFrequency = Annotated[
    int | None,
    _method(help="A name is a neighbour above this count; up to 20 by corpus size, or 20 as published."),
]
MinCount = Annotated[
    int | None, _method(help="Word2Vec's minimum count; up to 10 by corpus size, or 10 as published.")
]
Epochs = Annotated[int | None, _method(help="Word2Vec's epochs; 2 to 60 by size, or 5 as published.")]
Dimensions = Annotated[int | None, _method(help="Size of the vectors; 100.")]
Seed = Annotated[int | None, _method(help="For Word2Vec and Louvain; 1.")]


def report(summary: "Summary") -> None:
    say(
        f"{summary.corpus!r} holds {plural(summary.documents, 'book')} ({summary.language}) "
        f"of {summary.tokens:,} words and punctuation marks, with {plural(summary.characters, 'character')}. "
        f"It took {summary.seconds:.1f} s."
    )
    if summary.worlds and summary.documents > 1:
        say(_about_worlds(summary.worlds))
    if summary.leading:
        name = shlex.quote(summary.leading[0])
        say(f"Leading: {', '.join(summary.leading)}.")
        say("Try next:")
        for command in ("cast", f"aliases {name}", "network -o network.html", "browse"):
            say(f"  castgraph {command}")
    if summary.concerns:
        say("What most needs a look:")
        for concern in summary.concerns:
            say(f"  {concern}")
    if summary.skipped:
        say(f"{len(summary.skipped):,} could not be loaded; see above.")
        raise typer.Exit(SOME_FILES_SKIPPED)


def _about_worlds(worlds: list[list[str]]) -> str:
    series = [books for books in worlds if len(books) > 1]
    if len(worlds) == 1:
        return "The books are taken as one world, and share their characters."
    if not series:
        return f"The books are taken as {len(worlds):,} separate worlds, and share no characters."
    shown = "; ".join(_listed(books) for books in series[:_MOST_SHOWN])
    more = f"; and {len(series) - _MOST_SHOWN:,} more series" * (len(series) > _MOST_SHOWN)
    return f"The books are taken as {len(worlds):,} worlds. Only these share characters: {shown}{more}."


def _listed(books: list[str]) -> str:
    more = len(books) - _MOST_SHOWN
    return ", ".join(books[:_MOST_SHOWN]) + f" and {more:,} more" * (more > 0)


def method_of(context: typer.Context) -> dict[str, Any]:
    """The alias method's options, as the Python functions name them."""
    from ..loader.records.settings import Method

    given = context.params | {"resolutions": context.params["resolution"]}
    return {name: given[name] for name in {"method", *Method.__struct_fields__} - {"recipe"}}
