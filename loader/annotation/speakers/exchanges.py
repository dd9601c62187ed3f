"""Who speaks and who hears, in a book whose speeches are brought in by a formula.

What the formula leaves out follows from the exchange: an answer goes back to whoever spoke last.
"""

from collections.abc import Iterator
from typing import NamedTuple

from ...records.mention import NOBODY
from ..quotes.turns import Turn
from .utterances import Utterances

# In tokens of narration: so much ends an exchange.
_BREAK = 60
# About how often the speaker is right, when the formula names them and when they are inferred.
_NAMED_CHANCE, _INFERRED_CHANCE = 0.95, 0.75


class _Previous(NamedTuple):
    """The speech before."""

    speaker: int = NOBODY
    hearer: int = NOBODY
    answers: bool = False
    asks: bool = False


def follow_exchanges(said: Utterances) -> Iterator[tuple[int, float, int]]:
    """For each utterance: its speaker, the chance of that, and its hearer."""
    turns, words, person, last = (
        said.discourse.turns,
        said.discourse.text.word,
        said.person.tolist(),
        _Previous(),
    )
    for number, first in enumerate(said.of_turn.searchsorted(range(len(said))).tolist()):
        turn, stop = turns[first], said.stop[number]
        last = _Previous() if said.gap[number] > _BREAK else last
        hearer = person[turn.said_to if turn.whom != NOBODY else next(iter(turn.vocatives), NOBODY)]
        is_given = said.is_known[number] or turn.subject != NOBODY
        speaker = int(said.tagged[number]) if is_given else _inferred(turn, hearer, last)
        if hearer == turn.whom == NOBODY and (speaker != NOBODY or turn.verb != NOBODY):
            hearer = last.hearer if speaker == last.speaker != NOBODY else last.speaker
        hearer = NOBODY if hearer == speaker else hearer
        last = _Previous(speaker, hearer, turn.answers, not {"？", "?"}.isdisjoint(words[stop - 2 : stop]))
        if turn.is_thought:
            # Nobody hears it, and it is still the thinker's turn.
            last, hearer = _Previous(hearer, speaker), NOBODY
        yield speaker, (_NAMED_CHANCE if is_given else _INFERRED_CHANCE) * (speaker != NOBODY), hearer


def _inferred(turn: Turn, hearer: int, last: _Previous) -> int:
    if hearer != NOBODY and hearer in (last.speaker, last.hearer):
        return last.hearer if hearer == last.speaker else last.speaker
    if turn.verb == NOBODY:
        return last.hearer if last.asks else NOBODY
    goes_on = turn.goes_on and not turn.answers and not last.answers
    return last.speaker if goes_on else last.hearer
