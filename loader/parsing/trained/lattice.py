"""The forward-backward algorithm, a step at a time through many sequences together."""

from typing import NamedTuple

import numpy as np


class Lattice(NamedTuple):
    """Each array has a row for each label and a column for each item.

    The chance of a run of labels is `forward` at its first item, times the move and `fits` at each later
    item, times `backward` at its last.
    """

    forward: np.ndarray
    backward: np.ndarray
    fits: np.ndarray


def depths(starts: np.ndarray) -> np.ndarray:
    """How far each item is from the start of its sequence."""
    numbers = np.arange(len(starts))
    return numbers - np.maximum.accumulate(np.where(starts, numbers, 0))


class Steps:
    """Items in the order that makes each step a slice: all first items, then all second ones, and so on."""

    def __init__(self, starts: np.ndarray) -> None:
        depth = depths(starts)
        sequence = np.cumsum(depth == 0)
        # The longest sequences lead, so those that go on are the beginning of the step before.
        self.order = np.lexsort((-np.bincount(sequence)[sequence], depth))
        # Where each item of the text is in that order.
        self.place = np.argsort(self.order)
        sizes = np.bincount(depth).tolist()
        edges = np.cumsum([0, *sizes]).tolist()
        self.firsts = slice(edges[1])
        self._slices = [
            (slice(edges[n - 1], edges[n - 1] + sizes[n]), slice(edges[n], edges[n + 1]))
            for n in range(1, len(sizes))
        ]

    def lattice(self, scores: np.ndarray, moves: np.ndarray) -> Lattice:
        """`scores` has a row for each item, in `order`; the result's columns are in that order too."""
        fits = scores.T.astype(np.float64, order="C")
        fits -= fits.max(axis=0)
        np.exp(fits, out=fits)
        forward, totals = fits.copy(), fits.sum(axis=0)
        forward[:, self.firsts] /= totals[self.firsts]
        for before, now in self._slices:
            reached = forward[:, now]
            reached *= moves.T @ forward[:, before]
            reached /= reached.sum(axis=0, out=totals[now])
        fits /= totals
        backward = np.ones_like(fits)
        for before, now in reversed(self._slices):
            backward[:, before] = moves @ (fits[:, now] * backward[:, now])
        return Lattice(forward, backward, fits)


def lattice_of(scores: np.ndarray, moves: np.ndarray, starts: np.ndarray) -> Lattice:
    """With the items in the text's order."""
    steps = Steps(starts)
    return Lattice(*(array.take(steps.place, axis=1) for array in steps.lattice(scores[steps.order], moves)))
