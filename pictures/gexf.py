"""GEXF, whole or with a timeline whose steps are chapters."""

from collections import defaultdict
from collections.abc import Iterable
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element, ElementTree, SubElement, indent

from ..common.errors import CastgraphError
from ..common.files import replacing
from .drawing import CREATOR, Drawing, flat, node_table, one_line

# These are attributes of the element itself.
BUILT_IN = ("label", "weight")


def write(drawing: Drawing, path: Path) -> None:
    graph = drawing.shown
    if drawing.by_chapter and not any(data.get("timeline") for *_, data in graph.edges(data=True)):
        raise CastgraphError("This network has no ties by chapter: leave out --by-chapter.")
    root = Element("gexf", xmlns="http://www.gexf.net/1.2draft", version="1.2")
    SubElement(SubElement(root, "meta"), "creator").text = CREATOR
    timing = {"mode": "dynamic", "timeformat": "double"} if drawing.by_chapter else {"mode": "static"}
    body = SubElement(root, "graph", timing, defaultedgetype="undirected")
    nodes = node_table(drawing)
    edges = [(source, target, flat(data)) for source, target, data in graph.edges(data=True)]
    _declare(body, "node", nodes.values())
    _declare(body, "edge", (cells for *_, cells in edges))
    if drawing.by_chapter:
        changing = SubElement(body, "attributes", {"class": "edge", "mode": "dynamic"})
        SubElement(changing, "attribute", id="weight", title="Weight", type="double")

    node_list, edge_list = SubElement(body, "nodes"), SubElement(body, "edges")
    present = defaultdict(set)
    for index, (source, target, cells) in enumerate(edges):
        edge = SubElement(edge_list, "edge", id=str(index), source=one_line(source), target=one_line(target))
        values = _add_values(edge, cells)
        if not drawing.by_chapter:
            edge.set("weight", str(cells["weight"]))
            continue
        timeline = dict(graph[source][target].get("timeline", []))
        for chapter, weight in sorted(timeline.items()):
            SubElement(values, "attvalue", {"for": "weight", "value": str(weight), **_during(chapter)})
        _add_spells(edge, timeline)
        present[source].update(timeline)
        present[target].update(timeline)
    for name, cells in nodes.items():
        node = SubElement(node_list, "node", id=one_line(name), label=cells["label"])
        _add_values(node, cells)
        _add_spells(node, present[name])

    indent(root)
    with replacing(path) as partial:
        ElementTree(root).write(partial, encoding="utf-8", xml_declaration=True)


def _declare(body: Element, owner: str, rows: Iterable[dict[str, Any]]) -> None:
    types = defaultdict(set)
    for row in rows:
        for key, value in row.items():
            types[key].add(type(value))
    declared = SubElement(body, "attributes", {"class": owner, "mode": "static"})
    for key, found in types.items():
        if key not in BUILT_IN:
            kind = "string" if found & {str, bool} else "long" if found == {int} else "double"
            SubElement(declared, "attribute", id=key, title=key, type=kind)


def _add_values(element: Element, cells: dict[str, Any]) -> Element:
    values = SubElement(element, "attvalues")
    for key, value in cells.items():
        if key not in BUILT_IN:
            SubElement(values, "attvalue", {"for": key, "value": str(value)})
    return values


def _during(chapter: int) -> dict[str, str]:
    """Both ends of an interval are inside it, and Gephi refuses intervals that overlap."""
    return {"start": str(chapter), "end": f"{chapter}.99"}


def _add_spells(element: Element, chapters: Iterable[int]) -> None:
    if chapters := sorted(chapters):
        spells = SubElement(element, "spells")
        for chapter in chapters:
            SubElement(spells, "spell", _during(chapter))
