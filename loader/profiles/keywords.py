"""The words that each character says far more than the book's other speakers do."""

from typing import NamedTuple

import numpy as np

from ..annotation.annotation import Annotation
from ..records.mention import NOBODY
from ..records.tokens import Pos
from .keyness import keyness
from .plain_words import PlainWords

# The keyness that chance gives one time in a hundred.
_LEAST_KEYNESS = 2.6
# A keyword must occur in this many of the character's speeches.
_FEWEST = 4
_SURE_SPEAKER = 0.85
# With many uses, even a slight preference is beyond chance, and marks nobody.
_LEAST_RATIO = 1.6


class Keywords(NamedTuple):
    """A row for each time that such a word is said."""

    turn: np.ndarray
    token: np.ndarray
    # The expected count of the word for this speaker, divided by its observed count.
    expected: np.ndarray


def find_keywords(annotation: Annotation, plain: PlainWords) -> Keywords:
    discourse, speakers = annotation.discourse, annotation.speakers
    is_said = discourse.turn_columns.is_thought == 0
    is_sure = np.append(
        is_said & (speakers.confidence >= _SURE_SPEAKER) & (speakers.speaker != NOBODY), False
    )
    is_telling = discourse.tree.tagged(Pos.NOUN, Pos.ADJ, Pos.VERB, Pos.ADV, Pos.INTJ) & (plain.at != NOBODY)
    is_telling &= ~plain.among(discourse.language.describing.everyday_words)
    token = np.flatnonzero(is_telling & is_sure[discourse.turn_at] & ~discourse.is_retold)
    turn, word = discourse.turn_at[token], plain.at[token]
    speaker = speakers.speaker[turn].astype(np.int64)
    _, row, seen = np.unique(speaker * len(plain.words) + word, return_inverse=True, return_counts=True)
    share = np.bincount(speaker)[speaker] / max(len(token), 1)
    expected = share * np.bincount(word)[word]
    # A main speaker makes up much of the reference counts too, so their threshold is lower.
    is_keyword = keyness(seen[row], expected) >= _LEAST_KEYNESS * np.sqrt(1 - share).clip(0.5)
    is_keyword &= seen[row] >= _LEAST_RATIO * expected
    # A word that is repeated in only one speech is its topic, not a habit.
    turns = np.bincount(row[np.unique(row * len(discourse.turns) + turn, return_index=True)[1]])
    kept = is_keyword & (turns[row] >= _FEWEST)
    return Keywords(turn[kept], token[kept], (expected / seen[row])[kept])
