"""A weighted sum in which each feature is a word or a category, with a weight for each of its values."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from .features import Features

_BITS = 32


@dataclass(frozen=True)
class Lookup:
    """A column may have several values for each candidate, whose weights add up. A new value has none."""

    features: Sequence[str]
    # Sorted; see `keys_of`.
    keys: np.ndarray
    weights: np.ndarray

    def scores(self, features: Features) -> np.ndarray:
        return self.contributions(features).sum(axis=1)

    def contributions(self, features: Features) -> np.ndarray:
        found = []
        for number, name in enumerate(self.features):
            keys = keys_of(number, features[name])
            place = self.keys.searchsorted(keys).clip(max=len(self.keys) - 1)
            found.append((self.weights[place] * (self.keys[place] == keys)).sum(axis=1))
        return np.array(found).T

    def save(self, path: Path) -> None:
        np.savez_compressed(path, kind="Lookup", **vars(self))

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as stored:
            return cls(stored["features"].tolist(), stored["keys"], stored["weights"])


def keys_of(feature: int, column: np.ndarray) -> np.ndarray:
    """A row for each candidate."""
    column = column[:, None] if column.ndim == 1 else column
    return (feature << _BITS) + column.astype(np.int64) % (1 << _BITS)


def word_codes(strings: Sequence[str]) -> np.ndarray:
    """A number for each that is the same in every book; and a last one, 0, for no word."""
    return np.array([*(zlib.crc32(string.lower().encode()) for string in strings), 0], np.int64)


def paired(one: np.ndarray, other: np.ndarray) -> np.ndarray:
    """One value for the two together."""
    return (one.astype(np.int64) * 1_000_003 + other) % (1 << _BITS)
