"""Who is uppermost in the reader's mind, so that "he" or "she" needs no name."""

from collections import deque
from collections.abc import Container

from ..records.mention import NOBODY, Gender

_REMEMBERED = 10
_FADE_PER_SENTENCE = 0.55
_FAINTEST = 0.02
_UNKNOWN_GENDER_WEIGHT = 0.5
# How far the best candidate must lead the next for the antecedent to count as clear.
CLEAR_LEAD = 2.0


class Salience:
    def __init__(self) -> None:
        self.recent: dict[int, deque[tuple[int, int, float, int]]] = {
            gender: deque(maxlen=_REMEMBERED) for gender in (Gender.MALE, Gender.FEMALE)
        }

    def note(self, who: int, anchor: int, gender: int, weight: float, time: int) -> None:
        if gender:
            self.recent[gender].append((who, anchor, weight, time))
        else:
            for recent in self.recent.values():
                recent.append((who, anchor, weight * _UNKNOWN_GENDER_WEIGHT, time))

    def best(self, gender: int, time: int, excluded: Container[int], lead: float = CLEAR_LEAD) -> int:
        """The anchor of the most salient person, if clearly ahead."""
        scores: dict[int, float] = {}
        anchors: dict[int, int] = {}
        for who, anchor, weight, then in self.recent[gender]:
            if who not in excluded:
                scores[who] = scores.get(who, 0) + weight * _FADE_PER_SENTENCE ** (time - then)
                anchors[who] = anchor
        if not scores:
            return NOBODY
        first = max(scores, key=scores.__getitem__)
        top = scores.pop(first)
        return anchors[first] if top >= max(_FAINTEST, lead * max(scores.values(), default=0)) else NOBODY

    def clear(self) -> None:
        for recent in self.recent.values():
            recent.clear()
