"""Stretches of a text that are names or terms."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import numpy as np

PERSON, PLACE, TERM = 1, 2, 4
# A listed place without its last character, which texts often drop: 白馬 for 白馬寺.
PLACE_STEM = 8


@dataclass
class Matches:
    """By `first` and then by length, in pieces or in offsets. `kinds` holds a bit for each kind."""

    first: np.ndarray
    stop: np.ndarray
    kinds: np.ndarray

    def __iter__(self) -> Iterator[tuple[int, int, int]]:
        return zip(self.first.tolist(), self.stop.tolist(), self.kinds.tolist(), strict=True)

    @classmethod
    def of(cls, rows: Iterable[tuple[int, int, int]]) -> "Matches":
        return cls(*np.array(list(rows), np.intp).reshape(-1, 3).T)

    def where(self, chosen: np.ndarray) -> "Matches":
        return Matches(self.first[chosen], self.stop[chosen], self.kinds[chosen])

    def inside(self, count: int) -> np.ndarray:
        """Which of the `count` + 1 boundaries round `count` pieces fall within a stretch."""
        opened = np.bincount(self.first + 1, minlength=count + 1)
        return np.cumsum(opened - np.bincount(self.stop, minlength=count + 1)) > 0

    def forward_maximal(self) -> "Matches":
        """From left to right, the longest match that begins where the last one ended or later."""
        chosen, reached = [], 0
        for match in self.where(np.diff(self.first, append=-1) != 0):
            if match[0] >= reached:
                chosen.append(match)
                reached = match[1]
        return Matches.of(chosen)
