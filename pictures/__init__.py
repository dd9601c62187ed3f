"""A network as a figure, an interactive page or a file for Gephi."""

from importlib import import_module
from pathlib import Path

import networkx as nx

from ..common.csvfile import has_header
from ..common.errors import CastgraphError
from ..common.files import refuse_to_overwrite
from .choosing import leading, part_of
from .drawing import CREATOR, Drawing
from .gephi_csv import EDGE_COLUMNS, NODE_COLUMNS, nodes_path

# Each module has `write(drawing, path)`.
WRITERS = {
    ".html": "page",
    ".svg": "figure",
    ".png": "figure",
    ".pdf": "figure",
    ".gexf": "gexf",
    ".graphml": "graphml",
    ".csv": "gephi_csv",
}
# How many leading characters stay readable. Data formats hold everyone.
READABLE = {"page": 100, "figure": 30}


def draw(
    graph: nx.Graph,
    path: Path | str,
    *,
    top: int | None = None,
    title: str = "",
    by_chapter: bool = False,
    replace: bool = False,
) -> nx.Graph:
    """Write the graph in the format that the suffix names, and return the part of it that was written.

    `top` keeps that many of the characters with most mentions and pronouns; 0 keeps all. `title` stands in
    place of the book's. Without `replace`, only an earlier drawing is written over.
    """
    path = Path(path)
    writer = check_output(path, by_chapter, replace)
    if len(graph) == 0:
        raise CastgraphError("The network is empty, so there is nothing to draw.")
    whole = leading(graph, 0)
    shown = part_of(whole, list(whole)[: (READABLE.get(writer) if top is None else top) or None])
    import_module(f".{writer}", __name__).write(Drawing(whole, shown, title, by_chapter), path)
    return shown


def check_output(path: Path, by_chapter: bool, replace: bool) -> str:
    """The name of the module that writes this file."""
    suffix = path.suffix.lower()
    if suffix not in WRITERS:
        raise CastgraphError(f"Cannot write {path.name}: end the name in one of {', '.join(WRITERS)}.")
    if by_chapter and suffix != ".gexf":
        raise CastgraphError("Only GEXF can hold a network by chapter: end the file name in .gexf.")
    if not path.parent.is_dir():
        raise CastgraphError(f"Cannot write {path}: there is no folder {path.parent}.")
    if not replace and suffix == ".csv":
        refuse_to_overwrite(path, lambda content: has_header(content, EDGE_COLUMNS))
        refuse_to_overwrite(nodes_path(path), lambda content: has_header(content, NODE_COLUMNS))
    elif not replace:
        refuse_to_overwrite(path, lambda content: CREATOR.encode() in content)
    return WRITERS[suffix]


def check_figure(path: Path, replace: bool) -> None:
    if WRITERS.get(path.suffix.lower()) != "figure":
        raise CastgraphError(f"Cannot write {path.name}: end the name in .svg, .png or .pdf.")
    check_output(path, False, replace)
