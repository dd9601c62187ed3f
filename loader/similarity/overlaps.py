"""How far two names are used in the same parts of the text, and how often they meet there."""

import numpy as np

from ..mentions.company import Stretches
from ..records.table import Pairs

_ROWS_AT_ONCE = 2_000_000


class Whereabouts:
    """Each entity's mentions in each part of the text: a stretch, or a book."""

    def __init__(self, stretches: Stretches, part: str, entities: int) -> None:
        rows = stretches.grouped("entity", part, sums=["count"])
        self.part, self.count = getattr(rows, part), rows.count.astype(float)
        self.codes = _codes(rows.entity, self.part)
        self.parts = np.bincount(rows.entity, minlength=entities)
        self.first = np.cumsum(self.parts) - self.parts
        self.length = np.sqrt(np.bincount(rows.entity, self.count**2, entities))

    def overlap(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        """How many pairs of their mentions share a part. Only the parts of the less widespread are read."""
        rare, common = np.where(self.parts[one] <= self.parts[other], (one, other), (other, one))
        blocks = self.parts[rare].sum() // _ROWS_AT_ONCE + 1
        return np.concatenate(
            list(map(self._overlap, np.array_split(rare, blocks), np.array_split(common, blocks)))
        )

    def _overlap(self, rare: np.ndarray, common: np.ndarray) -> np.ndarray:
        sizes = self.parts[rare]
        pair = np.repeat(np.arange(len(rare)), sizes)
        row = np.arange(len(pair)) + (self.first[rare] - np.cumsum(sizes) + sizes)[pair]
        theirs = _looked_up(self.codes, self.count, _codes(common[pair], self.part[row]))
        return np.bincount(pair, self.count[row] * theirs, len(rare))

    def cosine(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        return self.overlap(one, other) / np.maximum(self.length[one] * self.length[other], 1)


def counts_between(pairs: Pairs, counts: np.ndarray, one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """`counts` goes with `pairs`, which are distinct, in order, and have the lower entity first."""
    wanted = _codes(np.minimum(one, other), np.maximum(one, other))
    return _looked_up(_codes(pairs.one, pairs.other), counts, wanted)


def _codes(high: np.ndarray, low: np.ndarray) -> np.ndarray:
    return high.astype(np.int64) << 32 | low


def _looked_up(codes: np.ndarray, values: np.ndarray, wanted: np.ndarray) -> np.ndarray:
    if not len(codes):
        return np.zeros(len(wanted), values.dtype)
    at = np.minimum(codes.searchsorted(wanted), len(codes) - 1)
    return values[at] * (codes[at] == wanted)
