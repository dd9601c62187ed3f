"""The person and place tagger: a CRF that reads a text twice."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Self

import numpy as np

from .crf import Columns, Crf, stack
from .gazetteer import Gazetteer
from .lattice import depths
from .matches import PERSON, PLACE, Matches
from .name_features import Surroundings, local_columns
from .passage_features import passage_columns
from .pieces import Pieces

# After 0 for no name, each kind has four labels: a middle piece, a first, a last, and a whole name.
_MIDDLE, _FIRST, _LAST, _WHOLE = range(4)
LONGEST_NAME = 16
# F1 is highest when names are taken at well under even chances.
LEAST_CHANCE = 0.35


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
        guesses = _guesses(local, labels, starts)
        first_reading = Crf.train(local, labels, starts, rounds=40)
        advance(0.5)
        passage, offset = [], 0
        for around in surroundings:
            own = guesses.where((guesses.first >= offset) & (guesses.stop <= offset + len(around.code)))
            passage.append(passage_columns(around, Matches(own.first - offset, own.stop - offset, own.kinds)))
            offset += len(around.code)
        second_reading = Crf.train(local + stack(passage), labels, starts)
        advance(0.5)
        return cls(first_reading, second_reading)

    def tag(self, around: Surroundings) -> Matches:
        local, starts = local_columns(around), around.pieces.clause_starts
        found = _likely_names(self.first_reading, local, starts)
        return _likely_names(self.second_reading, local + passage_columns(around, found), starts)

    def save(self, folder: Path) -> None:
        self.first_reading.save(folder / "names-1.npz")
        self.second_reading.save(folder / "names-2.npz")

    @classmethod
    def load(cls, folder: Path) -> Self:
        return cls(Crf.load(folder / "names-1.npz"), Crf.load(folder / "names-2.npz"))


def _guesses(columns: Columns, labels: np.ndarray, starts: np.ndarray) -> Matches:
    """What a CRF trained on one half of the text finds in the other.

    The second reading must learn from a first that errs as it will on new text.
    """
    guesses = []
    early = (np.arange(len(labels)) - depths(starts)) * 8 // len(labels) % 2 == 0
    for half in (early, ~early):
        if half.any() and not half.all():
            crf = Crf.train([column[~half] for column in columns], labels[~half], starts[~half], rounds=30)
            found = _likely_names(crf, [column[half] for column in columns], starts[half])
            at = np.flatnonzero(half)
            guesses += Matches(at[found.first], at[found.stop - 1] + 1, found.kinds)
    return Matches.of(sorted(guesses))


def _labels(names: Matches, count: int) -> np.ndarray:
    labels = np.zeros(count, np.intp)
    for first, stop, kind in names:
        labels[first:stop] = 4 * kind - 3
        labels[first] += _FIRST
        labels[stop - 1] += _LAST
    return labels


def _likely_names(crf: Crf, columns: Columns, starts: np.ndarray) -> Matches:
    """The likeliest first, and none that overlaps one already taken."""
    taken, names = bytearray(len(starts)), []
    for _, first, stop, kind in sorted(_chances(crf, columns, starts), reverse=True):
        if not any(taken[first:stop]):
            taken[first:stop] = b"\1" * (stop - first)
            names.append((first, stop, kind))
    return Matches.of(sorted(names))


def _chances(crf: Crf, columns: Columns, starts: np.ndarray) -> Iterator[tuple[float, int, int, int]]:
    """Each stretch that is likely enough to be a whole name, with its chance and its kind."""
    forward, backward, fits = crf.lattice(columns, starts)
    closed = np.append(starts, True)

    def likely(chances: np.ndarray, first: np.ndarray, length: int, kind: int) -> Iterator:
        kept = chances > LEAST_CHANCE
        return (
            (c, f, f + length, kind)
            for c, f in zip(chances[kept].tolist(), first[kept].tolist(), strict=True)
        )

    for kind in (PERSON, PLACE):
        middle, opening, last, whole = (4 * kind - 3 + edge for edge in (_MIDDLE, _FIRST, _LAST, _WHOLE))
        # The training text may have had no name of some shape.
        if whole < len(crf.moves):
            yield from likely(forward[whole] * backward[whole], np.arange(len(starts)), 1, kind)
        if last >= len(crf.moves):
            continue
        first = np.flatnonzero(forward[opening] * backward[opening] > LEAST_CHANCE)
        so_far, label = forward[opening, first], opening
        for length in range(2, LONGEST_NAME + 1):
            going = ~closed[first + length - 1]
            first, so_far = first[going], so_far[going]
            at = first + length - 1
            yield from likely(
                so_far * crf.moves[label, last] * fits[last, at] * backward[last, at], first, length, kind
            )
            so_far, label = so_far * crf.moves[label, middle] * fits[middle, at], middle
