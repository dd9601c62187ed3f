"""A network that scores each candidate for a choice by its named features."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

import numpy as np

from .features import Features, Shared, stacked

_ROWS_AT_ONCE = 8192


@dataclass(frozen=True)
class Network:
    """Rectified layers, then one score. With a single layer it is a weighted sum."""

    features: Sequence[str]
    weights: Sequence[np.ndarray]
    biases: Sequence[np.ndarray]

    def scores(self, features: Features, *shared: Shared) -> np.ndarray:
        """`features` has those that none of `shared` has."""
        common = [(self._first_layer(part.features), part.row) for part in shared]
        given = {name for part in shared for name in part.features}
        names = [name for name in self.features if name not in given]
        columns, weights = [features[name] for name in names], self._first_weights(names)
        scores = np.empty(len(columns[0]), np.float32)
        for start in range(0, len(scores), _ROWS_AT_ONCE):
            rows = slice(start, start + _ROWS_AT_ONCE)
            values = np.array([column[rows] for column in columns], np.float32).T @ weights
            for sums, row in common:
                values += sums.take(row[rows], axis=0)
            values += self.biases[0]
            for layer, biases in zip(self.weights[1:], self.biases[1:], strict=True):
                values = np.maximum(values, 0, out=values) @ layer
                values += biases
            scores[rows] = values[:, 0]
        return scores

    def _first_layer(self, features: Features) -> np.ndarray:
        names = [name for name in self.features if name in features]
        return stacked(features, names) @ self._first_weights(names)

    def _first_weights(self, names: Sequence[str]) -> np.ndarray:
        return self.weights[0][[self._numbers[name] for name in names]]

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return {name: number for number, name in enumerate(self.features)}

    def contributions(self, features: Features) -> np.ndarray:
        """For each candidate and feature, how far the score falls when that feature is 0."""
        whole, blank = self.scores(features), np.zeros(len(features[self.features[0]]))
        return np.array([whole - self.scores({**features, name: blank}) for name in self.features]).T

    def save(self, path: Path) -> None:
        np.savez_compressed(path, *self.weights, *self.biases, features=self.features, kind="Network")

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as stored:
            arrays = [stored[f"arr_{number}"] for number in range(len(stored) - 2)]
            return cls(stored["features"].tolist(), arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])


def sigmoid(odds: np.ndarray) -> np.ndarray:
    return (1 + np.tanh(odds / 2)) / 2


def probabilities(scores: np.ndarray, choice: np.ndarray) -> np.ndarray:
    """`choice` numbers the choice that each candidate is for. Choosing nobody has the score 0."""
    odds = np.exp(np.minimum(scores, 60), dtype=float)
    return odds / (1 + np.bincount(choice, odds))[choice]
