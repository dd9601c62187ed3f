"""The similarity graph of names, by either recipe."""

from typing import ClassVar

import numpy as np
from msgspec import Struct

from ..languages.base import Language
from ..mentions.corpus_names import CorpusNames
from ..records.settings import PUBLISHED_RESOLUTIONS, Method
from ..records.table import Table
from .neighbours import local_neighbours, nearest_neighbours
from .vectors import Vectors, cosines_between, scaled_method
from .weights import Weighing

# The mean weight between two sets of names above which Louvain joins them, at the two named rungs.
ALIAS_WEIGHT, CIRCLE_WEIGHT = 0.35, 0.01
_KINDRED_COSINE = 0.6


class Edges(Table, frozen=True):
    """Between indexes of the corpus's entities, the lower first."""

    one: np.ndarray
    other: np.ndarray
    cosine: np.ndarray
    weight: np.ndarray


class Similarity(Struct, frozen=True):
    stored_as: ClassVar = "similarity"

    edges: Edges
    # The rungs of the alias groups and of the social circles.
    chosen_resolution: float
    circle_resolution: float
    # In the extended recipe: every name in the graph, with or without edges, and the degree given to each.
    names: list[int] = []
    degree: float | None = None

    def kindred(self, entities: list[str]) -> list[tuple[str, str, float]]:
        """The names that are alike enough to count as evidence of one bearer."""
        close = self.edges[self.edges.cosine >= _KINDRED_COSINE].rows("one", "other", "cosine")
        return [(entities[one], entities[other], cosine) for one, other, cosine in close]


def find_similarity(
    corpus_names: CorpusNames, vectors: Vectors, method: Method, language: Language
) -> Similarity:
    method = scaled_method(corpus_names, method)
    by_entity = np.zeros((len(corpus_names.mentions), method.dimensions), np.float32)
    by_entity[vectors.entities] = vectors.vectors
    if method.is_published:
        return _published(corpus_names, by_entity, method)
    return _extended(corpus_names, by_entity, method, language)


def _published(corpus_names: CorpusNames, vectors: np.ndarray, method: Method) -> Similarity:
    names = np.flatnonzero([key in corpus_names.kinds for key in corpus_names.interactions.entities])
    one, other = nearest_neighbours(vectors, *_frequent(corpus_names, names, method), method).T
    cosines = cosines_between(vectors, one, other).round(4)
    return Similarity(
        Edges(one, other, cosines, cosines), max(PUBLISHED_RESOLUTIONS), min(PUBLISHED_RESOLUTIONS)
    )


def _extended(
    corpus_names: CorpusNames, vectors: np.ndarray, method: Method, language: Language
) -> Similarity:
    names = _names_in_text_order(corpus_names)
    sources, targets = _frequent(corpus_names, names, method)
    neighbours = local_neighbours(vectors, sources, targets, np.array(corpus_names.mentions, int), method)
    pairs, weights = Weighing(corpus_names, language, names, vectors).weigh(neighbours)
    # A rare name is in the graph only as another name's alias.
    kept = np.union1d(np.union1d(sources, targets), pairs[weights >= ALIAS_WEIGHT])
    is_kept = np.isin(pairs, kept).all(axis=1)
    (one, other), weights = pairs[is_kept].T, weights[is_kept].round(4)
    edges = Edges(one, other, cosines_between(vectors, one, other).round(4), weights)
    # With equal degrees, Louvain joins where the mean weight is over resolution * degree / names.
    size = max(len(kept), 1)
    circles = max(rounded(CIRCLE_WEIGHT * size**2 / max(2 * weights.sum(), 1)), 1)
    aliases = rounded(circles * ALIAS_WEIGHT / CIRCLE_WEIGHT)
    return Similarity(edges, aliases, circles, kept.tolist(), ALIAS_WEIGHT * size / aliases)


def rounded(resolution: float) -> float:
    """To a whole number of two significant digits at most."""
    return float(round(float(f"{resolution:.2g}")))


def _frequent(corpus_names: CorpusNames, names: np.ndarray, method: Method) -> tuple[np.ndarray, np.ndarray]:
    """Those that seek neighbours, and those that may be one."""
    mentions = np.array(corpus_names.mentions, int)[names]
    return names[mentions > (method.min_frequency or 0)], names[
        mentions > (method.min_neighbour_frequency or 0)
    ]


def _names_in_text_order(corpus_names: CorpusNames) -> np.ndarray:
    """With the nouns that serve as names. Each is placed where it is most used."""
    keys, stretches, bynames = (
        corpus_names.interactions.entities,
        corpus_names.company.stretches,
        set(corpus_names.bynames),
    )
    names = np.flatnonzero([key in corpus_names.kinds or key in bynames for key in keys])
    busiest = stretches[np.argsort(-stretches.count, kind="stable")].grouped("entity")
    place = np.zeros(len(keys), int)
    place[busiest.entity] = busiest.stretch
    return names[np.argsort(place[names], kind="stable")]
