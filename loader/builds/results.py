"""A build's tables, read as they are needed, with its corrections applied."""

from functools import cached_property

from msgspec import structs

from ...cypher.read.books import choose_book
from ..characters.cast import Cast
from ..characters.corrections.anchors import Anchors
from ..characters.corrections.applying import Corrector
from ..characters.corrections.file import Correction
from ..characters.decisions import Grouping
from ..languages import language_for
from ..mentions.corpus_names import CorpusNames
from ..records.book_facts import BookFacts, BookMentions
from ..records.corpus_facts import CorpusFacts
from ..records.document import Document
from ..similarity.communities import Partition, Similarity
from ..similarity.vectors import Vectors
from .build import Build, build_tables, parsed_tables

# What is read once, and holds whatever the corrections and resolutions.
_UNCORRECTED = ("facts", "corpus_names", "grouping", "vectors", "similarity")


class Results:
    """A build with its corrections applied. Tables are read when first needed."""

    def __init__(self, corpus: str, build: Build) -> None:
        self.corpus, self.build, self.store = corpus, build, build_tables(corpus)
        self.language = language_for(build.language)

    @cached_property
    def facts(self) -> CorpusFacts:
        return CorpusFacts(self.store.get(BookFacts, key) for key in self.build.facts_by_book)

    @cached_property
    def corpus_names(self) -> CorpusNames:
        return self.store.get(CorpusNames, self.build.corpus_names)

    @cached_property
    def grouping(self) -> Grouping:
        return self.store.get(Grouping, self.build.grouping)

    @cached_property
    def vectors(self) -> Vectors:
        return self.store.get(Vectors, self.build.vectors)

    @cached_property
    def similarity(self) -> Similarity:
        return self.store.get(Similarity, self.build.similarity)

    @cached_property
    def partitions(self) -> dict[float, dict[int, int]]:
        """For each resolution, each entity's community."""
        stored = ((resolution, self.store.get(Partition, key)) for resolution, key in self.build.partitions)
        return {resolution: dict(zip(p.entities, p.communities, strict=True)) for resolution, p in stored}

    @cached_property
    def corrector(self) -> Corrector:
        cast = Cast(self.facts, self.grouping, self.language)
        cast.seed(self.build.entries, self.build.settings.separate)
        anchors = Anchors(self.facts, self.build.anchors, lambda n: (self.document(n), self.book_mentions(n)))
        corrector = Corrector(cast, [book.name for book in self.build.books], anchors)
        for correction in self.build.corrections:
            corrector.apply(correction)
        cast.finish()
        return corrector

    @property
    def cast(self) -> Cast:
        return self.corrector.cast

    def with_partitions(self, partitions: list[tuple[float, str]]) -> "Results":
        return self._replaced(partitions=partitions)

    def with_corrections(self, corrections: list[Correction]) -> "Results":
        anchors = self.corrector.anchors.known if "corrector" in vars(self) else self.build.anchors
        return self._replaced(corrections=corrections, anchors=anchors)

    def _replaced(self, **changes: object) -> "Results":
        results = Results(self.corpus, structs.replace(self.build, **changes))
        vars(results).update({name: vars(self)[name] for name in _UNCORRECTED if name in vars(self)})
        return results

    def anchored(self) -> "Results":
        """With each correction tied to its bearers, and a record of where they were found."""
        corrector = self.corrector
        if (corrector.anchored, corrector.anchors.known) == (self.build.corrections, self.build.anchors):
            return self
        results = self.with_corrections(corrector.anchored)
        if corrector.anchored == self.build.corrections:
            results.corrector = corrector
        return results

    def book_mentions(self, book: int) -> BookMentions:
        return self.store.get(BookMentions, self.build.facts_by_book[book])

    def document(self, book: int) -> Document:
        return parsed_tables().get(Document, self.build.books[book].key)

    def find_book(self, wanted: str) -> int:
        """By its file name or title, or by a part of either that fits only one book."""
        return choose_book([(book.name, book.title) for book in self.build.books], wanted, self.corpus)
