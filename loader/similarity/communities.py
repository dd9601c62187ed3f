"""Steps 5 and 6: join each name to its nearest neighbours, and find that graph's communities."""

from typing import ClassVar

import numpy as np
from msgspec import Struct

from ..mentions.corpus_names import CorpusNames
from ..records.settings import PUBLISHED_RESOLUTIONS, Method
from ..records.table import Table
from .vectors import Vectors, scaled_method

_CELLS_AT_ONCE = 4_000_000
_KINDRED_COSINE = 0.6


class Edges(Table, frozen=True):
    """Between indexes of the corpus's entities, the lower first."""

    one: np.ndarray
    other: np.ndarray
    cosine: np.ndarray


class Similarity(Struct, frozen=True):
    stored_as: ClassVar = "similarity"

    edges: Edges
    chosen_resolution: float

    def kindred(self, entities: list[str]) -> list[tuple[str, str, float]]:
        """The names that are alike enough to count as evidence of one bearer."""
        close = self.edges[self.edges.cosine >= _KINDRED_COSINE].rows("one", "other", "cosine")
        return [(entities[one], entities[other], cosine) for one, other, cosine in close]


class Partition(Struct, frozen=True):
    stored_as: ClassVar = "partition"

    entities: list[int]
    communities: list[int]


def find_similarity(corpus_names: CorpusNames, vectors: Vectors, method: Method) -> Similarity:
    method = scaled_method(corpus_names, method)
    named = np.array([key in corpus_names.kinds for key in corpus_names.interactions.entities], bool)[
        vectors.entities
    ]
    mentions = np.array(corpus_names.mentions, int)[vectors.entities]
    sources = np.flatnonzero(named & (mentions > (method.min_frequency or 0)))
    targets = np.flatnonzero(named & (mentions > (method.min_neighbour_frequency or 0)))
    most = min(method.neighbours or 0, len(targets))
    found = [np.zeros((0, 2), int)]
    candidates = vectors.vectors[targets].T.copy()
    for block in np.array_split(sources, len(sources) * len(targets) // _CELLS_AT_ONCE + 1) if most else ():
        cosines = vectors.vectors[block] @ candidates
        cosines[block[:, None] == targets] = -1
        nearest = np.argpartition(cosines, -most, axis=1)[:, -most:]
        rows, ranks = np.nonzero(np.take_along_axis(cosines, nearest, axis=1) > method.min_similarity)
        found.append(np.column_stack([block[rows], targets[nearest[rows, ranks]]]))
    pairs = np.unique(np.sort(np.concatenate(found), axis=1), axis=0)
    one, other = pairs.T
    cosines = np.einsum("ij,ij->i", vectors.vectors[one], vectors.vectors[other]).astype(float).round(4)
    return Similarity(Edges(vectors.entities[one], vectors.entities[other], cosines), _resolution_for(pairs))


def resolutions(similarity: Similarity, method: Method) -> list[float]:
    return sorted({*PUBLISHED_RESOLUTIONS, *method.resolutions, similarity.chosen_resolution})


def _resolution_for(pairs: np.ndarray) -> float:
    """Louvain parts every pair near nodes / mean degree; at a fifth of that, small circles hold."""
    nodes = len(np.unique(pairs))
    return float(max(round(nodes**2 / max(10 * len(pairs), 1)), 1))


def find_communities(similarity: Similarity, resolution: float, seed: int) -> Partition:
    import community
    import networkx as nx

    graph = nx.Graph()
    graph.add_weighted_edges_from(similarity.edges.rows("one", "other", "cosine"))
    found = community.best_partition(graph, resolution=resolution, random_state=seed)
    entities = sorted(found)
    numbers: dict[int, int] = {}
    return Partition(entities, [numbers.setdefault(found[entity], len(numbers)) for entity in entities])
