"""Whom each utterance is spoken to. The candidates are those who might have spoken it."""

import numpy as np

from ...learning.features import Features
from ...learning.network import sigmoid
from ...learning.weights import model
from ...records.mention import NOBODY
from ..arrays import rank, shifted
from .candidates import Candidates, Columns, Occurrences, as_rows, nearness
from .utterances import FAR

# In tokens of narration: so much ends a conversation.
_BREAK = 500
# So much of the narration before a conversation sets its scene.
_SETTING = 300
# Below this chance not even the likeliest hearer is taken.
_LEAST_CHANCE = 0.2
_ON_THE_SPOT = 0.35


class Hearers:
    """Only someone who speaks, is addressed or is shown on the spot in the same conversation can hear."""

    def __init__(self, candidates: Candidates, speaker: np.ndarray) -> None:
        self.candidates, said = candidates, candidates.utterances
        self.speaker = np.where(said.is_unheard, NOBODY, speaker)
        place, self._presence = candidates.reading.scenes.place, candidates.reading.scenes.presence
        opens = (said.gap > _BREAK) | (place[said.first] - shifted(place[said.stop - 1], -1) > 3 * _BREAK)
        opens[0] = True
        self._conversation, starts = np.cumsum(opens) - 1, np.flatnonzero(opens)
        scenes = np.array([0, *said.discourse.scene_starts, len(said.discourse.text)])
        scene, lasts = scenes.searchsorted(said.first[starts], "right"), np.append(starts[1:], len(said)) - 1
        self._first = np.maximum(said.first[starts] - _SETTING, scenes[scene - 1])[self._conversation]
        self._stop = np.minimum(said.stop[lasts] + _SETTING // 3, scenes[scene])[self._conversation]
        person = said.person[:-1]
        self._called = candidates.counts(said.around[said.is_vocative], person[said.is_vocative]) > 0
        self._said_to = candidates.are(said.person[said.said_to])
        self._columns = dict(self._features())
        is_there = (
            sum(self._columns[f"{name} in this talk"] for name in ("speaks", "is called", "is there")) > 0
        )
        self.is_open = (is_there | self._said_to) & candidates.is_real & ~candidates.are(speaker)
        self.is_open &= (self.speaker != NOBODY)[:, None]

    def features(self) -> Features:
        return as_rows(self.is_open, self._columns)

    def chances(self) -> np.ndarray:
        """Several may hear, so each candidate is weighed alone."""
        chances = np.zeros(self.is_open.shape)
        chances[self.is_open] = sigmoid(model("hearers").scores(self.features()))
        return chances

    def decode(self, chances: np.ndarray) -> tuple[np.ndarray, list[list[int]]]:
        """For each utterance the one whom "you" means, and all whom it is for."""
        who = self.candidates.who
        is_named = (self._called | self._said_to) & self.is_open
        takes_turn = (self._columns["speaks -1"] + 0.8 * self._columns["speaks +1"]) * self.is_open
        rows, first = np.arange(len(who)), (chances + 3 * is_named + takes_turn).argmax(axis=1)
        has_one = (chances + is_named + takes_turn)[rows, first] >= _LEAST_CHANCE
        hears = (chances > 0.5) | is_named
        hears[rows, first] = False
        addressee = np.where(has_one, who[rows, first], NOBODY)
        hearers = [[] if one == NOBODY else [one] for one in addressee.tolist()]
        for row, other in zip(hears.nonzero()[0].tolist(), who[hears].tolist(), strict=True):
            hearers[row].append(other)
        return addressee, hearers

    def _features(self) -> Columns:
        candidates, said = self.candidates, self.candidates.utterances
        heads, person, is_told = said.discourse.heads, said.person[:-1], said.around == NOBODY
        for step in (-3, -2, -1, 1, 2, 3):
            is_same = shifted(self._conversation, step, NOBODY) == self._conversation
            yield (
                f"speaks {step:+}",
                candidates.are(np.where(is_same, shifted(self.speaker, step), NOBODY)),
            )
        is_named = self._called | self._said_to
        yield "is named", is_named
        yield "another is named", np.any(is_named, axis=1, keepdims=True) & ~is_named
        talked_of = ~is_told & ~said.is_vocative
        is_talked_of = candidates.counts(said.around[talked_of], person[talked_of]) > 0
        yield "is talked of", is_talked_of
        yield "is talked of nearby", candidates.beside(is_talked_of, -1) | candidates.beside(is_talked_of, 1)
        is_there = is_told & (self._presence > _ON_THE_SPOT)
        for name, who, place in (
            ("speaks", self.speaker, said.first),
            ("is called", person[said.is_vocative], heads[said.is_vocative]),
            ("is told of", person[is_told], heads[is_told]),
            ("is there", candidates.meant[:-1][is_there], heads[is_there]),
        ):
            occurrences = Occurrences(candidates, who, place)
            since, until = occurrences.since(said.first), occurrences.until(said.first)
            since = nearness(np.where(since <= (said.first - self._first)[:, None], since, FAR))
            until = nearness(np.where(until < (self._stop - said.first)[:, None], until, FAR))
            yield f"{name} in this talk", np.maximum(since, until) > 0.01
            yield f"{name} before", since
            yield f"{name} after", until
            yield f"{name} on both sides", np.minimum(since, until)
            yield f"{name} nearest", rank(np.maximum(since, until) * ~candidates.are(self.speaker))
        for step in (-1, 1):
            yield (
                f"stranger {step:+}",
                (shifted(self.speaker, step) == NOBODY) & (shifted(said.gap, max(step, 0)) < 50),
            )
