"""The words that may stand in a description, in their dictionary forms."""

from collections.abc import Set
from typing import NamedTuple

import numpy as np

from ..dialogue.discourse import Discourse
from ..records.mention import NOBODY, Form
from ..records.tokens import Pos


class PlainWords(NamedTuple):
    words: list[str]
    # For each token its word, or NOBODY if it is punctuation, part of a name or half of a compound.
    at: np.ndarray

    def among(self, listed: Set[str]) -> np.ndarray:
        return np.array([word in listed for word in self.words] + [False])[self.at]


def plain_words(discourse: Discourse) -> PlainWords:
    tokens, adjective_form = discourse.text.tokens, discourse.language.describing.adjective_form
    is_plain = np.array(
        [word.isalpha() and (len(word) > 1 or not word.isascii()) for word in tokens.strings], bool
    )[tokens.word]
    # Half of "good-natured" says something else than the whole.
    is_hyphen = np.array([word == "-" for word in tokens.strings], bool)[tokens.word]
    is_plain &= ~np.roll(is_hyphen, 1) & ~np.roll(is_hyphen, -1)
    for mention in discourse.mentions:
        if mention.form == Form.NAME:
            is_plain[mention.first : mention.stop] = False
    codes, at = np.unique(
        (2 * tokens.lemma + discourse.tree.tagged(Pos.ADJ, Pos.DET))[is_plain], return_inverse=True
    )
    numbers: dict[str, int] = {}
    lemmas = ((tokens.strings[code // 2].lower(), code % 2) for code in codes.tolist())
    words = (adjective_form(lemma) if is_adjective else lemma for lemma, is_adjective in lemmas)
    found = np.full(len(tokens), NOBODY)
    found[is_plain] = np.array([numbers.setdefault(word, len(numbers)) for word in words], int)[at]
    return PlainWords(list(numbers), found)
