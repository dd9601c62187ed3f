"""A network that scores each candidate for a choice by its named features."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Self

import numpy as np

WEIGHTS = Path(__file__).with_name("weights")
_ROWS_AT_ONCE = 2048

# A column for each feature, with a value for each candidate.
Features = Mapping[str, np.ndarray]

_folders = [WEIGHTS]


@dataclass(frozen=True)
class Network:
    """Rectified layers, then one score. With a single layer it is a weighted sum."""

    features: Sequence[str]
    weights: Sequence[np.ndarray]
    biases: Sequence[np.ndarray]

    def scores(self, features: Features) -> np.ndarray:
        table = stacked(features, self.features).T
        parts = np.array_split(table, table.shape[1] // _ROWS_AT_ONCE + 1, axis=1)
        return np.concatenate([self._scores(part) for part in parts])

    def _scores(self, values: np.ndarray) -> np.ndarray:
        """`values` has a row for each feature."""
        for weights, biases in zip(self.weights[:-1], self.biases, strict=False):
            values = weights.T @ values
            values += biases[:, None]
            np.maximum(values, 0, out=values)
        return (self.weights[-1].T @ values + self.biases[-1]).ravel()

    def save(self, path: Path) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        np.savez_compressed(path, *self.weights, *self.biases, features=np.array(self.features))

    @classmethod
    def load(cls, path: Path) -> Self:
        with np.load(path) as stored:
            arrays = [stored[f"arr_{number}"] for number in range(len(stored) - 1)]
            return cls(stored["features"].tolist(), arrays[: len(arrays) // 2], arrays[len(arrays) // 2 :])


def stacked(features: Features, names: Sequence[str]) -> np.ndarray:
    return np.array([features[name] for name in names], np.float32).T


def probabilities(scores: np.ndarray, choice: np.ndarray) -> np.ndarray:
    """`choice` numbers the choice that each candidate is for. Choosing nobody has the score 0."""
    odds = np.exp(np.minimum(scores, 60), dtype=float)
    return odds / (1 + np.bincount(choice, odds))[choice]


@cache
def network(name: str) -> Network:
    return Network.load(next(path for folder in _folders if (path := folder / f"{name}.npz").exists()))


def use_weights(folder: Path | None) -> None:
    """Prefer a folder's weights to the shipped ones, to measure on texts that they were not fitted on."""
    _folders[:-1] = [folder] if folder else []
    network.cache_clear()
