"""A linear-chain CRF: CRFsuite finds the weights, and NumPy applies them to many sequences at once.

Features are 64-bit hashes, a column per template, so that a text is featurised by array arithmetic.
"""

import zlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from pathlib import Path
from typing import Self

import numpy as np
import pandas as pd

from ...runtime.scratch import ascii_scratch_file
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
        numbers, keys = _number_features(columns)
        names = np.array([str(number) for number in range(len(keys) + len(columns))], object)
        items, tags = names[numbers], labels.astype(str).tolist()
        settings = {"c1": l1, "c2": l2, "max_iterations": rounds, "feature.possible_transitions": True}
        import pycrfsuite  # not every platform has it, and only training needs it

        trainer = pycrfsuite.Trainer(params=settings, verbose=False)  # pyright: ignore
        for first, stop in pairwise([0, *(np.flatnonzero(starts[1:]) + 1).tolist(), len(labels)]):
            trainer.append(items[first:stop].tolist(), tags[first:stop])
        with ascii_scratch_file() as file:
            trainer.train(path := str(file))
            with pycrfsuite.Tagger().open(path) as tagger:  # pyright: ignore
                learned = tagger.info()

        count = int(labels.max()) + 1
        weights = np.zeros((len(names), count), np.float32)
        for (name, label), weight in learned.state_features.items():
            weights[int(name), int(label)] = weight
        transitions = np.zeros((count, count), np.float32)
        for (before, after), weight in learned.transitions.items():
            transitions[int(before), int(after)] = weight
        if labels.min() == labels.max():
            # With no rival it learns no weights, and would tie with the labels never seen.
            weights[:, labels[0]] = 1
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
        arrays = steps.lattice(self.scores(columns)[steps.order], self.moves)
        return Lattice(*(array.take(steps.place, axis=1) for array in arrays))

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
