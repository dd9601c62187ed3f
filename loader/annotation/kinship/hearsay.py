"""Bonds that rest on a "my" or a "your" whose owner is a guess: in an untagged story, or in a letter."""

from bisect import bisect_right
from functools import cached_property

import numpy as np

from ...records.kin import Bond
from ...records.mention import NOBODY
from .clues import KinClue, KinClues

# In tokens: within so many, all the words for a relative may stand or fall with one guess.
_SITTING = 9000
_MOSTLY = 0.6
# A paragraph of narration that says "you" is a letter's.
_YOU = 2


class Hearsay:
    def __init__(self, clues: KinClues) -> None:
        self.clues, self.reader, self.discourse = clues, clues.reader, clues.reader.discourse

    def is_hearsay(self, own: Bond) -> bool:
        """Whether little else bears the bond out."""
        found, people = self.clues.of.get(own, ()), self.clues.households.people
        if not found or not people[own[0]].house.isdisjoint(people[own[2]].house):
            return False
        tokens = [clue.token for clue in found]
        guessed = sum(clue.weight for clue in found if self._is_guessed(clue))
        return max(tokens) - min(tokens) < _SITTING and guessed > _MOSTLY * sum(clue.weight for clue in found)

    def _is_guessed(self, clue: KinClue) -> bool:
        if not clue.slot:
            return False
        if self.reader.voice(clue.token).person != clue.slot.possessor:
            return self.reader.hearer(clue.token).person == clue.slot.possessor
        if clue.is_spoken:
            return not self._is_named[self.discourse.turn_at[clue.token]]
        return self._says_you[bisect_right(self.discourse.bounds, clue.token) - 1]

    @cached_property
    def _is_named(self) -> np.ndarray:
        """For each turn, whether a tag names the speaker, there or in a paragraph of the same speech."""
        turns = self.discourse.turn_columns
        utterance = np.cumsum(turns.continues == 0)
        is_named = np.append(self.reader.roster.person, NOBODY)[turns.tag] != NOBODY
        return (np.bincount(utterance, is_named) > 0)[utterance] | bool(self.discourse.stage)

    @cached_property
    def _says_you(self) -> np.ndarray:
        discourse = self.discourse
        heads = discourse.heads[(discourse.columns.person == _YOU) & (discourse.turn_of == NOBODY)]
        return np.diff(heads.searchsorted(discourse.bounds)) > 0
