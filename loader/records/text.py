"""A parsed document, laid out for rules that walk it word by word."""

from functools import cached_property

import numpy as np

from .tidying import tidy
from .tokens import Tokens


class Text:
    def __init__(self, source: str, tokens: Tokens) -> None:
        self.source, self.tokens = source, tokens
        # One empty word at the end, so that a rule may look one step past either edge.
        strings = np.array([*tokens.strings, ""], object)
        self.word: list[str] = strings.take(np.append(tokens.word, -1)).tolist()
        self.lemma: list[str] = strings.take(np.append(tokens.lemma, -1)).tolist()
        # A memoryview gives plain integers, several times faster than an array does.
        self.start, self.end, self.head = _view(tokens.start), _view(tokens.end), _view(tokens.head)
        self.pos, self.role, self.features = _view(tokens.pos), _view(tokens.role), _view(tokens.features)
        self.opens, self.guess = _view(tokens.opens, 2), _view(tokens.guess)
        self.sentence = _view(tokens.sentence_numbers(), -1)
        self.paragraph = _view(tokens.paragraph_numbers(), -1)

    def __len__(self) -> int:
        return len(self.tokens)

    def written(self, first: int, stop: int) -> str:
        return tidy(self.source[self.start[first] : self.end[stop - 1]])

    def glued(self, token: int) -> bool:
        """Whether nothing parts this token from the one before, but for a line end after a hyphen."""
        end, start = self.end[token - 1], self.start[token]
        if start <= end or self.source[end:start] == " ":
            return start == end
        return tidy(self.source[max(end - 2, 0) : start + 1])[-2:-1] == self.word[token - 1][-1:]

    def head_of(self, first: int, stop: int) -> int:
        """The last token of a span that hangs outside it."""
        for i in reversed(range(first, stop)):
            head = self.head[i]
            if (head == i or not first <= head < stop) and self.word[i][0].isalpha():
                return i
        return stop - 1

    def where(self, strings: np.ndarray) -> list[int]:
        """The tokens whose word is marked in a mask over `tokens.strings`."""
        return np.flatnonzero(strings.take(self.tokens.word)).tolist()

    @cached_property
    def frequency(self) -> dict[str, int]:
        counts = np.bincount(self.tokens.word, minlength=len(self.tokens.strings))
        return dict(zip(self.tokens.strings, counts.tolist(), strict=True))


def _view(column: np.ndarray, past_the_edge: int = 0) -> memoryview:
    return np.append(column, column.dtype.type(past_the_edge)).data
