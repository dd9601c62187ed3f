"""The words that each character says far more than the book's other speakers do."""

from typing import NamedTuple

import numpy as np

from ..characters.annotation import Annotation
from ..records.mention import NOBODY
from ..records.tokens import Pos
from .keyness import keyness
from .plain_words import PlainWords

# A chance of one in a hundred.
_MARKED = 2.6
_FEWEST = 4
_SURE_SPEAKER = 0.85


class Marks(NamedTuple):
    """A row for each time that such a word is said."""

    turn: np.ndarray
    token: np.ndarray
    # The uses that others' speech would lead one to expect, for each use that there is.
    expected: np.ndarray


def find_speech_marks(annotation: Annotation, plain: PlainWords) -> Marks:
    discourse, speakers = annotation.discourse, annotation.speakers
    turn_at = np.full(len(plain.at), NOBODY)
    for number, turn in enumerate(discourse.turns):
        if not turn.is_thought and speakers.confidence[number] >= _SURE_SPEAKER:
            for speech in turn.speeches:
                turn_at[speech.first : speech.stop] = number
    is_telling = discourse.tree.tagged(Pos.NOUN, Pos.ADJ, Pos.VERB, Pos.ADV, Pos.INTJ) & (plain.at != NOBODY)
    token = np.flatnonzero(is_telling & (turn_at != NOBODY) & ~discourse.is_retold)
    token = token[speakers.speaker[turn_at[token]] != NOBODY]
    turn, word = turn_at[token], plain.at[token]
    speaker = speakers.speaker[turn].astype(np.int64)
    _, row, seen = np.unique(speaker * len(plain.words) + word, return_inverse=True, return_counts=True)
    share = np.bincount(speaker)[speaker] / max(len(token), 1)
    expected = share * np.bincount(word)[word]
    # Who says much of everything sets the standard too.
    is_marked = keyness(seen[row], expected) >= _MARKED * np.sqrt(1 - share).clip(0.5)
    # A word that fills one speech is its subject, and no habit.
    turns = np.bincount(row[np.unique(row * len(discourse.turns) + turn, return_index=True)[1]])
    kept = is_marked & (turns[row] >= _FEWEST)
    return Marks(turn[kept], token[kept], (expected / seen[row])[kept])
