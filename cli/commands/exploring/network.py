from collections.abc import Iterable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from ....common.errors import CastgraphError
from ....common.progress import say
from ...options import Book, Chapters, Corpus, Format, Limit, Replace, chapter_range
from ...saving import is_table_file, with_saving
from ...tables import show

if TYPE_CHECKING:
    import networkx as nx

DEFAULT_WINDOW = 32


def _is_for_table(arguments: dict) -> bool:
    is_for_gephi = arguments["output"].suffix.lower() == ".csv" and not (
        arguments["metrics"] or arguments["per_book"]
    )
    return is_table_file(arguments) and not is_for_gephi


@partial(with_saving, is_for_table=_is_for_table)
def network(
    name: Annotated[str | None, typer.Argument(help="Only this character and those tied to them.")] = None,
    output: Annotated[
        Path | None,
        typer.Option(
            "--output",
            "-o",
            metavar="FILE",
            help="Write .html, .svg, .png, .pdf, .gexf, .graphml or Gephi's .csv. "
            "Or save the table: as .json or .txt, and with --metrics or --per-book as .csv.",
        ),
    ] = None,
    by: Annotated[
        Literal["all", "verbs", "conversation", "window", "scene"] | None,
        typer.Option(help="What makes a tie; by default all, which is verbs and conversation."),
    ] = None,
    window: Annotated[
        int | None,
        typer.Option(
            min=1, help=f"Tie those named within so many words and marks; {DEFAULT_WINDOW} with --by window."
        ),
    ] = None,
    book: Book = None,
    chapters: Chapters = None,
    top: Annotated[
        int | None,
        typer.Option(
            min=0, help="How many leading characters to keep; 0 for all. Figures keep 30, pages 100."
        ),
    ] = None,
    similarity: Annotated[
        bool, typer.Option("--similarity", help="Show which names are alike, in place of the ties.")
    ] = False,
    resolution: Annotated[
        float | None,
        typer.Option(help="With --similarity, the resolution whose communities give the colours."),
    ] = None,
    by_chapter: Annotated[bool, typer.Option("--by-chapter", help="Give a .gexf file a timeline.")] = False,
    metrics: Annotated[bool, typer.Option("--metrics", help="Print how central each character is.")] = False,
    per_book: Annotated[
        bool, typer.Option("--per-book", help="Print a row of network metrics per book.")
    ] = False,
    replace: Replace = False,
    limit: Limit = 25,
    format: Format = "table",
    corpus: Corpus = None,
) -> None:
    """Show who deals with whom: the heaviest ties, a figure, an interactive page or a file for Gephi.

    Example: castgraph network --chapters 1-12 -o network.pdf
    """
    from ....loader.operations.lookups import precomputed

    of_ties = {
        "--by": by,
        "--window": window,
        "--book": book,
        "--chapters": chapters,
        "--by-chapter": by_chapter,
    }
    if by not in (None, "window"):
        _refuse(f"--by {by}", {"--window": window})
    tie = by or ("window" if window else "all")
    is_plain = not any([name, output, top, similarity, metrics, per_book, resolution, *of_ties.values()])
    if is_plain and (whole := precomputed.outline(corpus)):
        _show_heaviest(_tie_rows(whole.nodes, whole.ties), limit, format)
        return
    from .... import pictures
    from ....loader.operations.lookups import networks

    if per_book:
        others = {"NAME": name, "-o": output, "--top": top, "--similarity": similarity}
        _refuse("--per-book", of_ties | {"--by": None, "--window": None} | others)
        show(
            networks.book_metrics(corpus, by=tie, window=window or DEFAULT_WINDOW).to_dict("records"), format
        )
        return
    if resolution is not None and not similarity:
        raise CastgraphError("--resolution colours the similarity graph: add --similarity.")
    if output or by_chapter:
        pictures.check_output(output or Path("network.csv"), by_chapter, replace)

    if similarity:
        _refuse("--similarity", of_ties)
        graph = networks.similarity_graph(name, corpus=corpus, resolution=resolution)
    else:
        graph = (networks.network if output else networks.outline)(
            name,
            corpus=corpus,
            by=tie,
            window=window or DEFAULT_WINDOW,
            book=book,
            chapters=chapter_range(chapters),
        )
    if output:
        shown = pictures.draw(graph, output, top=top, by_chapter=by_chapter, replace=replace)
        _report(output, graph, shown, "names" if similarity else "characters")
    if metrics or not output:
        # In a table the more mentioned of two is the source, as in the cast's order.
        shown = pictures.leading(pictures.leading(graph, top) if top else graph, 0, with_pronouns=False)
        rows = (
            _metric_rows(graph, shown) if metrics else _tie_rows(shown.nodes.items(), shown.edges(data=True))
        )
        _show_heaviest(rows, limit, format)


def _show_heaviest(rows: list[dict], limit: int, format: str) -> None:
    show(rows[: limit or None], format)
    if 0 < limit < len(rows):
        say(f"The first {limit} of {len(rows):,}; --limit 0 shows all.")


def _refuse(option: str, others: dict[str, object]) -> None:
    if given := [other for other, value in others.items() if value]:
        raise CastgraphError(f"{option} cannot be used with {' or '.join(given)}.")


def _report(output: Path, graph: "nx.Graph", shown: "nx.Graph", what: str) -> None:
    from ....pictures.gephi_csv import nodes_path

    files = f"{output} and {nodes_path(output)}" if output.suffix.lower() == ".csv" else output
    part = f" of {len(graph):,} (--top changes that)" if len(shown) < len(graph) else ""
    say(f"Wrote {files}: {len(shown):,} {what}{part} and {shown.number_of_edges():,} ties.")


def _tie_rows(nodes: Iterable[tuple], ties: Iterable[tuple]) -> list[dict]:
    labels = {node: own["label"] for node, own in nodes}
    rows = [
        {
            "source": labels[source],
            "target": labels[target],
            **{key: tie[key] for key in ("weight", "interactions", "exchanges", "verbs") if key in tie},
        }
        for source, target, tie in ties
    ]
    return sorted(rows, key=lambda row: -row["weight"])


def _metric_rows(graph: "nx.Graph", shown: "nx.Graph") -> list[dict]:
    from ....loader.graph.networks.metrics import node_metrics

    metrics = node_metrics(graph).to_dict("index")
    rows = [{"name": data["label"], **metrics[node]} for node, data in shown.nodes(data=True)]
    return sorted(rows, key=lambda row: -row["weighted_degree"])
