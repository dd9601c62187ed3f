"""The title and caption of a picture: which network it is, how much of it is shown, and its key."""

from typing import NamedTuple

import networkx as nx

from .choosing import is_of_names
from .circles import ALONE
from .drawing import Drawing, one_line
from .scene import Scene

_TIES = {
    "all": ("Ties by conversation and shared verbs", "speeches + ½ shared verbs"),
    "conversation": ("Ties by conversation", "speeches"),
    "verbs": ("Ties by shared verbs", "shared verbs"),
    "window": ("Ties by mentions within {window} words and marks of each other", "times mentioned together"),
    "scene": ("Ties by sharing a scene", "scenes shared"),
}
_CIRCLES_NAMED = 8


class KeyEntry(NamedTuple):
    """A line of the key. Each sample is a label with a radius, a line's share, or a colour."""

    words: str
    samples: list[tuple[str, float | str]]


def title_of(drawing: Drawing) -> str:
    return one_line(drawing.title or drawing.whole.graph.get("title") or "Character network")


def caption_of(drawing: Drawing) -> str:
    return one_line(f"{_which(drawing.whole)}{_how_much(drawing.whole, drawing.shown)}")


def _which(graph: nx.Graph) -> str:
    about, parts = graph.graph, []
    if "resolution" in about:
        parts.append(f"Similar names, in their communities at resolution {about['resolution']:g}")
    elif about.get("by") in _TIES:
        parts.append(_TIES[about["by"]][0].format(window=about.get("window")))
    if parts and about.get("ego") in graph:
        parts.append(f"around {graph.nodes[about['ego']]['label']}")
    if parts and "chapters" in about:
        first, last = about["chapters"]
        parts.append(f"in chapter {first}" if first == last else f"in chapters {first}–{last}")
    return ", ".join(parts) + ". " * bool(parts)


def _how_much(whole: nx.Graph, shown: nx.Graph) -> str:
    def share(part: int, count: int, noun: str) -> str:
        return f"{part:,} of " * (part < count) + f"{count:,} {noun}" + "s" * (count != 1)

    node, edge = ("name", "link") if is_of_names(whole) else ("character", "tie")
    which = " in scenes," if whole.graph.get("by") == "scene" else " with ties,"
    nodes = share(len(shown), len(whole), node) + which * ("by" in whole.graph and len(whole) > 1)
    edges = share(shown.number_of_edges(), whole.number_of_edges(), edge)
    return f"Shows {'all ' * (len(shown) == len(whole) > 1)}{nodes} and {edges}."


def key_of(graph: nx.Graph, scene: Scene) -> dict[str, KeyEntry]:
    """The key's entries for `size`, `width` and `colour`, for the graph that is shown."""
    counted = {key for attributes in graph.nodes.values() for key in attributes}
    amount = " + ".join(key for key in ("mentions", "pronouns") if key in counted) or "weight of ties"
    weight = "similarity" if is_of_names(graph) else _TIES.get(graph.graph.get("by", ""), ("", "weight"))[1]
    leaders = {}
    for node, dot in scene.dots.items():
        if dot.colour != ALONE:
            leaders.setdefault(dot.circle, (one_line(graph.nodes[node]["label"]), dot.colour))
    circles = list(leaders.values())[:_CIRCLES_NAMED]
    group = "community" if is_of_names(graph) else "circle"
    colour = f"{group}, by its leading member"
    if len(circles) < len(leaders):
        colour += f" ({len(circles)} of {len(leaders)})"
    circles += [("alone", ALONE)] * any(dot.colour == ALONE for dot in scene.dots.values())
    return {
        "size": KeyEntry(amount, _extremes({dot.amount: dot.radius for dot in scene.dots.values()})),
        "width": KeyEntry(weight, _extremes({line.weight: line.share for line in scene.lines})),
        "colour": KeyEntry(colour, circles),
    }


def _extremes(marks: dict[float, float]) -> list[tuple[str, float | str]]:
    values = sorted({min(marks), max(marks)}) if marks else []
    return [(f"{value:,.2f}".rstrip("0").rstrip("."), round(marks[value], 2)) for value in values]
