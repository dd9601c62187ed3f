"""A network as a figure, an interactive page or a file for Gephi."""

from importlib import import_module
from pathlib import Path

import networkx as nx

from ..common.csvfile import has_header
from ..common.errors import CastgraphError
from ..common.files import refuse_to_overwrite
from .drawing import CREATOR, Drawing, Node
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

    `top` keeps that many of the most mentioned characters; 0 keeps all. Without `replace`, only an earlier
    drawing is written over.
    """
    path = Path(path)
    writer = check_output(path, by_chapter, replace)
    if len(graph) == 0:
        raise CastgraphError("The network is empty, so there is nothing to draw.")
    shown = leading(graph, READABLE.get(writer, 0) if top is None else top)
    import_module(f".{writer}", __name__).write(Drawing(graph, shown, title, by_chapter), path)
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


def leading(graph: nx.Graph, top: int) -> nx.Graph:
    """The leading nodes and the edges among them, in an order that does not depend on the graph's own.

    Characters with no tie come last. In one character's network, those closest to that character lead.
    """
    ego = graph.graph.get("ego")
    closest = graph.adj.get(ego, {})

    def rank(node: Node) -> tuple:
        tie = closest[node].get("weight", 1) if node in closest else 0
        strength = sum(edge.get("weight", 1) for edge in graph[node].values())
        return node != ego, -tie, strength == 0, -graph.nodes[node].get("mentions", 0), -strength, str(node)

    nodes = sorted(graph, key=rank)
    if ego is None and nx.get_node_attributes(graph, "community"):
        nodes = _with_nearest(graph, nodes)
    nodes = nodes[: top or None]
    place = {node: index for index, node in enumerate(nodes)}
    kept = nx.Graph(**graph.graph)
    kept.add_nodes_from((node, {"label": str(node), **graph.nodes[node]}) for node in nodes)
    for node in nodes:
        later = sorted(
            (other for other in graph[node] if place.get(other, -1) > place[node]), key=place.__getitem__
        )
        kept.add_edges_from((node, other, {"weight": 1, **graph[node][other]}) for other in later)
    return kept


def _with_nearest(similarity: nx.Graph, names: list[Node]) -> list[Node]:
    """Each name followed by the one most like it, which is often too rare to be shown in its own right."""
    paired = []
    for name in names:
        alike = similarity[name]
        paired += [name, max(sorted(alike, key=str), key=lambda other: alike[other]["weight"], default=name)]
    return list(dict.fromkeys(paired))
