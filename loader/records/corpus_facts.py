"""The facts of all books as one, numbered through."""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from typing import Any, Self

import numpy as np
from msgspec import structs

from .book_facts import (
    Activity,
    Attendance,
    Attributes,
    BookCharacter,
    BookFacts,
    Contacts,
    Doubt,
    Observations,
    Passages,
    Presence,
    SceneSpans,
    Talk,
    Usage,
    VerbCounts,
    Visits,
    Voices,
)
from .kin import LEAST_STATED, Kin
from .mention import NOBODY

# The tables that count against usages, each with its type and the columns that hold one.
_COUNTS: dict[str, tuple[Any, tuple[str, ...]]] = {
    "contacts": (Contacts, ("one", "other")),
    "actions": (VerbCounts, ("who",)),
    "visits": (Visits, ("who", "place")),
    "presence": (Presence, ("who",)),
    "talk": (Talk, ("speaker", "hearer")),
    "activity": (Activity, ("who",)),
    "attributes": (Attributes, ("who",)),
    "voices": (Voices, ("who",)),
    "scenes": (SceneSpans, ("place", "teller")),
    "attendance": (Attendance, ("who",)),
}
# The columns that index a list of lemmas, each with the list's name.
_LEMMAS = {"verb": "verbs", "word": "words"}


class CorpusFacts:
    contacts: Contacts
    actions: VerbCounts
    visits: Visits
    presence: Presence
    talk: Talk
    activity: Activity
    attributes: Attributes
    voices: Voices
    scenes: SceneSpans
    attendance: Attendance
    verbs: list[str]
    words: list[str]

    def __init__(self, facts_by_book: Iterable[BookFacts]) -> None:
        self.book_characters: list[BookCharacter] = []
        self.usages: list[Usage] = []
        self.book_of_book_character: list[int] = []
        self.first_usage: list[int] = []
        self.chapter_starts: list[list[int]] = []
        self.doubts: list[Doubt] = []
        # For each book, the numbers of the usages found in it, and of those that corrections added.
        self._found: list[range] = []
        self._added: dict[int, list[int]] = {}
        self.label_rules, self.least_stated = "", LEAST_STATED
        # For each book, between its own usages.
        self.kin: list[list[Kin]] = []
        lemmas: dict[str, dict[str, int]] = {name: {} for name in _LEMMAS.values()}
        observations, counts = [], []
        for book, book_facts in enumerate(facts_by_book):
            book_characters, usages = len(self.book_characters), len(self.usages)
            observations.append(book_facts.observations.shifted(one=book_characters, other=book_characters))
            self.book_characters += book_facts.book_characters
            self.usages += (
                structs.replace(u, book_character=u.book_character + book_characters)
                for u in book_facts.usages
            )
            self.book_of_book_character += [book] * len(book_facts.book_characters)
            self.doubts += (
                structs.replace(d, one=d.one + usages, other=d.other + usages) for d in book_facts.doubts
            )
            self.label_rules, self.least_stated = book_facts.label_rules, book_facts.least_stated
            self.first_usage.append(usages)
            self._found.append(range(usages, len(self.usages)))
            self.chapter_starts.append(book_facts.chapter_starts)
            self.kin.append(book_facts.kin)
            counts.append(self._numbered_through(book, book_facts, lemmas))
        vars(self).update({name: list(own) for name, own in lemmas.items()})
        self.observations = Observations.joined(observations)
        for name, (kind, _) in _COUNTS.items():
            setattr(self, name, kind.joined(tables[name] for tables in counts))

    def _numbered_through(
        self, book: int, book_facts: BookFacts, lemmas: dict[str, dict[str, int]]
    ) -> dict[str, Any]:
        renumbered = {}
        for column, name in _LEMMAS.items():
            own, known = getattr(book_facts, name), lemmas[name]
            renumbered[column] = np.array(
                [known.setdefault(word, len(known)) for word in own] + [-1], np.int32
            )
        numbers, tables = np.array([*self.usages_in(book), NOBODY], np.int32), {}
        for name, (_, columns) in _COUNTS.items():
            table = getattr(book_facts, name)
            changes = {column: numbers[getattr(table, column)] for column in columns}
            for column in renumbered.keys() & table.__struct_fields__:
                changes[column] = renumbered[column][getattr(table, column)]
            tables[name] = table.replaced(book=table.book + book, **changes)
        return tables

    def usages_in(self, book: int) -> list[int]:
        """The number here of each usage that the book's own tables count against."""
        return [*self._found[book], *self._added.get(book, ())]

    def kin_told(self, doubtful_too: bool = False) -> Iterator[tuple[int, Kin, int, int]]:
        """Each with its book, and the numbers here of its two usages."""
        least = 0 if doubtful_too else self.least_stated
        for book, found in enumerate(self.kin):
            usages = self.usages_in(book) if found else []
            yield from (
                (book, kin, usages[kin.one], usages[kin.other]) for kin in found if kin.probability >= least
            )

    def to_correct(self) -> Self:
        """A copy whose usages may be changed and added to."""
        other = copy(self)
        other.usages, other._added = list(self.usages), {}
        return other

    def add(self, usage: Usage) -> int:
        self._added.setdefault(self.book_of(usage), []).append(len(self.usages))
        self.usages.append(usage)
        return len(self.usages) - 1

    def recount(self, revised: Mapping[int, BookFacts]) -> None:
        """Take the counts of these books, made again for the same usages, in place of the first."""
        lemmas = {name: {word: n for n, word in enumerate(getattr(self, name))} for name in _LEMMAS.values()}
        counts = [self._numbered_through(book, book_facts, lemmas) for book, book_facts in revised.items()]
        vars(self).update({name: list(own) for name, own in lemmas.items()})
        self.kin = [revised[book].kin if book in revised else own for book, own in enumerate(self.kin)]
        for name, (kind, _) in _COUNTS.items():
            kept = getattr(self, name)[~np.isin(getattr(self, name).book, list(revised))]
            setattr(self, name, kind.joined([kept, *(tables[name] for tables in counts)]).sorted_by("book"))
        for book, book_facts in revised.items():
            for number, usage in zip(self.usages_in(book), book_facts.usages, strict=True):
                self.usages[number] = structs.replace(
                    self.usages[number], start=usage.start, end=usage.end, pronouns=usage.pronouns
                )

    def book_of(self, usage: Usage) -> int:
        return self.book_of_book_character[usage.book_character]

    def first_passages(self, usages: Iterable[Usage]) -> Passages:
        return Passages.of([(self.book_of(usage), usage.start, usage.end) for usage in usages])
