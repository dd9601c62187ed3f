"""spaCy's tokens as arrays. Its tokenizer sees each distinct string between spaces only once."""

from collections import defaultdict
from collections.abc import Hashable, Iterable
from itertools import count, islice
from typing import Any, NamedTuple

import numpy as np
from spacy.attrs import IDX, IS_LOWER, IS_SPACE, IS_STOP, IS_TITLE, LENGTH, NORM, ORTH

_WORD = np.dtype(
    [("orth", "u8"), ("norm", "u8"), ("length", "i4"), ("is_title", "?"), ("is_lower", "?"), ("is_stop", "?")]
)
_ATTRIBUTES = [ORTH, NORM, LENGTH, IS_TITLE, IS_LOWER, IS_STOP]


class Tokenised(NamedTuple):
    """`offset` counts in the paragraphs joined by spaces, and `sizes` gives each paragraph's tokens."""

    word: np.ndarray
    offset: np.ndarray
    spaced: np.ndarray
    sizes: np.ndarray


class Tokeniser:
    def __init__(self, nlp: Any) -> None:
        self.vocab, self._tokenizer = nlp.vocab, nlp.tokenizer
        self.words = np.zeros(0, _WORD)
        self._word_numbers, self._string_numbers = (defaultdict(count().__next__) for _ in range(2))
        # Each string's tokens run from its bound to the next one.
        self._bounds, self._widths = np.zeros(1, np.int64), np.zeros(0, np.int64)
        self._word, self._offset = np.zeros(0, np.int64), np.zeros(0, np.int64)

    def tokenise(self, paragraphs: list[str]) -> Tokenised:
        """The paragraphs are tidy: single spaces are their only white space."""
        strings = _numbered(" ".join(paragraphs).split(" "), self._string_numbers)
        if new := list(islice(self._string_numbers, len(self._widths), None)):
            self._learn(new)
        first, widths = self._bounds[strings], self._widths[strings]
        counts = self._bounds[strings + 1] - first
        ends = np.cumsum(counts)
        tokens = np.arange(ends[-1]) + np.repeat(first - (ends - counts), counts)
        offset = self._offset[tokens] + np.repeat(np.cumsum(widths) - widths, counts)
        stops = np.searchsorted(offset, np.cumsum([len(paragraph) + 1 for paragraph in paragraphs]))
        spaced = np.zeros(len(tokens), bool)
        spaced[ends - 1], spaced[stops - 1] = True, False
        return Tokenised(self._word[tokens], offset, spaced, np.diff(stops, prepend=0))

    def _learn(self, strings: list[str]) -> None:
        # Line ends, since a rule of spaCy's may join words across a space.
        rows = self._tokenizer("\n".join(strings)).to_array([IS_SPACE, IDX, *_ATTRIBUTES]).reshape(-1, 8)
        rows = rows[rows[:, 0] == 0]
        offset, rows = rows[:, 1].astype(np.int64), rows[:, 2:]
        widths = np.fromiter(map(len, strings), np.int64) + 1
        ends = np.cumsum(widths)
        bounds = np.searchsorted(offset, ends)
        offset -= np.repeat(ends - widths, np.diff(bounds, prepend=0))

        word = _numbered(zip(*rows[:, :2].T.tolist(), strict=True), self._word_numbers)
        distinct, firsts = np.unique(word, return_index=True)
        new = np.rec.fromarrays(rows[firsts[distinct >= len(self.words)]].T, _WORD)
        self.words = np.append(self.words, new)
        self._bounds = np.append(self._bounds, len(self._word) + bounds)
        self._widths = np.append(self._widths, widths)
        self._word, self._offset = np.append(self._word, word), np.append(self._offset, offset)


def _numbered(keys: Iterable[Hashable], numbers: dict) -> np.ndarray:
    return np.fromiter(map(numbers.__getitem__, keys), np.int64)
