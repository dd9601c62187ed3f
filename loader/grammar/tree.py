"""Questions about dependency trees, each answered for all tokens at once. -1 stands for no token."""

from collections.abc import Collection
from functools import cached_property

import numpy as np

from ..records.tokens import Feature, Pos, Role, Tokens
from . import words

# No rule follows a chain further than this, so that a malformed tree with a cycle ends too.
LONGEST_CHAIN = 12


class Tree:
    def __init__(self, tokens: Tokens) -> None:
        self.tokens = tokens
        self.head = tokens.head

    def plays(self, *roles: Role) -> np.ndarray:
        return _among(self.tokens.role, roles)

    def tagged(self, *tags: Pos) -> np.ndarray:
        return _among(self.tokens.pos, tags)

    def has(self, features: Feature) -> np.ndarray:
        """Has any of these features."""
        return (self.tokens.features & int(features)) != 0

    def spelled(self, lemmas: Collection[str]) -> np.ndarray:
        table = np.zeros(len(self.tokens.strings), bool)
        table[[self._numbers[lemma] for lemma in lemmas if lemma in self._numbers]] = True
        return table.take(self.tokens.lemma)

    def governs(self, children: np.ndarray) -> np.ndarray:
        """Has a child among these."""
        found = np.zeros(len(self.head), bool)
        found[self.head[np.flatnonzero(children)]] = True
        return found

    def child(self, children: np.ndarray) -> np.ndarray:
        """The last child among these."""
        found = np.full(len(self.head), -1, np.int32)
        numbers = np.flatnonzero(children)
        found[self.head[numbers]] = numbers
        return found

    def climb(self, numbers: np.ndarray, passable: np.ndarray) -> np.ndarray:
        """From each of these tokens, go up for as long as the token is passable."""
        numbers = numbers.copy()
        moving = np.flatnonzero(passable[numbers])
        for _ in range(LONGEST_CHAIN):
            numbers[moving] = self.head[numbers[moving]]
            moving = moving[passable[numbers[moving]]]
        return numbers

    def inherit(self, marked: np.ndarray, heirs: np.ndarray) -> np.ndarray:
        """Spread a mark from heads down to those of their children that are heirs."""
        marked = marked.copy()
        waiting = np.flatnonzero(heirs & ~marked)
        for _ in range(LONGEST_CHAIN):
            reached = marked[self.head[waiting]]
            if not reached.any():
                break
            marked[waiting[reached]] = True
            waiting = waiting[~reached]
        return marked

    def phrase(self, numbers: np.ndarray) -> np.ndarray:
        """The word that holds each one's role: "Ada" for both in "Ada and Hugh" and "Ada, his sister"."""
        return self.climb(numbers, self._shares_role)

    @cached_property
    def verbs(self) -> np.ndarray:
        return self.tagged(Pos.VERB)

    @cached_property
    def sentences(self) -> np.ndarray:
        return self.tokens.sentence_numbers()

    @cached_property
    def relative_pronouns(self) -> np.ndarray:
        return self.has(Feature.RELATIVE) | self.spelled(words.RELATIVE_PRONOUNS)

    @cached_property
    def _shares_role(self) -> np.ndarray:
        # A name part before its head only modifies it: "the Thorne family" is not Thorne.
        after_title = self.plays(Role.NAME_PART) & (self.head < np.arange(len(self.head)))
        beside = self.plays(Role.CONJUNCT, Role.APPOSITION) | after_title
        return beside & ~self.tagged(Pos.VERB, Pos.AUX)[self.head]

    @cached_property
    def _numbers(self) -> dict[str, int]:
        return dict(zip(self.tokens.strings, range(len(self.tokens.strings)), strict=True))


def _among(column: np.ndarray, values: Collection[int]) -> np.ndarray:
    found = np.zeros(len(column), bool)
    for value in values:
        # NumPy would widen the whole column to compare it with an enum.
        found |= column == int(value)
    return found


def join(left: np.ndarray, right: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """All pairs of positions at which the two arrays hold the same value."""
    order = np.argsort(right, kind="stable")
    ordered = right[order]
    first = np.searchsorted(ordered, left, "left")
    counts = np.searchsorted(ordered, left, "right") - first
    lefts = np.repeat(np.arange(len(left)), counts)
    within = np.arange(len(lefts)) - np.repeat(np.cumsum(counts) - counts, counts)
    return lefts, order[first[lefts] + within]
