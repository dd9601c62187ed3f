"""Tales: long speeches in which the teller quotes others, with tags as in narration."""

from itertools import groupby
from typing import NamedTuple

import numpy as np

from ..records.mention import NOBODY
from .discourse import Discourse
from .quotes.quotes import Speech, retold_spans

# In tokens.
_SHORTEST = 120
_FEWEST_SPEECHES = 2
_ENDINGS = frozenset(",.!?;—-…")


class Tales(NamedTuple):
    # The text with only the speeches within tales, so that the teller's own words are its narration.
    discourse: Discourse
    # For each token, whether it is in a tale.
    holds: np.ndarray


def find_tales(frame: Discourse) -> Tales:
    holds, speeches, pieces = np.zeros(len(frame.text), bool), [], frame.pieces
    if frame.stage or frame.lead_ins:
        return Tales(frame.with_speeches([]), holds)
    quoted = np.append(0, np.cumsum(frame.is_retold))
    utterance = np.cumsum(frame.turn_columns.continues == 0)[pieces.turn]
    lengths = np.bincount(utterance, pieces.stop - pieces.first)
    quotes = np.bincount(utterance, quoted[pieces.stop] - quoted[pieces.first]) > 0
    chosen = np.flatnonzero(
        (quotes & (lengths >= _SHORTEST))[utterance] & (frame.turn_columns.is_thought[pieces.turn] == 0)
    )
    for _, rows in groupby(chosen.tolist(), utterance.__getitem__):
        outer = [Speech(pieces.first[row], pieces.stop[row], pieces.paragraph[row]) for row in rows]
        inner = [own for speech in outer for own in _speeches_within(frame, speech)]
        if len(inner) >= _FEWEST_SPEECHES and any(_is_tagged(frame, own) for own in inner):
            speeches += inner
            for speech in outer:
                holds[speech.first : speech.stop] = True
    return Tales(frame.with_speeches(speeches), holds)


def _speeches_within(frame: Discourse, outer: Speech) -> list[Speech]:
    """Each takes in the teller's marks that touch it. Titles and mere phrases have no punctuation."""
    word, found = frame.text.word, []
    for first, stop in retold_spans(frame.text, outer):
        if not _ENDINGS.isdisjoint("".join(word[max(stop - 3, first) : stop])):
            runs_on = stop == outer.stop and word[stop - 1][-1] in _ENDINGS
            first = outer.first if first <= outer.first + 1 else first
            is_last = stop + 1 == outer.stop and not word[stop].isalnum()
            found.append(Speech(int(first), int(stop + is_last), int(outer.paragraph), runs_on))
    return found


def _is_tagged(frame: Discourse, speech: Speech) -> bool:
    first, stop = frame.bounds[speech.paragraph : speech.paragraph + 2]
    tags = frame.tags.following(speech.stop, stop), frame.tags.leading(first, speech.first)
    verbs = (frame.text.lemma[tag.verb] for tag in tags if tag and tag.subject != NOBODY)
    return not frame.language.speech_verbs.isdisjoint(verbs)
