"""The books as corrections read them: the spots to anchor to, and the usage that each mention has by now."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ..records.book_facts import BookMentions, MentionRows
from ..records.corpus_facts import CorpusFacts
from ..records.document import Document
from ..records.mention import Form

# Where a mention starts and ends, and how it is written.
Span = tuple[int, int, str]


class Spot(NamedTuple):
    start: int
    end: int
    # The usage that the load gave a name, the number of a speech, or the chapter of a paragraph.
    owner: int = 0


class Books:
    def __init__(
        self,
        names: Sequence[str],
        facts: CorpusFacts,
        document: Callable[[int], Document],
        mentions: Callable[[int], BookMentions],
        spans: Callable[[int], list[Span]],
    ) -> None:
        """`mentions` are as the load left them. `spans` are all, even those that it gave to nobody."""
        self.names, self.facts = names, facts
        self.document, self.mentions, self.spans = (
            lru_cache(4)(document),
            lru_cache(4)(mentions),
            lru_cache(2)(spans),
        )
        self._changed: dict[int, MentionRows] = {}
        # By book and start, the new usage of each mention that was given one.
        self._given: dict[tuple[int, int], int] = {}

    def of_usage(self, usage: int) -> int:
        return self.facts.book_of(self.facts.usages[usage])

    def chapter_count(self, book: int) -> int:
        return len(self.facts.chapter_starts[book]) or 1

    def paragraphs(self, book: int) -> list[Spot]:
        paragraphs = self.document(book).paragraphs
        return [Spot(start, end, self.chapter_at(book, start)) for start, end in paragraphs]

    def chapter_at(self, book: int, offset: int) -> int:
        return max(bisect_right(self.facts.chapter_starts[book], offset), 1)

    def chapter_span(self, book: int, chapter: int) -> tuple[int, int]:
        paragraphs = self.document(book).paragraphs
        first, stop = (
            bisect_left(paragraphs, number, key=lambda own: self.chapter_at(book, own[0]))
            for number in (chapter, chapter + 1)
        )
        return (paragraphs[first][0], paragraphs[stop - 1][1]) if first < stop else (0, 0)

    def wordings(self, book: int, words: str) -> list[Spot]:
        """Each place that has these words, however they are wrapped and punctuated."""
        if not (parts := re.findall(r"[^\W_]+", words)):
            return []
        text, lead = self.document(book).text, words.index(parts[0])
        trail = len(words) - words.rindex(parts[-1]) - len(parts[-1])
        found = re.finditer(
            r"[\W_]+".join(map(re.escape, parts)) + rf"[\W_]{{0,{trail}}}", text, re.IGNORECASE
        )

        def with_lead(start: int) -> int:
            before = text[max(start - lead, 0) : start]
            return start - len(re.split(r"[^\W_]", before)[-1])

        return [Spot(with_lead(own.start()), own.end()) for own in found]

    def speeches(self, book: int) -> list[Spot]:
        """The first piece of each."""
        quotes = self.mentions(book).quotes
        firsts = quotes[quotes.group_starts("turn")].rows("start", "end")
        return [Spot(start, end, number) for number, (start, end) in enumerate(firsts, 1)]

    def named(self, book: int, usages: Sequence[int]) -> list[Spot]:
        """Where the load found these usages' names."""
        rows, spots = self._loaded(book), []
        for own in (rows[rows.usage == usage] for usage in usages):
            # Not all tables tell a name from what was traced to it.
            is_name = own.is_own == 1 if own.is_own.any() else own.form != Form.PRONOUN
            spots += map(Spot._make, (own[is_name] if is_name.any() else own).rows("start", "end", "usage"))
        return sorted(spots)

    def usage_at(self, book: int, start: int, loaded: int) -> int:
        return self._given.get((book, start), loaded)

    def rows(self, book: int) -> MentionRows:
        """With usages numbered as in the corpus."""
        return self._changed[book] if book in self._changed else self._loaded(book)

    def give(self, book: int, chosen: np.ndarray, usage: int) -> None:
        rows = self.rows(book)
        self._changed[book] = rows.replaced(usage=np.where(chosen, usage, rows.usage))
        self._given |= {(book, start): usage for start in rows.start[chosen].tolist()}

    def moved(self, book: int) -> MentionRows:
        rows = self._changed.get(book)
        return MentionRows.of([]) if rows is None else rows[rows.usage != self._loaded(book).usage]

    def _loaded(self, book: int) -> MentionRows:
        return self.mentions(book).rows.shifted(usage=self.facts.first_usage[book])
