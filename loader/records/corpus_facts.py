"""The facts of all books as one, numbered through."""

from collections.abc import Iterable

import numpy as np
from msgspec import structs

from .book_facts import (
    BookCharacter,
    BookFacts,
    Contacts,
    Doubt,
    Passages,
    Presence,
    Signs,
    Usage,
    VerbCounts,
    Visits,
)


class CorpusFacts:
    def __init__(self, facts_by_book: Iterable[BookFacts]) -> None:
        self.book_characters: list[BookCharacter] = []
        self.usages: list[Usage] = []
        self.book_of_book_character: list[int] = []
        self.first_usage: list[int] = []
        self.chapter_starts: list[list[int]] = []
        self.doubts: list[Doubt] = []
        verbs: dict[str, int] = {}
        signs, contacts, actions, visits, presence = [], [], [], [], []
        for book, book_facts in enumerate(facts_by_book):
            book_characters, usages = len(self.book_characters), len(self.usages)
            verb = np.array(
                [verbs.setdefault(verb, len(verbs)) for verb in book_facts.verbs] + [-1], np.int32
            )
            signs.append(book_facts.signs.shifted(one=book_characters, other=book_characters))
            met = book_facts.contacts.shifted(book=book, one=usages, other=usages)
            contacts.append(met.replaced(verb=verb[met.verb]))
            done = book_facts.actions.shifted(book=book, who=usages)
            actions.append(done.replaced(verb=verb[done.verb]))
            visits.append(book_facts.visits.shifted(book=book, who=usages, place=usages))
            presence.append(book_facts.presence.shifted(book=book, who=usages))
            self.book_characters += book_facts.book_characters
            self.usages += (
                structs.replace(u, book_character=u.book_character + book_characters)
                for u in book_facts.usages
            )
            self.book_of_book_character += [book] * len(book_facts.book_characters)
            self.doubts += (
                structs.replace(d, one=d.one + usages, other=d.other + usages) for d in book_facts.doubts
            )
            self.first_usage.append(usages)
            self.chapter_starts.append(book_facts.chapter_starts)
        self.verbs = list(verbs)
        self.signs, self.contacts = Signs.joined(signs), Contacts.joined(contacts)
        self.actions, self.visits = VerbCounts.joined(actions), Visits.joined(visits)
        self.presence = Presence.joined(presence)

    def book_of(self, usage: Usage) -> int:
        return self.book_of_book_character[usage.book_character]

    def first_passages(self, usages: Iterable[Usage]) -> Passages:
        return Passages.of([(self.book_of(usage), usage.start, usage.end) for usage in usages])
