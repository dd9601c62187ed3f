"""Who might speak each utterance: a grid with a row for each, and the likeliest people in its columns."""

import math
from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ...learning.features import Features, scaled
from ...records.mention import NOBODY, Form
from ..first_reading.reading import FirstReading
from .utterances import FAR, Utterances

WIDTH = 10
_LIKELY = 0.45
# A person and a token or row are packed into one sortable key: person * _SHIFT + place.
_SHIFT = 1 << 32
_ROWS_AT_ONCE = 512
# By the product of two genders.
_AGREEMENT = np.array([0, 1, -1, 0, 1], np.int8)

# Features by name. Each has a value for every candidate, or one for every utterance.
Columns = Iterator[tuple[str, np.ndarray]]


class Candidates:
    def __init__(self, utterances: Utterances, reading: FirstReading) -> None:
        self.utterances, self.reading = utterances, reading
        # For each mention, its person if that is likely: "he" too.
        person, chance = reading.likeliest
        self.meant = np.where(
            utterances.person != NOBODY, utterances.person, np.where(chance > _LIKELY, person, NOBODY)
        )
        self.who = _likeliest(utterances, person)
        self.is_real = self.who != NOBODY
        self.is_open = self.is_real & ~utterances.is_settled[:, None]
        self.genders = np.append(utterances.roster.genders, 0)[self.who]
        # "Said he" is no woman.
        is_pronoun = utterances.is_plain & (utterances.form[utterances.tag] == Form.PRONOUN)
        self.is_open &= self.agree(utterances.gender * is_pronoun) >= 0
        self._slots: dict[int, np.ndarray] = {}

    def are(self, people: np.ndarray) -> np.ndarray:
        return (self.who == people[:, None]) & self.is_real

    def may_be(self, mentions: np.ndarray) -> np.ndarray:
        """The chance that each utterance's mention means the candidate."""
        named = self.utterances.person[mentions]
        rows, chances = (
            np.flatnonzero((mentions != NOBODY) & (named == NOBODY)),
            self.are(named).astype(np.float32),
        )
        chances[rows] = self.reading.beliefs.of(mentions[rows, None], self.who[rows])
        return chances

    def agree(self, genders: np.ndarray) -> np.ndarray:
        """1 where the gender is the candidate's, -1 where it is not, 0 where either is unknown."""
        return _AGREEMENT.take(self.genders * genders[:, None])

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
        """The grid, with its people renumbered from 0 so that a table by person stays small."""
        return np.cumsum(np.bincount(self.who.ravel() + 1) > 0)[self.who + 1] - 1

    @cached_property
    def _columns(self) -> np.ndarray:
        """Each person's column in each row, or -1. One more row stands for "no such utterance"."""
        columns = np.full((len(self.who) + 1, self._ranked.max() + 1), -1, np.int8)
        np.put_along_axis(columns[:-1], self._ranked, np.arange(WIDTH, dtype=np.int8), axis=1)
        return columns

    @cached_property
    def by_person(self) -> tuple[np.ndarray, np.ndarray]:
        """The cells' keys of person and row, sorted; and where each cell's key is among them."""
        keys = self.who * _SHIFT + np.arange(len(self.who))[:, None]
        order, place = np.argsort(keys, axis=None), np.empty(keys.size, int)
        place[order] = np.arange(keys.size)
        return keys.take(order), place.reshape(keys.shape)


class Occurrences:
    """Where each person is named, speaks or the like, for measuring how near that is to each utterance.

    Each method takes one place per utterance, in ascending order, and answers for every candidate.
    """

    def __init__(self, candidates: Candidates, person: np.ndarray, place: np.ndarray) -> None:
        own = person != NOBODY
        keys = np.sort(person[own].astype(np.int64) * _SHIFT + place[own])
        self._place = keys % _SHIFT
        self._person = keys - self._place
        self._keys = np.concatenate([[-4 * _SHIFT], keys, [np.iinfo(np.int64).max // 2]])
        self._cells, self._order = candidates.by_person
        self._who = candidates.who * _SHIFT

    def since(self, place: np.ndarray) -> np.ndarray:
        return np.minimum(self._who + place[:, None] - self._keys.take(self._before(place)), FAR)

    def until(self, place: np.ndarray) -> np.ndarray:
        return np.minimum(self._keys[1:].take(self._before(place)) - self._who - place[:, None], FAR)

    def between(self, first: np.ndarray, stop: np.ndarray) -> np.ndarray:
        return self._before(stop) - self._before(first)

    def _before(self, place: np.ndarray) -> np.ndarray:
        """How many keys come before each cell. The keys are far fewer, so they are sought among the cells."""
        following = self._cells.searchsorted(self._person + place.searchsorted(self._place, "right"))
        return np.bincount(following, minlength=len(self._cells)).cumsum().take(self._order)


def as_rows(chosen: np.ndarray, features: Features) -> Features:
    """From the grid to a row for each chosen candidate."""
    cells = np.flatnonzero(chosen)
    rows = cells // chosen.shape[1]
    return {name: values.take(rows if values.ndim == 1 else cells) for name, values in features.items()}


def nearness(distance: np.ndarray) -> np.ndarray:
    return 1 - scaled(np.minimum(distance, FAR)) / math.log1p(FAR)


def _in_cells(values: np.ndarray, cells: np.ndarray) -> np.ndarray:
    """The values in these cells of the grid, and 0 where the cell is -1."""
    return np.append(values, values.dtype.type(0)).take(cells)


def _likeliest(said: Utterances, meant: np.ndarray) -> np.ndarray:
    """Those who are tagged, addressed or named nearby, the nearer the more."""
    heads, person = said.discourse.heads, said.person[:-1]
    is_present = (said.around == NOBODY) | said.is_vocative
    people, weights = (
        [said.tagged, said.person[said.actor], meant[np.maximum(said.tag, said.actor)]],
        [np.ones((len(said), 3))],
    )
    for who, place, back, on, weight in (
        (said.tagged, said.first, 20, 10, 2.0),
        (person[is_present], heads[is_present], 30, 12, 1.0),
        (person[~is_present], heads[~is_present], 8, 4, 0.2),
    ):
        who, place = who[who != NOBODY], place[who != NOBODY]
        near = place.searchsorted(said.first)[:, None] + np.arange(back + on)
        who, place = (
            np.concatenate([[NOBODY] * back, own, [NOBODY] * on]).take(near) for own in (who, place)
        )
        people.append(who)
        weights.append(weight / (100 + np.abs(place - said.first[:, None])))
    people, weights = np.column_stack(people), np.column_stack(weights)
    parts = (slice(start, start + _ROWS_AT_ONCE) for start in range(0, len(said), _ROWS_AT_ONCE))
    return np.concatenate([_heaviest(people[rows], weights[rows]) for rows in parts])


def _heaviest(people: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """Of each row, the people whose weights add up to most; then NOBODY."""
    rows, width = np.arange(len(people)), people.max() + 2
    cells = rows[:, None] * width + people + 1
    totals = np.bincount(cells.ravel(), weights.ravel(), len(rows) * width).reshape(-1, width)
    # The first column is NOBODY's, and wins once all are 0.
    totals[:, 0], grid = 0, np.empty((len(rows), WIDTH), np.int64)
    for column in range(WIDTH):
        best = totals.argmax(axis=1)
        grid[:, column], totals[rows, best] = best - 1, 0
    return grid
