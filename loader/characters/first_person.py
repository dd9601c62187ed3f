"""Which paragraphs are told by someone who is in the story."""

import numpy as np

from ..dialogue.discourse import Discourse
from ..records.mention import NOBODY
from ..records.tokens import Feature, Role
from .stretches import best_states, runs

# Tokens of narration for each "I", beyond which a passage looks like the third person.
_SPARSEST = 130
# An "I" that does nothing in the past may be an author's: "I need not say", "my readers".
_COMMENT = 0.5
_OWN_TAG, _OTHERS_TAG = 3.0, 0.1
_CHANGE, _CHANGE_AT_CHAPTER = 12.0, 6.0
# Shares of the narration. Above the first, all of it is a teller's; below the second, a passage in the first
# person is a letter or a thought, unless its "I" talks with people.
_WHOLE_BOOK, _MUCH = 0.6, 0.25
_FEWEST_TAGS, _TAGS_FOR_ONE_OWN = 4, 8


class FirstPerson:
    """Where a book says "I" outside speech."""

    def __init__(self, discourse: Discourse) -> None:
        self.discourse = discourse
        self.size = len(discourse.bounds) - 1
        # For each mention.
        self.paragraph = np.searchsorted(discourse.bounds, discourse.heads, "right") - 1
        says_i = np.array([mention.person == 1 for mention in discourse.mentions], bool)
        self.is_narrated = discourse.turn_of == NOBODY
        self.mentions = np.flatnonzero(says_i & self.is_narrated)
        # For each turn.
        self.tags = np.array([turn.tag for turn in discourse.turns], int)
        self.is_own_turn = np.append(says_i & self.is_narrated, False)[self.tags]
        # For each paragraph.
        self.count = self.by_paragraph(self.mentions)
        self.opens_chapter = np.diff(discourse.chapter[discourse.bounds[:-1]], prepend=0) > 0

    def by_paragraph(self, mentions: np.ndarray, weights: np.ndarray | None = None) -> np.ndarray:
        return np.bincount(self.paragraph[mentions], weights, self.size).astype(float)

    def costs(self, change: float, at_chapter: float) -> np.ndarray:
        costs = np.append(np.where(self.opens_chapter, at_chapter, change), 0)
        costs[0] = 0
        return costs

    def told(self) -> np.ndarray:
        """For each paragraph, whether it belongs to a tale in the first person."""
        length = self._narration()
        own = self.by_paragraph(self.tags[self.is_own_turn])
        others = self.by_paragraph(self.tags[~self.is_own_turn & (self.tags != NOBODY)])
        # The root keeps one paragraph of thoughts from outweighing pages.
        weight = self.by_paragraph(self.mentions, self._weights())
        weight = np.minimum(weight, np.sqrt(3 * weight))
        score = weight + _OWN_TAG * own - _OTHERS_TAG * others - length / _SPARSEST
        told = best_states(np.array([0 * score, score]), self.costs(_CHANGE, _CHANGE_AT_CHAPTER)) == 1
        share = length[told].sum() / max(length.sum(), 1)
        if share > _WHOLE_BOOK:
            return np.ones(self.size, bool)
        for run in runs(told) if share < _MUCH else ():
            told[run] &= own[run].sum() >= max(_FEWEST_TAGS, others[run].sum() / _TAGS_FOR_ONE_OWN)
        return told

    def _narration(self) -> np.ndarray:
        """How many tokens of each paragraph are not speech."""
        speeches = [speech for turn in self.discourse.turns for speech in turn.speeches]
        paragraphs = np.array([speech.paragraph for speech in speeches], int)
        spoken = np.bincount(paragraphs, [speech.stop - speech.first for speech in speeches], self.size)
        return np.maximum(np.diff(self.discourse.bounds) - spoken, 0)

    def _weights(self) -> np.ndarray:
        tokens = self.discourse.text.tokens
        is_past = tokens.features & Feature.PAST > 0
        # The tense is the auxiliary's, if there is one: "I have said", "I did not go".
        auxiliaries = np.flatnonzero(tokens.role == Role.AUXILIARY)[::-1]
        is_past[tokens.head[auxiliaries]] = is_past[auxiliaries]
        return np.where(is_past[tokens.head[self.discourse.heads[self.mentions]]], 1, _COMMENT)
