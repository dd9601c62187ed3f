"""The person and place tagger: a CRF that reads a text twice."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from .crf import Columns, Crf, stack
from .gazetteer import Gazetteer
from .matches import Matches
from .name_features import Surroundings, local_columns
from .passage_features import passage_columns
from .pieces import Pieces

# After 0 for no name, each kind has four labels, which are sums of these.
_FIRST, _LAST = 1, 2
# A CRF trained on few names is too shy of them; this much is taken off the score of "no name".
BOLDNESS = 0.5


@dataclass
class NameTagger:
    first_reading: Crf
    second_reading: Crf

    @classmethod
    def train(
        cls,
        texts: Sequence[tuple[Pieces, Matches]],
        gazetteer: Gazetteer,
        classes: Mapping[str, str],
        advance: Callable[[float], None],
    ) -> Self:
        surroundings = [Surroundings(pieces, gazetteer, classes) for pieces, _ in texts]
        local = stack([local_columns(around) for around in surroundings])
        labels = np.concatenate([_labels(names, len(pieces)) for pieces, names in texts])
        starts = np.concatenate([pieces.clause_starts for pieces, _ in texts])
        first_reading, guesses = _first_reading(local, labels, starts)
        advance(0.5)
        bounds = np.cumsum([len(pieces) for pieces, _ in texts])[:-1]
        parts = zip(surroundings, np.split(guesses, bounds), strict=True)
        passage = stack([passage_columns(around, _spans(guessed)) for around, guessed in parts])
        second_reading = Crf.train(local + passage, labels, starts)
        advance(0.5)
        return cls(first_reading, second_reading)

    def tag(self, around: Surroundings) -> Matches:
        local, starts = local_columns(around), around.pieces.clause_starts
        found = _spans(_tag(self.first_reading, local, starts))
        return _spans(_tag(self.second_reading, local + passage_columns(around, found), starts))

    def save(self, folder: Path) -> None:
        self.first_reading.save(folder / "names-1.npz")
        self.second_reading.save(folder / "names-2.npz")

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Crf.load(folder / "names-1.npz"), Crf.load(folder / "names-2.npz"))


def _first_reading(columns: Columns, labels: np.ndarray, starts: np.ndarray) -> tuple[Crf, np.ndarray]:
    """The first CRF, and for each half of the text what one trained on the other half finds in it.

    The second reading must learn from a first that errs as it will on new text.
    """
    guesses = np.zeros(len(labels), np.intp)
    early = np.arange(len(labels)) * 8 // len(labels) % 2 == 0
    for half in (early, ~early):
        if half.any() and not half.all():
            other = Crf.train([column[~half] for column in columns], labels[~half], starts[~half], rounds=40)
            guesses[half] = _tag(other, [column[half] for column in columns], starts[half])
    return Crf.train(columns, labels, starts, rounds=40), guesses


def _tag(crf: Crf, columns: Columns, starts: np.ndarray) -> np.ndarray:
    scores = crf.scores(columns)
    scores[:, 0] -= BOLDNESS
    return crf.best_labels(scores, starts)


def _labels(names: Matches, count: int) -> np.ndarray:
    labels = np.zeros(count, np.intp)
    for first, stop, kind in names:
        labels[first:stop] = 4 * kind - 3
        labels[first] += _FIRST
        labels[stop - 1] += _LAST
    return labels


def _spans(labels: np.ndarray) -> Matches:
    kinds, edges = (labels + 3) // 4, (labels + 3) % 4
    begins = (edges & _FIRST != 0) | np.roll(edges & _LAST != 0, 1) | (np.diff(kinds, prepend=-1) != 0)
    bounds = np.append(np.flatnonzero(begins), len(labels))
    stretches = Matches(bounds[:-1], bounds[1:], kinds[bounds[:-1]])
    return stretches.where(stretches.kinds != 0)
