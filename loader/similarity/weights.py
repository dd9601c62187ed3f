"""The edges of the extended method. A weight near 1 says one bearer, and one near 0.1 the same company."""

from collections import defaultdict
from itertools import combinations

import numpy as np
from scipy.sparse import csr_array, eye_array

from ..languages.base import Language
from ..mentions.corpus_names import CorpusNames
from .name_forms import NameForms
from .neighbours import distinct_pairs
from .overlaps import Whereabouts, counts_between
from .vectors import cosines_between

Weights = dict[tuple[int, int], float]

COMPANY = 0.1
_SAME_BOOK = 0.002
_STRONG, _MOST_BRIDGED, _BRIDGE = 0.4, 12, 0.9
_PRIOR, _MEET_LOW, _MEET_HIGH = 3, 0.5, 1.0
_NICK_COS, _NICK_SPAN, _NICK_MEET, _NICK_PRIOR = 0.6, 0.2, 0.4, 2


class Weighing:
    def __init__(
        self, corpus_names: CorpusNames, language: Language, names: np.ndarray, vectors: np.ndarray
    ) -> None:
        """`names` are entities in the order of the text, and `vectors` has a row for every entity."""
        self.corpus_names, self.vectors = corpus_names, vectors
        self.mentions, company = np.array(corpus_names.mentions, int), corpus_names.company
        self.forms = NameForms(corpus_names, language, names.tolist())
        self.stretches = Whereabouts(company.stretches, "stretch", len(vectors))
        self.books = Whereabouts(company.stretches, "book", len(vectors))
        self.verb_pairs = corpus_names.interactions.rows.grouped("one", "other", sums=["count"])
        sizes = np.bincount(company.stretches.stretch, company.stretches.count)
        sharing = ((sizes**2).sum() - (self.stretches.length**2).sum()) / 2
        # How often two entities of one stretch meet, on the whole.
        self.meeting_rate = (company.near.in_sentence.sum() + self.verb_pairs.count.sum()) / max(sharing, 1)

    def weigh(self, neighbours: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Pairs of entities, in order, and their weights."""
        alike = self._cut(self._by_name())
        for pair, weight in self._by_context(neighbours).items():
            alike[pair] = max(weight, alike.get(pair, 0))
        for _ in range(2):
            alike |= self._bridged(alike)
        company = _weights(neighbours, COMPANY * self.cosine(*neighbours.T))
        pairs = distinct_pairs([neighbours, _pairs_of(alike)])
        weights = [max(alike.get(pair, 0), company.get(pair, 0)) for pair in map(tuple, pairs.tolist())]
        return pairs, np.array(weights, float)

    def cosine(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        return cosines_between(self.vectors, one, other)

    def _meetings(self, one: np.ndarray, other: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """How often they share a sentence or a verb, and how often two people so placed would."""
        near = self.corpus_names.company.near
        seen = counts_between(near, near.in_sentence, one, other)
        seen += counts_between(self.verb_pairs, self.verb_pairs.count, one, other)
        return seen, self.meeting_rate * self.stretches.overlap(one, other)

    def _by_name(self) -> Weights:
        """A name that would fit several people is shared among them, by how much each is about."""
        forms, size = self.forms, len(self.vectors)
        pairs = np.array(forms.namesakes(), int).reshape(-1, 2)
        if not len(pairs):
            return {}
        one, other = np.concatenate([pairs, pairs[:, ::-1]]).T
        agreement = np.tile([forms.agreement(*pair) for pair in pairs.tolist()], 2)
        is_fuller = np.array(list(map(forms.says_less, other.tolist(), one.tolist())), bool)
        in_books = self.books.overlap(*pairs.T)
        about = np.tile(self.stretches.overlap(*pairs.T) + _SAME_BOOK * (in_books + 1), 2)
        claim = agreement * about * ~is_fuller
        claims = csr_array((claim, (one, other)), (size, size))
        agreeing = csr_array((agreement, (one, other)), (size, size)) + eye_array(size)
        share = (claims @ agreeing)[one, other] / np.maximum(np.bincount(one, claim, size)[one], 1e-9)
        share = np.where(is_fuller, 1, share).reshape(2, -1).min(axis=0)
        is_one_world = np.maximum(in_books > 0, np.clip(self.cosine(*pairs.T), 0, 1) ** 2)
        if not len(self.corpus_names.company.stretches):
            is_one_world = 1
        return _weights(pairs, share * np.sqrt(agreement[: len(pairs)]) * is_one_world)

    def _by_context(self, neighbours: np.ndarray) -> Weights:
        """A nickname keeps its bearer's company, and yet the two never meet."""
        pairs = neighbours[np.array([self.forms.may_be_nickname(*p) for p in neighbours.tolist()], bool)]
        seen, expected = self._meetings(*pairs.T)
        likeness = np.clip((self.cosine(*pairs.T) - _NICK_COS) / _NICK_SPAN, 0, 1)
        avoidance = np.clip(1.5 - (seen + _NICK_PRIOR) / (expected + _NICK_PRIOR) / _NICK_MEET, 0, 1)
        return _weights(pairs, likeness * avoidance)

    def _bridged(self, alike: Weights) -> Weights:
        """Ada and Miss Thorne are alike if each is like Ada Thorne."""
        strong: dict[int, list[tuple[float, int]]] = defaultdict(list)
        for (one, other), weight in alike.items():
            if weight >= _STRONG:
                strong[one].append((weight, other))
                strong[other].append((weight, one))
        bridged: Weights = {}
        for ends in strong.values():
            for (first, one), (second, other) in combinations(sorted(ends, reverse=True)[:_MOST_BRIDGED], 2):
                pair, weight = (min(one, other), max(one, other)), _BRIDGE * first * second
                if weight > max(alike.get(pair, 0), bridged.get(pair, 0)) and not self.forms.clash(*pair):
                    bridged[pair] = weight
        return {pair: weight for pair, weight in self._cut(bridged).items() if weight > alike.get(pair, 0)}

    def _cut(self, weights: Weights) -> Weights:
        """Step 7: names that meet as often as others do are two people's."""
        pairs = _pairs_of(weights)
        seen, expected = self._meetings(*pairs.T)
        doubt = np.clip((seen / (expected + _PRIOR) - _MEET_LOW) / (_MEET_HIGH - _MEET_LOW), 0, 1)
        return _weights(pairs, np.array(list(weights.values())) * (1 - doubt))


def _pairs_of(weights: Weights) -> np.ndarray:
    return np.array(list(weights), int).reshape(-1, 2)


def _weights(pairs: np.ndarray, weights: np.ndarray) -> Weights:
    kept = weights >= 0.03
    return dict(zip(map(tuple, pairs[kept].tolist()), weights[kept].tolist(), strict=True))
