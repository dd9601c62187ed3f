"""Which nodes a picture shows when it has no room for all."""

from collections import Counter
from collections.abc import Iterable

import networkx as nx

from .drawing import Node


def leading(graph: nx.Graph, top: int, with_pronouns: bool = True) -> nx.Graph:
    """The leading nodes and the edges among them, in an order that does not depend on the graph's own.

    Characters with no tie come last. In one character's network, those closest to that character lead.
    """
    ego = graph.graph.get("ego")
    closest = graph.adj.get(ego, {})

    def rank(node: Node) -> tuple:
        tie = closest[node].get("weight", 1) if node in closest else 0
        strength = sum(edge.get("weight", 1) for edge in graph[node].values())
        amount = presence(graph.nodes[node]) if with_pronouns else graph.nodes[node].get("mentions", 0)
        return node != ego, -tie, strength == 0, -amount, -round(strength, 6), str(node)

    nodes = sorted(graph, key=rank)
    if ego is None and is_of_names(graph):
        nodes = _with_nearest(graph, nodes)
    return part_of(graph, nodes[: top or None])


def part_of(graph: nx.Graph, nodes: Iterable[Node]) -> nx.Graph:
    """The subgraph of these nodes, in this order."""
    place = {node: index for index, node in enumerate(dict.fromkeys(nodes))}
    kept = nx.Graph(**graph.graph)
    kept.add_nodes_from((node, {"label": str(node), **graph.nodes[node]}) for node in place)
    # Namesakes are numbered, so that no two in a picture have one label.
    labels, seen = Counter(label for _, label in kept.nodes(data="label")), Counter()
    for own in (own for own in kept.nodes.values() if labels[own["label"]] > 1):
        seen[own["label"]] += 1
        own["label"] += f" ({seen[own['label']]})"
    for node in place:
        later = sorted(
            (other for other in graph[node] if place.get(other, -1) > place[node]), key=place.__getitem__
        )
        kept.add_edges_from((node, other, {"weight": 1, **graph[node][other]}) for other in later)
    return kept


def presence(attributes: dict) -> int:
    """Pronouns count, since a narrator is seldom named."""
    return attributes.get("mentions", 0) + attributes.get("pronouns", 0)


def is_of_names(graph: nx.Graph) -> bool:
    """Whether it is the similarity graph, and not a network of characters."""
    return any("community" in attributes for attributes in graph.nodes.values())


def _with_nearest(similarity: nx.Graph, names: list[Node]) -> list[Node]:
    """Each name followed by the one most like it, which is often too rare to be shown in its own right."""
    paired = []
    for name in names:
        alike = similarity[name]
        paired += [name, max(sorted(alike, key=str), key=lambda other: alike[other]["weight"], default=name)]
    return list(dict.fromkeys(paired))
