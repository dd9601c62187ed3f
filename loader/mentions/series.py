"""Which books have a say in the kinds of each other's names.

A short story needs the whole corpus to show what its names are. A novel or a series has evidence enough,
and an unrelated book's would only mislead it: adding one then changes nothing in them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from heapq import nlargest

from msgspec import msgpack

from .book_names import BookNames, Cues

_ENOUGH_TOKENS = 100_000
# Two books are of one series if one has so many of the other's leading names of several words.
_SHARED, _LEADING, _LEAST_MENTIONS = 3, 30, 2
# This keeps the cost linear in the books.
_BOOKS_PER_NAME = 8


class Series:
    def __init__(self) -> None:
        # Packed, since there may be many thousand books.
        self._cues: list[bytes] = []
        self._tokens: list[int] = []
        self._leading: list[list[str]] = []
        self._having: dict[str, list[tuple[int, int]]] = defaultdict(list)

    def add(self, book: BookNames) -> None:
        counts = Counter({key: signs["count"] for key, signs in book.cues.items() if " " in key})
        for key, count in counts.items():
            self._having[key].append((count, len(self._cues)))
        self._leading.append([key for key, count in counts.most_common(_LEADING) if count >= _LEAST_MENTIONS])
        self._cues.append(msgpack.encode(book.cues))
        self._tokens.append(book.tokens)

    def long_ones(self) -> Iterator[tuple[set[int], dict[str, Counter[str]]]]:
        """The books of each, and the signs of their names. Nothing if the corpus is one series."""
        for books in self._all() if len(self._cues) > 1 else ():
            if len(books) < len(self._cues) and sum(self._tokens[book] for book in books) >= _ENOUGH_TOKENS:
                total = defaultdict(Counter)
                for book in sorted(books):
                    for key, signs in msgpack.decode(self._cues[book], type=Cues).items():
                        total[key].update(signs)
                yield books, total

    def _all(self) -> list[set[int]]:
        from networkx.utils import UnionFind

        chief = {key: nlargest(_BOOKS_PER_NAME, found) for key, found in self._having.items()}
        series = UnionFind(range(len(self._cues)))
        for book, leading in enumerate(self._leading):
            shared = Counter(other for key in leading for _, other in chief[key])
            series.union(book, *(other for other, count in shared.items() if count >= _SHARED))
        return sorted(series.to_sets(), key=min)
