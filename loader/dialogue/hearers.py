"""Whom each utterance is spoken to."""

import numpy as np

from ..records.mention import NOBODY
from .utterances import Utterances

# In tokens of narration: so much ends the taking of turns, and so much a conversation.
_PAUSE, _BREAK = 120, 500
# Those who speak within so many utterances of each other are in one circle.
_CIRCLE = 4


def find_audience(said: Utterances, speaker: np.ndarray) -> tuple[np.ndarray, list[list[int]]]:
    """For each utterance its addressee, and all whom it is for: those it names, or else its circle."""
    named = _named(said, speaker)
    heard = np.where(said.is_thought | said.is_aside, NOBODY, speaker).tolist()
    gaps, hearers = said.gap.tolist(), []
    for number, who in enumerate(heard):
        hearers.append([] if who == NOBODY else named.get(number) or _circle(number, heard, gaps))
    return np.array([own[0] if own else NOBODY for own in hearers], int), hearers


def _named(said: Utterances, speaker: np.ndarray) -> dict[int, list[int]]:
    calls = np.flatnonzero(said.is_vocative)[::-1]
    rows = np.concatenate([said.around[calls], np.arange(len(said))])
    people = said.person[np.concatenate([calls, said.said_to])]
    is_other = (people != NOBODY) & (people != speaker[rows])
    named: dict[int, list[int]] = {}
    for row, who in dict.fromkeys(zip(rows[is_other].tolist(), people[is_other].tolist(), strict=True)):
        named.setdefault(row, []).append(who)
    return named


def _circle(number: int, speakers: list[int], gaps: list[int]) -> list[int]:
    """The other speakers of the same conversation, the closest first."""
    found = []
    for step in (-1, 1):
        other, distance = number, 0
        while 0 <= other + step < len(speakers) and abs(other - number) < _CIRCLE:
            distance += gaps[max(other, other + step)] + 20
            other += step
            if distance > _BREAK:
                break
            if speakers[other] not in (speakers[number], NOBODY):
                found.append((distance + 30 * step, speakers[other]))
    found.sort()
    return list(dict.fromkeys(who for n, (distance, who) in enumerate(found) if not n or distance < _PAUSE))
