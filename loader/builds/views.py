"""A build's books as lookups read them. It imports little, since they must answer at once."""

from collections.abc import Iterator
from functools import cached_property

import numpy as np

from ...cypher.read.books import choose_books, refuse_absent_chapter
from ..records.book_facts import BookFacts, BookMentions
from ..records.catalogue import Catalogue
from ..records.document import Document
from .build import Build, build_tables, parsed_tables

Chapters = tuple[int, int] | None


class BookView:
    """One book, or some of its chapters. Its tables are read when first needed."""

    def __init__(
        self, corpus: str, build: Build, catalogue: Catalogue, number: int, chapters: Chapters
    ) -> None:
        self.book, self.catalogue = build.books[number], catalogue
        self._store, self._key = build_tables(corpus), build.facts_key(number)
        # For each usage, the number of its character.
        self.characters = catalogue.of_usages(number)
        self.first_chapter, self.last_chapter = chapters or (1, len(self.book.chapters) or 1)

    @cached_property
    def mentions(self) -> BookMentions:
        return self._store.get(BookMentions, self._key)

    @cached_property
    def facts(self) -> BookFacts:
        return self._store.get(BookFacts, self._key)

    @cached_property
    def document(self) -> Document:
        return parsed_tables().get(Document, self.book.key)

    def chapters_at(self, offsets: np.ndarray | int) -> np.ndarray:
        """What stands before the first heading is of chapter 1."""
        return np.maximum(np.searchsorted(self.facts.chapter_starts, offsets, "right"), 1)

    def is_chosen(self, chapter: np.ndarray) -> np.ndarray:
        return (chapter >= self.first_chapter) & (chapter <= self.last_chapter)


def book_views(
    corpus: str, build: Build, catalogue: Catalogue, book: str | None = None, chapters: Chapters = None
) -> Iterator[BookView]:
    numbers, chapters = choose_part(corpus, build, book, chapters)
    return (BookView(corpus, build, catalogue, number, chapters) for number in numbers)


def choose_part(
    corpus: str, build: Build, book: str | None, chapters: Chapters
) -> tuple[list[int], Chapters]:
    """The numbers of the books that are meant, and as much of the chapters as there is."""
    numbers = choose_books([(found.name, found.title) for found in build.books], book, chapters, corpus)
    if chapters:
        refuse_absent_chapter(chapters[0], count := len(build.books[numbers[0]].chapters) or 1)
        chapters = (max(chapters[0], 1), min(chapters[1], count))
    return numbers, chapters
