"""Whom each turn is spoken to. Answers are anchors, as in `resolution`."""

from ..records.mention import NOBODY
from .resolution import PAUSE, Resolution

# Narration longer than this ends a conversation.
_BREAK = 500
# Those who speak within so many turns of each other are in one circle.
_CIRCLE = 4


def addressee_of(resolution: Resolution, number: int) -> int:
    turn, who = resolution.discourse.turns[number], resolution.who_speaks(number)
    if resolution.speaker[number] == NOBODY or turn.is_thought:
        return NOBODY
    candidates = (resolution.named_addressee(turn), *_partners(resolution, number))
    return next((c for c in candidates if resolution.owner[c] not in (who, NOBODY)), NOBODY)


def hearers_of(resolution: Resolution, number: int) -> list[int]:
    """Everyone whom a turn is for: the one it names, or else all who are taking part in the talk."""
    turns, addressee = resolution.discourse.turns, addressee_of(resolution, number)
    if addressee == NOBODY or resolution.named_addressee(turns[number]) != NOBODY:
        return [addressee]
    hearers = {resolution.owner[addressee]: addressee}
    for step in (-1, 1):
        other = number
        while 0 <= other + step < len(turns) and abs(other - number) < _CIRCLE:
            if turns[max(other, other + step)].gap > PAUSE:
                break
            other += step
            if turns[other].tag != NOBODY and not turns[other].is_thought:
                hearers.setdefault(resolution.who_speaks(other), resolution.speaker[other])
    hearers.pop(resolution.who_speaks(number), None)
    return list(hearers.values())


def _partners(resolution: Resolution, number: int) -> list[int]:
    """The nearest other speakers of the same conversation, before and after; the closer first."""
    turns, who = resolution.discourse.turns, resolution.who_speaks(number)
    found = []
    for step in (-1, 1):
        other, distance = number, 0
        while 0 <= other + step < len(turns) and abs(other - number) < _CIRCLE:
            distance += turns[max(other, other + step)].gap + 20
            other += step
            if distance > _BREAK:
                break
            if resolution.who_speaks(other) not in (who, NOBODY) and not turns[other].is_thought:
                found.append((distance + 30 * step, resolution.speaker[other]))
                break
    return [speaker for _, speaker in sorted(found)]
