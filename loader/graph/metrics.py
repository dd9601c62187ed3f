"""Network metrics by DraCor's definitions. Only `weighted_degree` looks at weights."""

from contextlib import nullcontext
from typing import Any, NamedTuple

import networkx as nx
import numpy as np
import pandas as pd
import rustworkx
from scipy import sparse
from scipy.sparse.csgraph import connected_components
from scipy.sparse.linalg import eigsh

from ...common.progress import progress

NODE_METRICS = ["degree", "weighted_degree", "betweenness", "closeness", "eigenvector"]
# Searches that run side by side, as the columns of one matrix.
SEARCH_BATCH = 64
SLOW_SIZE = 5_000
# Rounding hides the last bits, which differ between machines.
DECIMALS = 10


class Paths(NamedTuple):
    """Per node, over its shortest paths to the nodes it can reach."""

    reached: np.ndarray
    total_length: np.ndarray
    # How many ordered pairs of other nodes have their shortest paths through it, shared among equal paths.
    through: np.ndarray


def node_metrics(graph: nx.Graph) -> pd.DataFrame:
    """One row per node, in the graph's order."""
    index = pd.Index(list(graph), name="node", tupleize_cols=False)
    size = len(graph)
    if size == 0:
        return pd.DataFrame(columns=pd.Index(NODE_METRICS), index=index)
    links = _links(graph)
    paths = _shortest_paths(links)
    columns = {
        "degree": np.diff(links.indptr),
        "weighted_degree": [
            sum([tie.get("weight", 1) for tie in own.values()]) for _, own in graph.adjacency()
        ],
        "betweenness": paths.through / max((size - 1) * (size - 2), 1),
        # Wasserman and Faust's form: scaled by the share of the network that the node can reach.
        "closeness": paths.reached**2 / np.maximum(paths.total_length * (size - 1), 1),
        "eigenvector": _eigenvector(links),
    }
    return pd.DataFrame(columns, index=index).round(DECIMALS)


def network_metrics(graph: nx.Graph) -> dict[str, Any]:
    """Path lengths are over the pairs that are connected. For one book: memory grows as the pairs do."""
    size, degrees = len(graph), _degrees(graph)
    one, other = np.repeat(np.arange(size), degrees), _neighbours(graph)
    one, other = one[one < other], other[one < other]
    (quick := rustworkx.PyGraph()).add_nodes_from(range(size))
    quick.add_edges_from_no_data(list(zip(one.tolist(), other.tolist(), strict=True)))
    lengths, edges = rustworkx.distance_matrix(quick), len(one)
    # The neighbours that the two ends of each edge share.
    neighbours = np.packbits(lengths == 1, axis=1)
    shared = np.bitwise_count(neighbours[one] & neighbours[other]).sum(axis=1)
    closed = np.bincount(one, shared, size) + np.bincount(other, shared, size)
    clustering = closed / np.maximum(degrees * (degrees - 1), 1)
    max_degree = int(degrees.max(initial=0))
    return {
        "size": size,
        "num_edges": edges,
        "density": 2 * edges / max(size * (size - 1), 1),
        "diameter": int(lengths.max(initial=0)),
        "average_path_length": float(lengths.sum() / max(np.count_nonzero(lengths), 1)),
        "average_degree": 2 * edges / max(size, 1),
        "average_clustering": sum(clustering.tolist()) / max(size, 1),
        "max_degree": max_degree,
        "max_degree_ids": [node for node, degree in zip(graph, degrees, strict=True) if degree == max_degree],
        "num_connected_components": rustworkx.number_connected_components(quick),
    }


def _degrees(graph: nx.Graph) -> np.ndarray:
    return np.array([len(others) for _, others in graph.adjacency()], int)


def _neighbours(graph: nx.Graph) -> np.ndarray:
    """The numbers of each node's, one node after another."""
    number = {node: index for index, node in enumerate(graph)}
    return np.array([number[other] for _, others in graph.adjacency() for other in others], int)


def _links(graph: nx.Graph) -> Any:
    """The unweighted adjacency matrix."""
    others, bounds = _neighbours(graph), np.append(0, np.cumsum(_degrees(graph)))
    return sparse.csr_array((np.ones(len(others)), others, bounds), (len(graph), len(graph))).sorted_indices()


def _components(links: Any) -> list[np.ndarray]:
    """The nodes of each connected component that has an edge."""
    _, labels = connected_components(links, directed=False)
    groups = np.split(np.argsort(labels, kind="stable"), np.cumsum(np.bincount(labels))[:-1])
    return [group for group in groups if len(group) > 1]


def _shortest_paths(links: Any) -> Paths:
    """rustworkx's betweenness takes twice as long as all this, and far longer in a dense network."""
    size = links.shape[0]
    paths = Paths(*np.zeros((3, size)))
    with progress("Measuring paths", size) if size > SLOW_SIZE else nullcontext(lambda _: None) as advance:
        for nodes in _components(links):
            component = links[nodes][:, nodes]
            paths.reached[nodes] = len(nodes) - 1
            for first in range(0, len(nodes), SEARCH_BATCH):
                sources = np.arange(first, min(first + SEARCH_BATCH, len(nodes)))
                levels = _search(component, sources)
                for depth, (cells, _) in enumerate(levels):
                    found = np.bincount(cells % len(sources), minlength=len(sources))
                    paths.total_length[nodes[sources]] += depth * found
                paths.through[nodes] += _dependencies(component, levels, len(sources))
                advance(len(sources))
    return paths


# The cells (node * searches + search) first reached at one depth, and the number of shortest paths to each.
Level = tuple[np.ndarray, np.ndarray]


def _search(links: Any, sources: np.ndarray) -> list[Level]:
    """Breadth-first search from all the sources at once, one matrix product per step."""
    width = len(sources)
    cells, counts = sources * width + np.arange(width), np.ones(width)
    unseen = np.ones(links.shape[0] * width, dtype=bool)
    left = len(unseen)
    levels = []
    while True:
        levels.append((cells, counts))
        unseen[cells] = False
        left -= len(cells)
        if left == 0:
            return levels
        arriving = _spread(links, cells, counts, width)
        cells = np.flatnonzero((arriving > 0) & unseen)
        counts = arriving[cells]


def _dependencies(links: Any, levels: list[Level], width: int) -> np.ndarray:
    """Brandes's accumulation, from the farthest level back towards the sources."""
    through = np.zeros(links.shape[0])
    dependency = 0.0
    for depth in range(len(levels) - 1, 1, -1):
        (cells, counts), (nearer, nearer_counts) = levels[depth], levels[depth - 1]
        dependency = _spread(links, cells, (1 + dependency) / counts, width)[nearer] * nearer_counts
        through += np.bincount(nearer // width, dependency, len(through))
    return through


def _spread(links: Any, cells: np.ndarray, values: np.ndarray, width: int) -> np.ndarray:
    """For every cell, the sum of the values at its node's neighbours in the same search."""
    size = links.shape[0]
    if size > 1_000 and len(cells) * 25 < size * width:
        frontier = sparse.csr_array((values, (cells % width, cells // width)), shape=(width, size))
        return (frontier @ links).T.toarray(order="C").ravel()
    dense = np.zeros(size * width)
    dense[cells] = values
    return (links @ dense.reshape(size, width)).ravel()


def _eigenvector(links: Any) -> np.ndarray:
    """What power iteration from equal scores converges to, also where it would take too long to."""
    leading = []
    for nodes in _components(links):
        component = links[nodes][:, nodes]
        if len(nodes) < 200:
            values, vectors = np.linalg.eigh(component.toarray())
        else:
            values, vectors = eigsh(component, k=1, which="LA", v0=np.ones(len(nodes)))
        leading.append((values[-1], nodes, np.abs(vectors[:, -1])))
    scores = np.zeros(links.shape[0]) if leading else np.ones(links.shape[0])
    largest = max((value for value, _, _ in leading), default=0)
    for value, nodes, vector in leading:
        if value > largest - 1e-9:
            scores[nodes] = vector * vector.sum()
    return scores / np.linalg.norm(scores)
