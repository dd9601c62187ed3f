"""The people whom "you" or "my boy" may be said to, and their features."""

import numpy as np

from ...learning.features import Features, scaled
from ...records.mention import NOBODY
from ..arrays import distinct, last_among
from ..first_reading.mention_table import Candidates, MentionTable
from ..speaker_answers import Speakers

_STEPS = (-3, -2, -1, 1, 2, 3)
# In tokens of narration: how far off the turns past either end are taken to be.
_BREAK = 500


class Listeners:
    def __init__(self, table: MentionTable, speakers: Speakers) -> None:
        self.table, turns, edge = table, table.discourse.turn_columns, [NOBODY] * (max(_STEPS) + 1)
        # With room for the neighbours of the first turn and the last.
        self.speaker, self.addressee = (
            np.append(people, edge).astype(int) for people in (speakers.speaker, speakers.addressee)
        )
        self.confidence = np.append(speakers.confidence, edge).clip(0)
        self.narrated = np.append(turns.gap, [_BREAK] * len(edge)).cumsum()
        self.hearers = np.array([len(own) for own in speakers.hearers], int)
        self.is_aside = (turns.is_aside | turns.is_thought) > 0
        self.said_to = np.append(table.named[table.rows], NOBODY)[turns.said_to]
        self.is_call = table.is_vocative & (table.named != NOBODY)
        self.is_near = table.is_third & ~table.is_spoken & (table.named != NOBODY)
        self.is_near |= (table.grammatical_person == 1) & (table.named != NOBODY)

        asking = np.flatnonzero(table.is_address & ~table.is_settled)
        turn = table.turn[asking]
        pairs = [(asking, self.addressee[turn]), *((asking, self.speaker[turn + step]) for step in _STEPS)]
        for pool in (self.is_call, self.is_near):
            mention, name = last_among(pool, asking, range(3))
            pairs.append((mention, table.named[name]))
        mention, person = distinct(pairs, table.people + 1)
        kept = table.may_be(mention, person) & (person != self.speaker[table.turn[mention]])
        self.candidates = Candidates(mention[kept], person[kept])

    def features(self) -> Features:
        table, (mention, person) = self.table, self.candidates
        turn = table.turn[mention]
        hears = self.addressee[turn] == person
        found = {
            "addressee": hears,
            "addressee of a sure speaker": hears * self.confidence[turn],
            "only hearer": hears & (self.hearers[turn] == 1),
            "said to": self.said_to[turn] == person,
            "aside": self.is_aside[turn],
            "sure of speaker": self.confidence[turn],
            "noun": table.is_description[mention],
            "gender agrees": table.gender[mention] * table.genders[person] > 0,
            "beside a stranger": sum(self._is_unknown(turn, step) for step in (-1, 1)),
        }
        for step in _STEPS:
            nearness = self._nearness(turn, step)
            found[f"speaks at {step}"] = (
                (self.speaker[turn + step] == person) * self.confidence[turn + step] * nearness
            )
            if abs(step) < 3:
                found[f"hears at {step}"] = (self.addressee[turn + step] == person) * nearness
        for sort, pool in (("call", self.is_call), ("name", self.is_near)):
            names = np.flatnonzero(pool)
            for side, step in (("last", -1), ("next", 0)):
                name = np.append(names, NOBODY)[names.searchsorted(mention) + step]
                is_own = (name != NOBODY) & (table.named[name] == person)
                found[f"{side} {sort}"] = (
                    is_own * (7 - scaled(table.head[name] - table.head[mention])).clip(0) / 3
                )
                if sort == "call":
                    is_same_turn = (name != NOBODY) & (table.turn[name] == turn)
                    found["called"] = found.get("called", False) | (is_same_turn & is_own)
                    found["another called"] = found.get("another called", False) | (is_same_turn & ~is_own)
        spoken_of = table.is_third & table.is_spoken & ~table.is_vocative & (table.named != NOBODY)
        found["spoken of"] = np.isin(
            turn * table.people + person, (table.turn * table.people + table.named)[spoken_of]
        )
        return found

    def _nearness(self, turn: np.ndarray, step: int) -> np.ndarray:
        between = np.abs(self.narrated[turn + step] - self.narrated[turn])
        return 1 / (1 + between / 100)

    def _is_unknown(self, turn: np.ndarray, step: int) -> np.ndarray:
        is_turn = (turn + step >= 0) & (turn + step < len(self.hearers))
        return is_turn * (1 - self.confidence[turn + step]) * self._nearness(turn, step)
