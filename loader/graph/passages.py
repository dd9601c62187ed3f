"""The passages that the graph quotes."""

from bisect import bisect_right
from itertools import groupby

import numpy as np

from ..build import Edition
from ..parsing.cleanup import tidy


class Quoter:
    """Hands out passage ids, then reads each book once for their words."""

    def __init__(self, edition: Edition) -> None:
        self.edition = edition
        self.ids: dict[tuple[int, int, int], str] = {}

    def cite(self, places: np.ndarray) -> list[str]:
        """For rows of start, end and book."""
        books, ids = self.edition.build.books, self.ids
        return [
            ids.setdefault((book, start, end), f"passage:{books[book].key[:12]}:{start}-{end}")
            for start, end, book in places.tolist()
        ]

    def passages(self) -> list[dict]:
        rows = []
        for number, places in groupby(sorted(self.ids), lambda place: place[0]):
            book, text = self.edition.build.books[number], self.edition.document(number).text
            starts = self.edition.ledger.chapter_starts[number]
            for place in places:
                _, start, end = place
                chapter = max(bisect_right(starts, start), 1)
                rows.append(
                    {
                        "id": self.ids[place],
                        "text": tidy(text[start:end]) + "…" * text[end - 1].isalnum(),
                        "document": book.name,
                        "chapter": chapter,
                        "chapter_title": book.chapters[chapter - 1] if book.chapters else "",
                        "start": start,
                        "end": end,
                    }
                )
        return rows
