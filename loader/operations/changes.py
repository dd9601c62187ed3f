"""What changed hands in a book when it was decided again."""

from collections.abc import Iterator

import numpy as np

from ..builds.results import Results
from ..graph.passages.context import opening_words
from ..records.mention import NOBODY, Form


class Changes:
    def __init__(self, before: Results, after: Results, book: int) -> None:
        self.after, self.book = after, book
        (self._was, old), (self._now, new) = (self._owners(results) for results in (before, after))
        self.quotes, self.pronouns = _differing(self._was, self._now), _differing(old, new)

    def speeches(self) -> Iterator[dict]:
        after, found = self.after, self.after.book_mentions(self.book).quotes
        names, document = [*after.catalogue.names, None], after.corrector.books.document(self.book)
        for turn, chapter, start, end in found[found.group_starts("turn")].rows(
            "turn", "chapter", "start", "end"
        ):
            if (was := self._was.get(start, now := self._now[start])) != now:
                yield {
                    "document": after.build.books[self.book].name, "quote": turn + 1, "chapter": chapter,
                    "start": start, "words": opening_words(document, start, end),
                    "was": names[was], "now": names[now],
                }  # fmt: skip

    def _owners(self, results: Results) -> list[dict[int, int]]:
        """By where each speech starts, and each pronoun: who has its usage in the later cast."""
        found, characters = results.book_mentions(self.book), self.after.catalogue.of_usages(self.book)
        quotes = found.quotes[found.quotes.group_starts("turn")]
        rows = found.rows[found.rows.form == Form.PRONOUN]
        # The earlier cast may have had more of the usages that are only there to count a speech against.
        return [
            dict(
                zip(
                    starts.tolist(), characters[np.minimum(usages, len(characters) - 1)].tolist(), strict=True
                )
            )
            for starts, usages in ((quotes.start, quotes.speaker), (rows.start, rows.usage))
        ]


def _differing(old: dict[int, int], new: dict[int, int]) -> int:
    return sum(old.get(start, NOBODY) != new.get(start, NOBODY) for start in old.keys() | new.keys())
