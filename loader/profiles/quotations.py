"""A book's speeches as they are stored: those of the frame and those within tales, numbered through."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ...common.search_keys import is_unspaced
from ..annotation.discourse import Discourse
from ..records.book_facts import Hearers, Quotes
from ..records.mention import NOBODY
from ..records.tokens import Tokens


class Spoken(NamedTuple):
    """The turns of the frame, or those within tales. People are usages, and confidences in hundredths."""

    discourse: Discourse
    speaker: np.ndarray
    confidence: np.ndarray
    hearers: Hearers


def quotations(levels: Sequence[Spoken]) -> tuple[Quotes, Hearers]:
    """The frame comes first. Thoughts have no quotation, and each word counts for its innermost speaker."""
    frame, parts, heard = levels[0].discourse, [], []
    tokens, numbers = frame.text.tokens, _numbers(levels)
    is_word, is_quoted = _words(tokens), np.zeros(len(tokens), bool)
    for (discourse, speaker, confidence, hearers), number in reversed([*zip(levels, numbers, strict=True)]):
        pieces = discourse.pieces[discourse.turn_columns.is_thought[discourse.pieces.turn] == 0]
        turn, first, stop = pieces.turn, pieces.first, pieces.stop
        words, within = np.append(0, np.cumsum(is_word & ~is_quoted)), np.full(len(turn), NOBODY)
        if discourse is not frame:
            # Without the teller's own mark.
            first, within = first + np.isin(first, frame.pieces.first), numbers[0][frame.turn_at[first]]
            is_quoted = np.append(discourse.turn_columns.is_thought == 0, False)[discourse.turn_at]
        parts.append(
            Quotes(
                number[turn], tokens.start[first], tokens.end[stop - 1], discourse.chapter[first],
                words[stop] - words[first], speaker[turn], confidence[turn], within,
            )
        )  # fmt: skip
        heard.append(hearers.replaced(turn=number[hearers.turn]))
    return Quotes.joined(parts).sorted_by("turn"), Hearers.joined(heard).sorted_by("turn")


def _numbers(levels: Sequence[Spoken]) -> list[np.ndarray]:
    """For each level and turn, in the order in which they begin."""
    first = np.concatenate([own.discourse.openings.first for own in levels])
    is_said = np.concatenate([own.discourse.turn_columns.is_thought == 0 for own in levels])
    order, numbers = np.argsort(first, kind="stable"), np.zeros(len(first), int)
    numbers[order] = np.cumsum(is_said[order]) - 1
    return np.split(numbers, np.cumsum([len(own.speaker) for own in levels])[:-1])


def _words(tokens: Tokens) -> np.ndarray:
    is_word = np.array([string[:1].isalnum() for string in tokens.strings], bool).take(tokens.word)
    # The "n't" of "don't" is a token, and no word. But Chinese has no spaces.
    glued = np.flatnonzero(is_word[1:] & is_word[:-1] & (tokens.start[1:] == tokens.end[:-1])) + 1
    strings, at = np.unique(tokens.word[glued], return_inverse=True)
    is_word[glued] = np.array([is_unspaced(tokens.strings[n]) for n in strings.tolist()], bool)[at]
    return is_word
