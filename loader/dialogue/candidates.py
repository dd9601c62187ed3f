"""Who might speak each utterance: a grid with a row for each, and the likeliest people in its columns."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ..fitted.network import Features
from ..records.mention import NOBODY, Form
from .utterances import FAR, Utterances

WIDTH = 10
# Keys hold a person, or an utterance, above a smaller number.
_SHIFT = 1 << 32

# Each has a value for every candidate, or one for every utterance.
Signs = Iterator[tuple[str, np.ndarray]]


class Candidates:
    def __init__(self, utterances: Utterances) -> None:
        self.utterances = utterances
        self.who = _likeliest(utterances)
        self.is_real = self.who != NOBODY
        self.is_open = self.is_real & ~utterances.is_settled[:, None]
        self.genders = np.append(utterances.roster.genders, 0)[self.who]
        # "Said he" is no woman.
        is_pronoun = utterances.is_plain & (utterances.form[utterances.tag] == Form.PRONOUN)
        self.is_open &= self.agree(utterances.gender * is_pronoun) >= 0
        self._slots: dict[int, np.ndarray] = {}

    def are(self, people: np.ndarray) -> np.ndarray:
        return (self.who == people[:, None]) & self.is_real

    def agree(self, genders: np.ndarray) -> np.ndarray:
        """1 where the gender is the candidate's, -1 where it is not, 0 where either is unknown."""
        return np.array([0, 1, -1, 0, 1], np.float32)[self.genders * genders[:, None]]

    def counts(self, utterance: np.ndarray, person: np.ndarray) -> np.ndarray:
        """How often each candidate is among these pairs."""
        row, column = np.nonzero((self.who[utterance] == person[:, None]) & (person != NOBODY)[:, None])
        return np.bincount(utterance[row] * WIDTH + column, minlength=self.who.size).reshape(self.who.shape)

    def beside(self, values: np.ndarray, step: int) -> np.ndarray:
        """The same person's value so many utterances later."""
        if step not in self._slots:
            self._slots[step] = self._cells_in(np.arange(len(self.who)) + step)
        return _in_cells(values, self._slots[step])

    def elsewhere(self, values: np.ndarray, rows: np.ndarray) -> np.ndarray:
        """The same person's value in another utterance, given for each; 0 where that is NOBODY."""
        return _in_cells(values, self._cells_in(rows))

    def _cells_in(self, rows: np.ndarray) -> np.ndarray:
        """-1 where the candidate is not in that row."""
        rows = np.where((rows >= 0) & (rows < len(self.who)), rows, len(self.who))
        column = self._columns.take(rows[:, None] * self._columns.shape[1] + self._ranked)
        return np.where(self.is_real & (column >= 0), rows[:, None] * WIDTH + column, -1)

    @cached_property
    def _ranked(self) -> np.ndarray:
        """The candidates, numbered with no gaps."""
        return np.cumsum(np.bincount(self.who.ravel() + 1) > 0)[self.who + 1] - 1

    @cached_property
    def _columns(self) -> np.ndarray:
        """By utterance and candidate; the last row is for no utterance."""
        columns = np.full((len(self.who) + 1, self._ranked.max() + 1), -1, np.int8)
        np.put_along_axis(columns[:-1], self._ranked, np.arange(WIDTH, dtype=np.int8), axis=1)
        return columns

    @cached_property
    def by_person(self) -> np.ndarray:
        """The cells of the grid, sorted by person and then by place."""
        return np.argsort(self.who, axis=None, kind="stable")


class Trail:
    """The places at which something is true of each person, to be searched from every candidate's."""

    def __init__(self, candidates: Candidates, person: np.ndarray, place: np.ndarray) -> None:
        own = person != NOBODY
        keys = np.sort(person[own].astype(np.int64) * _SHIFT + place[own])
        self._keys = np.concatenate([[-4 * _SHIFT], keys, [np.iinfo(np.int64).max // 2]])
        self._candidates = candidates

    def since(self, place: np.ndarray) -> np.ndarray:
        keys, found = self._find(place)
        return np.minimum(keys - self._keys[found - 1], FAR)

    def until(self, place: np.ndarray) -> np.ndarray:
        keys, found = self._find(place)
        return np.minimum(self._keys[found] - keys, FAR)

    def between(self, first: np.ndarray, stop: np.ndarray) -> np.ndarray:
        return self._find(stop)[1] - self._find(first)[1]

    def _find(self, place: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        who, order = self._candidates.who, self._candidates.by_person
        keys = who * _SHIFT + place[:, None]
        # Searching in order is several times faster.
        found = np.empty(who.size, np.int64)
        found[order] = self._keys.searchsorted(keys.take(order))
        return keys, found.reshape(who.shape)


def shifted(values: np.ndarray, step: int, missing: float = 0) -> np.ndarray:
    """Each row's value so many rows later."""
    moved = np.full_like(values, missing)
    if step >= 0:
        moved[: max(len(values) - step, 0)] = values[step:]
    else:
        moved[-step:] = values[:step]
    return moved


def as_rows(chosen: np.ndarray, signs: Features) -> Features:
    """From the grid to a row for each chosen candidate."""
    cells = np.flatnonzero(chosen)
    rows = cells // chosen.shape[1]
    return {name: values.take(rows if values.ndim == 1 else cells) for name, values in signs.items()}


def nearness(distance: np.ndarray) -> np.ndarray:
    return 1 - np.log1p(np.minimum(distance, FAR), dtype=np.float32) / np.float32(np.log1p(FAR))


def rank(values: np.ndarray) -> np.ndarray:
    """1 for the highest of each row, a half for the next, and so on."""
    columns = values.T.copy()
    higher = (columns[:, None] > columns).sum(axis=0, dtype=np.uint8)
    return 1 / (1 + higher.T.astype(np.float32, order="C"))


def _in_cells(values: np.ndarray, cells: np.ndarray) -> np.ndarray:
    """0 for the cell -1."""
    return np.append(values, values.dtype.type(0)).take(cells)


def _likeliest(said: Utterances) -> np.ndarray:
    """Those who are tagged, addressed or named nearby, the nearer the more."""
    heads, person, rows = said.discourse.heads, said.person[:-1], np.arange(len(said))
    is_present = (said.around == NOBODY) | said.is_vocative
    keys, weights = [], []
    for who, place, back, on, weight in (
        (said.tagged, said.first, 20, 10, 2.0),
        (person[is_present], heads[is_present], 30, 12, 1.0),
        (person[~is_present], heads[~is_present], 8, 4, 0.2),
    ):
        who, place = who[who != NOBODY], place[who != NOBODY]
        near = place.searchsorted(said.first)[:, None] + np.arange(-back, on)
        row, column = np.nonzero((near >= 0) & (near < len(place)))
        near = near[row, column]
        keys.append(row * _SHIFT + who[near])
        weights.append(weight / (100 + np.abs(place[near] - said.first[row])))
    for who in (said.tagged, said.person[said.actor]):
        keys.append((rows * _SHIFT + who)[who != NOBODY])
        weights.append(np.ones(len(keys[-1])))
    pairs, pair = np.unique(np.concatenate(keys), return_inverse=True)
    pairs = pairs[np.lexsort((-np.bincount(pair, np.concatenate(weights)), pairs // _SHIFT))]
    row = pairs // _SHIFT
    rank = np.arange(len(row)) - row.searchsorted(row)
    grid = np.full((len(said), WIDTH), NOBODY, np.int64)
    grid[row[rank < WIDTH], rank[rank < WIDTH]] = pairs[rank < WIDTH] % _SHIFT
    return grid
