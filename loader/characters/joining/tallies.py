"""The signs of a text, summed between groups of names."""

from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ...records.book_facts import Signs
from ..signs import Sign

# The loader imports this module too, and has no time for SciPy.
if TYPE_CHECKING:
    from scipy.sparse import csr_array

# Enough of someone's company to know it by.
_COMPANIONS = 16


class Tallies:
    def __init__(self, signs: Signs, group_of: np.ndarray, size: int) -> None:
        """`group_of` gives the group of each number in the signs, or -1 to leave it out."""
        self.size = size
        one, other = group_of[signs.one].astype(np.int64), group_of[signs.other].astype(np.int64)
        known = (one >= 0) & (other >= 0)
        one, other, sign, count = one[known], other[known], signs.sign[known], signs.count[known]
        # Each pair stands in both orders. The last row is for pairs that have no sign.
        self._codes, row = np.unique(
            np.concatenate([one * size + other, other * size + one]), return_inverse=True
        )
        self.one, self.other = np.divmod(self._codes, size)
        length = len(self._codes) + 1
        forth, back = np.split(row, 2)
        self._counts = np.bincount(sign * np.int64(length) + forth, count, length * len(Sign)).reshape(
            -1, length
        )
        self._reversed = np.full(length, length - 1)
        self._reversed[forth], self._reversed[back] = back, forth
        self.own = self._counts[:, self.rows(np.arange(size), np.arange(size))]

    def rows(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        codes = one.astype(np.int64) * self.size + other
        found = self._codes.searchsorted(codes)
        return np.where(np.append(self._codes, -1)[found] == codes, found, len(self._codes))

    def between(self, one: np.ndarray, other: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """By sign, the counts from the one to the other, and those back."""
        rows = self.rows(one, other)
        return self._counts.take(rows, axis=1), self._counts.take(self._reversed[rows], axis=1)

    def directed(self, sign: Sign) -> np.ndarray:
        """For each of the pairs `one`, `other`."""
        return self._counts[sign, :-1]

    def mutual(self, *signs: Sign) -> np.ndarray:
        counts = self._counts[list(signs)].sum(axis=0)
        return (counts + counts[self._reversed])[:-1] * (self.one != self.other)

    def total(self, counts: np.ndarray) -> np.ndarray:
        return np.bincount(self.one, counts, self.size)

    def ranks(self, values: np.ndarray) -> np.ndarray:
        """Each pair's place among those of its first, from the highest value down to the last above 0."""
        rows = np.flatnonzero(values > 0)
        ranks, one = np.full(len(values), len(values)), self.one[rows]
        sizes = np.bincount(one)
        ranks[rows[np.lexsort((-values[rows], one))]] = np.arange(len(rows)) - (np.cumsum(sizes) - sizes)[one]
        return ranks

    @cached_property
    def _company(self) -> "csr_array":
        from scipy.sparse import csr_array

        near = self.mutual(Sign.NEAR)
        kept = (self.ranks(near) < _COMPANIONS) & (near > 0)
        return csr_array((np.sqrt(near[kept]), (self.one[kept], self.other[kept])), (self.size, self.size))

    def likeness(self, one: np.ndarray, other: np.ndarray) -> np.ndarray:
        """The cosine of the company that each keeps, the two themselves left out."""
        if not len(one):
            return np.zeros(0)
        company = self._company
        lengths = np.asarray(company.multiply(company).sum(axis=1))
        rest = [lengths[a] - np.asarray(company[a, b]) ** 2 for a, b in ((one, other), (other, one))]
        shared = np.asarray(company[one].multiply(company[other]).sum(axis=1))
        return shared / np.sqrt((rest[0] + 2) * (rest[1] + 2))
