"""A build's tables, read as they are needed, with its corrections applied."""

from functools import cached_property
from itertools import chain

import numpy as np
from msgspec import structs

from ...cypher.corpora import reload_needed
from ...cypher.read.books import choose_book
from ..corrections.anchors import Anchors
from ..corrections.applying import Corrector
from ..corrections.books import Books, Span
from ..corrections.file import Correction
from ..languages import language_for
from ..linking.cast import Cast
from ..linking.decisions import Grouping, Links
from ..linking.disagreements import disagreements
from ..linking.suggestions import Suggestion, find_suggestions, kind_suggestions
from ..mentions.book_names import Mentions
from ..mentions.corpus_names import CorpusNames
from ..records.book_facts import BookFacts, BookMentions
from ..records.catalogue import Catalogue
from ..records.corpus_facts import CorpusFacts
from ..records.document import Document
from ..records.tokens import Tokens
from ..similarity.communities import Partition
from ..similarity.graph import Similarity
from ..similarity.vectors import Vectors
from .build import Build, build_tables, parsed_tables

# What is read once, and holds whatever the corrections and resolutions.
_UNCORRECTED = ("uncorrected", "corpus_names", "links", "grouping", "vectors", "similarity")


class Results:
    """A build with its corrections applied. Tables are read when first needed."""

    def __init__(self, corpus: str, build: Build) -> None:
        self.corpus, self.build, self.store = corpus, build, build_tables(corpus)
        self.language = language_for(build.language)

    @cached_property
    def uncorrected(self) -> CorpusFacts:
        return CorpusFacts(self.store.get(BookFacts, key) for key in self.build.facts_by_book)

    @cached_property
    def corpus_names(self) -> CorpusNames:
        return self.store.get(CorpusNames, self.build.corpus_names)

    @cached_property
    def links(self) -> Links:
        return self.store.get(Links, self.build.links)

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
    def alias_groups(self) -> dict[str, int]:
        """By the key of each name that has one, misspellings too."""
        names, groups = self.corpus_names, self.partitions[self.similarity.chosen_resolution]
        by_key = {names.interactions.entities[entity]: group for entity, group in groups.items()}
        return by_key | {rare: by_key[usual] for rare, usual in names.folds.items() if usual in by_key}

    def first_cast(self, grouping: Grouping) -> Cast:
        """Before any correction."""
        build = self.build
        return Cast(
            self.uncorrected, self.links, grouping, self.language, build.entries, build.settings.separate
        )

    @cached_property
    def corrector(self) -> Corrector:
        """The corrections applied to the cast. The counts are still those of the load."""
        build, cast, store = self.build, self.first_cast(self.grouping), self.store
        books = Books(
            [book.name for book in build.books],
            cast.facts,
            self.document,
            lambda book: store.get(BookMentions, build.facts_by_book[book]),
            self._spans,
        )
        return Corrector(cast, Anchors(books, build.hits), build.corrections)

    @cached_property
    def cast(self) -> Cast:
        """With the counts of the books that were decided again."""
        cast = self.corrector.cast
        if revised := {book: self.store.get(BookFacts, key) for book, key in self.build.revised.items()}:
            if any(len(own.usages) != len(cast.facts.usages_in(book)) for book, own in revised.items()):
                raise reload_needed(self.corpus)
            cast.facts.recount(revised)
            self.corrector.finish()
        return cast

    @property
    def facts(self) -> CorpusFacts:
        return self.cast.facts

    @cached_property
    def catalogue(self) -> Catalogue:
        cast, usages = self.cast, [self.facts.usages_in(book) for book in range(len(self.build.books))]
        return Catalogue(
            [character.id for character in cast.characters],
            [character.name for character in cast.characters],
            cast.number_of[list(chain.from_iterable(usages))],
            np.cumsum([0, *map(len, usages)]),
        )

    def published_catalogue(self) -> Catalogue:
        """Without working out the cast, if it is stored."""
        key = self.build.key
        return self.store.get(Catalogue, key) if self.store.has(Catalogue, key) else self.catalogue

    def suggestions(self) -> list[Suggestion]:
        """Only the extended recipe's groups are good enough to question the cast."""
        groups = self.alias_groups if self.build.settings.method.recipe == "extended" else {}
        found = find_suggestions(self.cast, self.grouping, disagreements(self.cast, groups, self.worlds))
        return [*found, *kind_suggestions(self.cast, self.corpus_names.person_chances)]

    @property
    def worlds(self) -> list[int]:
        """For each book, the first of those that it may share characters with."""
        return self.links.worlds or [0] * len(self.build.books)

    def with_corrections(self, corrections: list[Correction]) -> "Results":
        """No book is decided again yet."""
        hits = self.corrector.anchors.found if "corrector" in vars(self) else self.build.hits
        return self._replaced(corrections=corrections, causes=[], captions=[], hits=hits, revised={})

    def with_revised(self, revised: dict[int, str]) -> "Results":
        """With the corrections anchored. It takes over the cast, so these results are of no more use."""
        corrector = self.corrector
        results = self._replaced(
            revised=revised, corrections=corrector.anchored, hits=corrector.anchors.found
        )
        results.corrector = corrector
        return results

    def _replaced(self, **changes: object) -> "Results":
        results = Results(self.corpus, structs.replace(self.build, **changes))
        vars(results).update({name: vars(self)[name] for name in _UNCORRECTED if name in vars(self)})
        return results

    def book_mentions(self, book: int) -> BookMentions:
        """`catalogue.of_usages` and `facts.usages_in` say what its usages are."""
        return self.store.get(BookMentions, self.build.facts_key(book))

    def _spans(self, book: int) -> list[Span]:
        keys = self.build.keys[book]
        tokens = parsed_tables().get(Tokens, keys.tokens)
        start, end = tokens.start.tolist(), tokens.end.tolist()
        mentions = parsed_tables().get(Mentions, keys.book_names).mentions
        # A singular "they" is found only once the book's people are known.
        placed = self.store.get(BookMentions, self.build.facts_by_book[book])
        spans = {
            at: (at, stop, placed.names[name]) for at, stop, name in placed.rows.rows("start", "end", "name")
        }
        spans |= {start[own.first]: (start[own.first], end[own.stop - 1], own.name) for own in mentions}
        return sorted(spans.values())

    def document(self, book: int) -> Document:
        return parsed_tables().get(Document, self.build.books[book].key)

    def find_book(self, wanted: str) -> int:
        """By its file name or title, or by a part of either that fits only one book."""
        return choose_book([(book.name, book.title) for book in self.build.books], wanted, self.corpus)
