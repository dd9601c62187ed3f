"""Step 6: the similarity graph's Louvain communities, at a ladder of resolutions."""

from typing import ClassVar

from msgspec import Struct

from ..records.settings import PUBLISHED_RESOLUTIONS, Method
from .graph import Similarity, rounded


class Partition(Struct, frozen=True):
    stored_as: ClassVar = "partition"

    entities: list[int]
    communities: list[int]


def resolutions(similarity: Similarity, method: Method) -> list[float]:
    low, high = similarity.circle_resolution, similarity.chosen_resolution
    # Parts of circles, and the surest aliases.
    others = [] if method.is_published else [rounded((low * low * high) ** (1 / 3)), rounded(2 * high)]
    return sorted({*PUBLISHED_RESOLUTIONS, *method.resolutions, low, high, *others})


def find_communities(similarity: Similarity, resolution: float, seed: int) -> Partition:
    import community
    import networkx as nx

    graph = nx.Graph()
    graph.add_nodes_from(similarity.names)
    graph.add_weighted_edges_from(similarity.edges.rows("one", "other", "weight"))
    if similarity.degree:
        # A loop evens each degree, or Louvain would part whoever has many names and join those who have one.
        degrees = list(graph.degree(weight="weight"))  # pyright: ignore
        graph.add_weighted_edges_from((name, name, (similarity.degree - own) / 2) for name, own in degrees)
    found = community.best_partition(graph, resolution=resolution, random_state=seed)
    entities = sorted(found)
    numbers: dict[int, int] = {}
    return Partition(entities, [numbers.setdefault(found[entity], len(numbers)) for entity in entities])
