"""A corpus's tables, kept in memory between calls until its graph changes."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache

import numpy as np

from ....common.errors import CastgraphError
from ....cypher.corpora import find_corpus
from ....cypher.database import connect
from ....cypher.read.books import choose_books
from ....cypher.read.names import find_character
from ...builds.build import build_of, parsed_tables
from ...builds.results import Results
from ...builds.views import BookView
from ...graph.passages.context import with_context
from ...graph.passages.marked import Marker, Span
from ...graph.tables.relations import Relative, relatives
from ...mentions.book_names import Mentions
from ...records.mention import Form
from ...records.tokens import Tokens
from ..publishing import refuse_in_place

_BOOKS_KEPT = 16
_turn = threading.RLock()
_last: dict[str, "OpenCorpus"] = {}


class OpenCorpus:
    def __init__(self, properties: dict) -> None:
        self.name, self.revision = properties["corpus"], properties["revision"]
        self.results = Results(self.name, build_of(properties))
        refuse_in_place(self.results)
        self.cast, self.books = self.results.cast, self.results.build.books
        self.marker = lru_cache(_BOOKS_KEPT)(self._marker)
        self.view = lru_cache(_BOOKS_KEPT)(self._view)
        self._numbers = {character.id: number for number, character in enumerate(self.cast.characters)}

    def number(self, name: str) -> int:
        """The number in the cast of the character, place or group with this id or name."""
        if name not in self._numbers:
            with connect() as db:
                name = find_character(db, self.name, name)["id"]
        if name not in self._numbers:
            raise CastgraphError(f"{name} was added to the graph, and is not in the books.")
        return self._numbers[name]

    def chosen(self, book: str | None) -> list[int]:
        return choose_books([(own.name, own.title) for own in self.books], book, None, self.name)

    def books_of(self, character: int) -> list[int]:
        facts = self.cast.facts
        return sorted(
            {facts.book_of(facts.usages[usage]) for usage in self.cast.characters[character].usages}
        )

    def passage(
        self, book: int, start: int, end: int, reply: int | None = None, until: int | None = None
    ) -> dict:
        """A marked passage round `start` to `end`, its `focus`. Its context stops at `until`."""
        first, stop = with_context(self.view(book).document, start, end, reply)
        stop = stop if until is None else max(min(stop, until), end)
        return self.marker(book).marked(first, stop) | {"focus": [start, end]}

    @cached_property
    def relatives(self) -> list[Relative]:
        return relatives(self.results)

    def _view(self, book: int) -> BookView:
        return BookView(self.name, self.results.build, self.results.catalogue, book, None)

    def _marker(self, book: int) -> Marker:
        view, keys = self.view(book), self.results.build.keys[book]
        sureness = [self.cast.confidences[usage] for usage in self.cast.facts.usages_in(book)]
        starts, spans = _all_mentions(keys.tokens, keys.book_names)
        undecided = np.flatnonzero(~np.isin(starts, view.mentions.rows.start))
        return Marker(view, sureness, [spans[index] for index in undecided.tolist()])


@lru_cache(_BOOKS_KEPT)
def _all_mentions(tokens_key: str, names_key: str) -> tuple[np.ndarray, list[Span]]:
    """The starts and spans of a book's singular mentions, with no character given to them."""
    tokens, mentions = (
        parsed_tables().get(Tokens, tokens_key),
        parsed_tables().get(Mentions, names_key).mentions,
    )
    start, end = tokens.start.tolist(), tokens.end.tolist()
    blank = {form: {"who": None, "form": form.name.lower(), "confidence": None} for form in Form}
    spans = [(start[own.first], end[own.stop - 1], blank[own.form]) for own in mentions if not own.plural]
    return np.array([span[0] for span in spans], int), spans


@contextmanager
def opened(corpus: str | None) -> Iterator[OpenCorpus]:
    """Threads take turns, since the tables are worked out as they are first needed."""
    with connect() as db:
        properties = find_corpus(db, corpus)
    with _turn:
        if (revision := properties["revision"]) not in _last:
            _last.clear()
            _last[revision] = OpenCorpus(properties)
        yield _last[revision]
