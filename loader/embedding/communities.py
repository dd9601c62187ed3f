"""Steps 5 and 6: join each name to its nearest neighbours, and find that graph's communities."""

import numpy as np
from msgspec import Struct

from ..settings import PUBLISHED_RESOLUTIONS, Method
from ..survey import Survey
from .vectors import Vectors, scaled_method

_CELLS_AT_ONCE = 4_000_000
_KINDRED_COSINE = 0.6


class Similarity(Struct):
    # Pairs of indexes of the survey's entities, the lower first, and their cosines.
    pairs: np.ndarray
    cosines: np.ndarray
    chosen_resolution: float

    def kindred(self, entities: list[str]) -> list[tuple[str, str, float]]:
        """The names that are alike enough to count as evidence of one bearer."""
        close = self.cosines >= _KINDRED_COSINE
        pairs = zip(self.pairs[close].tolist(), self.cosines[close].tolist(), strict=True)
        return [(entities[one], entities[other], cosine) for (one, other), cosine in pairs]


class Partition(Struct):
    entities: list[int]
    communities: list[int]


def find_similarity(survey: Survey, vectors: Vectors, method: Method) -> Similarity:
    method = scaled_method(survey, method)
    named = np.array([key in survey.kinds for key in survey.interactions.entities], bool)[vectors.entities]
    mentions = np.array(survey.mentions, int)[vectors.entities]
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
    cosines = np.einsum("ij,ij->i", vectors.vectors[pairs[:, 0]], vectors.vectors[pairs[:, 1]])
    return Similarity(vectors.entities[pairs], cosines.astype(float).round(4), _resolution_for(pairs))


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
    graph.add_weighted_edges_from(zip(*similarity.pairs.T.tolist(), similarity.cosines.tolist(), strict=True))
    found = community.best_partition(graph, resolution=resolution, random_state=seed)
    entities = sorted(found)
    numbers: dict[int, int] = {}
    return Partition(entities, [numbers.setdefault(found[entity], len(numbers)) for entity in entities])
