"""python-louvain, run so that it repeats."""

from collections.abc import Iterable

Edge = tuple[int, int, float]

# Two sets of names become one alias group where the mean weight between them is over this.
ALIAS_WEIGHT = 0.35
# The most that an edge weighs if it says only that two names keep the same company.
COMPANY_WEIGHT = 0.2


def louvain(nodes: Iterable[int], edges: Iterable[Edge], resolution: float, seed: int) -> dict[int, int]:
    """Each node's community. The nodes and edges must come in a fixed order."""
    import community
    import networkx as nx

    graph = nx.Graph()
    graph.add_nodes_from(nodes)
    graph.add_weighted_edges_from(edges)
    return community.best_partition(graph, resolution=resolution, random_state=seed)


def even_louvain(
    nodes: list[int], edges: list[Edge], least: float, resolution: float, seed: int
) -> dict[int, int]:
    """Joins sets of nodes where the mean weight between them is over `least`, at any size of graph.

    By their own degrees, Louvain would part the many names of a hero and join any two lone names.
    So a loop on each node makes all degrees equal, and such that the resolution asks for that weight.
    """
    joinable = {end for one, other, weight in edges if weight > least for end in (one, other)}
    edges = [edge for edge in edges if edge[2] > COMPANY_WEIGHT and joinable.issuperset(edge[:2])]
    lacking = dict.fromkeys(sorted(joinable), least * len(joinable) / resolution)
    for one, other, weight in edges:
        lacking[one] -= weight
        lacking[other] -= weight
    found = louvain((), edges + [(node, node, lack / 2) for node, lack in lacking.items()], resolution, seed)
    return {node: found.get(node, -1 - node) for node in nodes}
