"""Sizes, colours and places, in points, shared by the figure and the page."""

import textwrap
import warnings
from typing import NamedTuple

import networkx as nx
import numpy as np
from matplotlib import font_manager
from matplotlib.textpath import text_to_path

from ..common.errors import CastgraphError
from .circles import colours, find_circles
from .drawing import Node, one_line
from .layout import lay_out

MOST_NODES = 1_500
LINE_HEIGHT = 1.2
LABEL_GAP = 1.5
PADDING = 5
# DejaVu Sans comes with matplotlib and has Latin, Greek and Cyrillic. The others add Chinese where installed.
FONTS = [
    *("DejaVu Sans", "Noto Sans CJK TC", "Noto Sans CJK JP", "Noto Sans CJK SC", "Source Han Sans"),
    *(
        "PingFang TC",
        "Heiti TC",
        "Microsoft JhengHei",
        "Microsoft YaHei",
        "WenQuanYi Zen Hei",
        "Arial Unicode MS",
    ),
]


class Dot(NamedTuple):
    """A node, with its label centred under it. `y` grows upwards."""

    x: float
    y: float
    radius: float
    colour: str
    label: str
    font_size: float


class Scene(NamedTuple):
    dots: dict[Node, Dot]
    # Each edge with its weight on a scale from 0 to 1, the heaviest last.
    lines: list[tuple[Node, Node, float]]
    # Left, bottom, right, top.
    bounds: tuple[float, float, float, float]


def installed_fonts() -> list[str]:
    installed = set(font_manager.get_font_names())
    return [name for name in FONTS if name in installed]


def compose(graph: nx.Graph) -> Scene:
    if len(graph) > MOST_NODES:
        raise CastgraphError(
            f"{len(graph):,} nodes are over the limit of {MOST_NODES:,} for a picture: "
            "lower --top, or write GEXF for Gephi."
        )
    degree = dict(graph.degree(weight="weight"))  # pyright: ignore[reportCallIssue]
    amounts = np.array([data.get("mentions", degree[node]) for node, data in graph.nodes(data=True)], float)
    prominence = np.sqrt(amounts / (amounts.max() or 1))
    radii, font_sizes = 2.5 + 11 * prominence, 7 + 3 * prominence
    labels = [wrapped(data["label"]) for _, data in graph.nodes(data=True)]
    text = text_sizes(labels, font_sizes)
    boxes = np.column_stack([np.maximum(text[:, 0], 2 * radii), text[:, 1] + LABEL_GAP + 2 * radii]) + PADDING

    circles = find_circles(graph)
    centres = lay_out(graph, np.array(list(circles.values())), boxes)
    heights = centres[:, 1] + (boxes[:, 1] - PADDING) / 2 - radii
    columns = (
        centres[:, 0].tolist(),
        heights.tolist(),
        radii.tolist(),
        colours(circles),
        labels,
        font_sizes.tolist(),
    )
    (left, bottom), (right, top) = (centres - boxes / 2).min(axis=0), (centres + boxes / 2).max(axis=0)
    return Scene(dict(zip(graph, map(Dot, *columns), strict=True)), _lines(graph), (left, bottom, right, top))


def wrapped(label: str, width: int = 18) -> str:
    return "\n".join(
        textwrap.wrap(one_line(label), width, max_lines=3, placeholder="…", break_on_hyphens=False)
    )


def text_sizes(labels: list[str], font_sizes: np.ndarray) -> np.ndarray:
    font = font_manager.FontProperties(family=installed_fonts(), size=100)

    def width(line: str) -> float:
        return text_to_path.get_text_width_height_descent(line, font, ismath=False)[0] / 100

    with warnings.catch_warnings(action="ignore"):  # a missing glyph is reported once, when drawn
        ems = [
            (max(map(width, label.split("\n"))), LINE_HEIGHT * (label.count("\n") + 1)) for label in labels
        ]
    return np.array(ems) * font_sizes[:, None]


def _lines(graph: nx.Graph) -> list[tuple[Node, Node, float]]:
    edges = sorted(graph.edges(data="weight"), key=lambda edge: edge[2])  # pyright: ignore
    if not edges:
        return []
    lightest, heaviest = edges[0][2], edges[-1][2]
    if lightest == heaviest:
        return [(source, target, 0.4) for source, target, _ in edges]
    return [(a, b, ((weight - lightest) / (heaviest - lightest)) ** 0.5) for a, b, weight in edges]
