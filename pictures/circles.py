"""Groups of closely tied nodes, and their colours."""

from collections import Counter
from collections.abc import Hashable
from functools import lru_cache

import networkx as nx

# The first seven are Okabe and Ito's, which colour-blind readers can tell apart.
# Their yellow is darkened, to show on white.
PALETTE = [
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#d55e00", "#56b4e9", "#cfc01c"),
    *("#6a3d9a", "#8c564b", "#99cc55", "#882255", "#44aa99", "#332288", "#999933", "#ee99aa"),
]
ALONE = "#b4b4b4"


# The app asks again for the same graph as characters are chosen.
@lru_cache(8)
def find_circles(graph: nx.Graph) -> dict[Hashable, int]:
    """The nodes' own `community` if they have one, or else Louvain's. Numbered from 0 in node order."""
    groups = nx.get_node_attributes(graph, "community")
    if not groups and graph.size(weight="weight") > 0:
        # Integers, because sets of strings are walked in another order in every process.
        numbered = nx.convert_node_labels_to_integers(graph)
        nodes = list(graph)
        found = nx.community.louvain_communities(numbered, seed=0)
        groups = {nodes[member]: index for index, members in enumerate(found) for member in members}
    numbers: dict[object, int] = {}
    keys = {node: ("alone", node) if groups.get(node) is None else groups[node] for node in graph}
    return {node: numbers.setdefault(key, len(numbers)) for node, key in keys.items()}


def colours(circles: dict[Hashable, int]) -> dict[Hashable, str]:
    """A colour per node. A circle of one is grey."""
    shared = [circle for circle, size in Counter(circles.values()).items() if size > 1]
    colour = {circle: PALETTE[index % len(PALETTE)] for index, circle in enumerate(shared)}
    return {node: colour.get(circle, ALONE) for node, circle in circles.items()}
