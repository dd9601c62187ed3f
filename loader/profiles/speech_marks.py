"""The words that each character says far more than the book's other speakers do."""

from typing import NamedTuple

import numpy as np

from ..characters.annotation import Annotation
from ..records.mention import NOBODY, Form
from ..records.tokens import Pos
from .keyness import keyness

# A chance of one in a hundred.
_MARKED = 2.6
_FEWEST = 4
_SURE_SPEAKER = 0.6


class Marks(NamedTuple):
    """A row for each time that such a word is said."""

    turn: np.ndarray
    token: np.ndarray
    # The uses that others' speech would lead one to expect, for each use that there is.
    expected: np.ndarray


def find_speech_marks(annotation: Annotation) -> Marks:
    discourse, speakers, tokens = annotation.discourse, annotation.speakers, annotation.discourse.text.tokens
    turn_at, is_name = np.full(len(tokens), NOBODY), np.zeros(len(tokens), bool)
    for number, turn in enumerate(discourse.turns):
        if not turn.is_thought and speakers.confidence[number] >= _SURE_SPEAKER:
            for speech in turn.speeches:
                turn_at[speech.first : speech.stop] = number
    for mention in discourse.mentions:
        if mention.form == Form.NAME:
            is_name[mention.first : mention.stop] = True
    is_word = np.array([word.isalpha() for word in tokens.strings], bool)[tokens.word]
    is_telling = discourse.tree.tagged(Pos.NOUN, Pos.ADJ, Pos.VERB, Pos.ADV, Pos.INTJ) & is_word & ~is_name
    token = np.flatnonzero(is_telling & (turn_at != NOBODY) & ~discourse.is_retold)
    token = token[speakers.speaker[turn_at[token]] != NOBODY]
    speaker, lemma = speakers.speaker[turn_at[token]].astype(np.int64), tokens.lemma[token]
    _, row, seen = np.unique(speaker * len(tokens.strings) + lemma, return_inverse=True, return_counts=True)
    expected = np.bincount(speaker)[speaker] * np.bincount(lemma)[lemma] / max(len(token), 1)
    # A word that fills one speech is its subject, and no habit.
    turns = np.bincount(np.unique(row.astype(np.int64) * len(discourse.turns) + turn_at[token]) // max(len(discourse.turns), 1))
    kept = (keyness(seen[row], expected) >= _MARKED) & (turns[row] >= _FEWEST)
    return Marks(turn_at[token[kept]], token[kept], (expected / seen[row])[kept])
