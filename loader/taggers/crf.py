"""A linear-chain CRF, trained and applied on many sequences at once.

Features are 64-bit hashes, a column per template, so that a text is featurised by array arithmetic.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd
from scipy.sparse import csr_array

from .descent import minimise
from .lattice import Lattice, Steps

_MULTIPLIER = np.uint64(0x9E3779B97F4A7C15)
PASSAGE = 2000

Columns = list[np.ndarray]


def codes(strings: Iterable[str]) -> np.ndarray:
    """A number for each string that is the same in every process."""
    return np.array([zlib.crc32(string.encode(errors="replace")) for string in strings], np.uint64)


def mix(*columns: np.ndarray) -> np.ndarray:
    """The conjunction of features."""
    mixed = np.ones(len(columns[0]), np.uint64)
    for column in columns:
        mixed = (mixed + column.astype(np.uint64)) * _MULTIPLIER
        mixed ^= mixed >> np.uint64(29)
    return mixed


def shift(column: np.ndarray, by: int) -> np.ndarray:
    """What stands `by` places after each item, or 0 past the ends."""
    padded = np.pad(column, abs(by))
    return padded[abs(by) + by :][: len(column)]


def _keys(columns: Columns) -> Iterable[np.ndarray]:
    return (column.astype(np.uint64) * _MULTIPLIER + np.uint64(n) for n, column in enumerate(columns))


def _number_features(columns: Columns) -> tuple[np.ndarray, np.ndarray]:
    """A number for each item's value in each template, and the keys of the familiar values.

    A value confined to one passage is not learned: it becomes its template's "unfamiliar", as every new value
    will in use. So the CRF learns how a new name looks, instead of learning each name by heart.
    """
    count = len(columns[0])
    numbers, keys = pd.factorize(np.stack(list(_keys(columns)), axis=1).ravel())
    item = np.arange(len(numbers)) // len(columns)
    first, last = np.full(len(keys), count), np.zeros(len(keys), int)
    np.minimum.at(first, numbers, item)
    np.maximum.at(last, numbers, item)
    familiar = last - first > min(PASSAGE, count // 50)
    numbers = numbers.reshape(count, -1)
    unfamiliar = familiar.sum() + np.arange(len(columns))
    rows = np.where(familiar[numbers], np.cumsum(familiar)[numbers] - 1, unfamiliar)
    return rows, np.asarray(keys)[familiar]


class _Likelihood:
    """How unlikely some labels are under a vector of weights: those of the features, then the transitions."""

    def __init__(
        self, rows: np.ndarray, size: int, labels: np.ndarray, starts: np.ndarray, l2: float
    ) -> None:
        self.steps, self.l2 = Steps(starts), l2
        rows, labels = rows[self.steps.order], labels[self.steps.order]
        self.shape = size, count = size, int(labels.max()) + 1
        bounds = np.arange(0, rows.size + 1, rows.shape[1], dtype=np.int32)
        self.features = csr_array(
            (np.ones(rows.size), rows.ravel().astype(np.int32), bounds), (len(rows), size)
        )
        # A feature has a weight only for the labels that it was seen with.
        seen = (self.features.T @ np.eye(count)[labels]).ravel()
        self.cells = np.flatnonzero(seen)
        moves = labels[self.steps.before_later] * count + labels[self.steps.later]
        self.observed = np.append(seen[self.cells], np.bincount(moves, minlength=count**2))

    def tables(self, vector: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        weights = np.zeros(self.shape)
        weights.put(self.cells, vector[: len(self.cells)])
        return weights, vector[len(self.cells) :].reshape(self.shape[1], -1)

    def __call__(self, vector: np.ndarray) -> tuple[float, np.ndarray]:
        weights, transitions = self.tables(vector)
        moves, steps = np.exp(transitions), self.steps
        forward, backward, fits, log_total = steps.lattice(self.features @ weights, moves)
        of_features = self.features.T @ (forward * backward).T
        of_moves = moves * (forward.take(steps.before_later, axis=1) @ (fits * backward)[:, steps.later].T)
        expected = np.append(of_features.take(self.cells), of_moves)
        value = log_total - vector @ self.observed + self.l2 * (vector @ vector)
        return float(value), expected - self.observed + 2 * self.l2 * vector


@dataclass
class Crf:
    keys: np.ndarray
    # A row for each key, then a row for each template's unfamiliar values.
    weights: np.ndarray
    transitions: np.ndarray

    @classmethod
    def train(
        cls,
        columns: Columns,
        labels: np.ndarray,
        starts: np.ndarray,
        l1: float = 0.2,
        l2: float = 0.5,
        rounds: int = 45,
    ) -> Self:
        """`labels` are small numbers, and `starts` is true at the first item of each sequence."""
        rows, keys = _number_features(columns)
        seen, numbered = np.unique(labels, return_inverse=True)
        loss = _Likelihood(rows, len(keys) + len(columns), numbered, starts, l2)
        weights = np.zeros((len(keys) + len(columns), seen[-1] + 1), np.float32)
        transitions = np.zeros((seen[-1] + 1, seen[-1] + 1), np.float32)
        best = minimise(loss, len(loss.observed), l1, rounds)
        weights[:, seen], transitions[np.ix_(seen, seen)] = loss.tables(best)
        if len(seen) == 1:  # with no rival it learns no weights, and would tie with the labels never seen
            weights[:, seen] = 1
        return cls(keys, weights, transitions)

    def scores(self, columns: Columns) -> np.ndarray:
        """How well each label suits each item."""
        scores = np.zeros((len(columns[0]), len(self.transitions)), np.float32)
        for template, keys in enumerate(_keys(columns)):
            # Most templates have few values, and the index is too large for the processor's cache.
            numbers, distinct = pd.factorize(keys)
            rows = self._index.get_indexer(distinct)  # pyright: ignore
            scores += self.weights[np.where(rows < 0, len(self.keys) + template, rows)].take(numbers, axis=0)
        return scores

    def tag(self, columns: Columns, starts: np.ndarray) -> np.ndarray:
        """The likeliest label of each item."""
        lattice = self.lattice(columns, starts)
        return (lattice.forward * lattice.backward).argmax(axis=0)

    def lattice(self, columns: Columns, starts: np.ndarray) -> Lattice:
        """With the items in the text's order."""
        steps = Steps(starts)
        *arrays, log_total = steps.lattice(self.scores(columns)[steps.order], self.moves)
        forward, backward, fits = (array.take(steps.place, axis=1) for array in arrays)
        return Lattice(forward, backward, fits, log_total)

    @cached_property
    def moves(self) -> np.ndarray:
        return np.exp(self.transitions.astype(np.float64))

    def save(self, path: Path) -> None:
        np.savez_compressed(path, keys=self.keys, weights=self.weights, transitions=self.transitions)

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path, allow_pickle=False) as arrays:
            return cls(arrays["keys"], arrays["weights"], arrays["transitions"])

    @cached_property
    def _index(self) -> pd.Index:
        return pd.Index(self.keys)


def stack(parts: Sequence[Columns]) -> Columns:
    """The columns of several texts, end to end."""
    return [np.concatenate(column) for column in zip(*parts, strict=True)]
