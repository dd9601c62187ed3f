"""Corrections of one speech, mention or paragraph, or of some chapters.

Mentions of a name that go to someone else become a usage of their own, which later corrections treat like any
other. What is said of speeches and pronouns is only noted here, for when their book is decided again.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable

import numpy as np
from msgspec import structs

from ...common.errors import CastgraphError
from ..languages.name_keys import name_key
from ..linking.cast import Character
from ..records.book_facts import NARRATOR, Usage
from ..records.mention import NOBODY, Form, Gender, Kind
from ..records.ruling import Mark, Marking
from .checked import HEARS, MEANT, PRESENT, SAYS, SCENES, ChapterText
from .file import Correction
from .people import People
from .places import Place

_REASON = "given by a correction"
# Whether what a correction says is true of the cast as it is by then.
Claim = Callable[[], bool]
_MARKINGS = {
    "speech": [Marking.SPEECH],
    "no speech": [Marking.NO_SPEECH],
    "checked speech": [Marking.NO_HEARER, Marking.CHECKED],
    "hearer": [Marking.NO_HEARER, Marking.HEARER],
    "also hearer": [Marking.HEARER],
    "scene": [Marking.SCENE],
    "no scene": [Marking.NO_SCENE],
    "present": [Marking.PRESENT],
    "absent": [Marking.ABSENT],
}
_OF_A_PERSON = (Marking.HEARER, Marking.PRESENT, Marking.ABSENT)
# A checked chapter has nothing but what its rows list.
_OF_A_CHAPTER = (Marking.NO_HEARER, Marking.NO_SCENE, Marking.ABSENT, Marking.CHECKED)


def refuse_other_than_person(character: Character, name: str) -> None:
    if character.kind != Kind.PERSON:
        raise CastgraphError(f"{name} is not a person: `castgraph set-kind` changes that.")


class InPlace:
    def __init__(self, people: People) -> None:
        self.people, self.cast, self.books, self.facts = people, people.cast, people.books, people.cast.facts
        # For each action and book, as in a `Ruling`, but with the usages numbered as in the corpus.
        self.stated: dict[tuple[str, int], dict[int, int]] = defaultdict(dict)
        # Whom the user named, by action, book and place.
        self._named: dict[tuple[str, int, int], Character | None] = {}
        # Usages added only to count against. They show nothing of their characters.
        self._unused: set[int] = set()
        # For each book. Until `finish`, each stands with its character.
        self.marks: dict[int, list[Mark]] = defaultdict(list)
        self._marked: list[tuple[int, Mark, Character | None]] = []

    def apply(
        self, correction: Correction, place: Place, character: Character | None, giver: Character | None
    ) -> tuple[list[int], Claim]:
        """Returns the usages that moved. `giver` is the one whose names all pass to the character."""
        (book, first, last), action = place, correction.action
        rows, name = self.books.rows(book), self.books.names[book]
        if not (usages := self.facts.usages_in(book)):
            raise CastgraphError(f"No one is found in {name}, so it has no counts to correct.")
        within = (rows.is_own == 1) & (rows.chapter >= first) & (rows.chapter <= last)
        narrating = [number for number in usages if self.facts.usages[number].key == NARRATOR]
        if action.startswith("bearer"):
            called = self.cast.usages_called.get(name_key(correction.other), [])
            called = list(set(giver.usages).difference(narrating)) if giver else called
            if not (chosen := within & np.isin(rows.usage, called)).any():
                raise CastgraphError(f"No one is called {correction.other!r} in {name}, {correction.at}.")
            return self._give(book, chosen, character)
        if action == "mention" and (chosen := (rows.is_own == 1) & (rows.start == first)).any():
            return self._give(book, chosen, character)
        # Only a name can be a place's or a group's.
        if character:
            refuse_other_than_person(character, correction.name)
        if action == "narrator from":
            return self._narrate_from(book, first, character, np.isin(rows.usage, narrating))
        if action in _MARKINGS or correction.is_of_checked_chapter:
            return [], self._mark_up(correction, place, character)
        if action != "narrator":
            return [], self._state(action, book, [first], character, self._usage_of(character, book))
        moved, _ = self._give(book, within & np.isin(rows.usage, narrating), character)
        # The load may have taken the "I" of these chapters for no character's.
        usage = moved[0] if moved else self._add_unused(book, NARRATOR, character)
        if any(own == book and mark.marking == Marking.NARRATOR for own, mark, _ in self._marked):
            start, end = self.books.chapter_span(book, first)[0], self.books.chapter_span(book, last)[1]
            self._marked.append((book, Mark(Marking.NARRATOR, start, end, usage), None))
        return moved, self._state(action, book, range(first, last + 1), character, usage)

    def _narrate_from(
        self, book: int, start: int, character: Character | None, narrates: np.ndarray
    ) -> tuple[list[int], Claim]:
        """To the end of the chapter."""
        rows, end = (
            self.books.rows(book),
            self.books.chapter_span(book, self.books.chapter_at(book, start))[1],
        )
        chosen = narrates & (rows.is_own == 1) & (rows.start >= start) & (rows.start < end)
        moved, _ = self._give(book, chosen, character)
        usage = moved[0] if moved else self._add_unused(book, NARRATOR, character)
        self._marked.append((book, Mark(Marking.NARRATOR, start, end, usage), None))
        return moved, lambda: self._is_person(character)

    def _mark_up(self, correction: Correction, place: Place, character: Character | None) -> Claim:
        (book, start, end), action = place, correction.action
        if action in ("speech", "no speech") and self.books.document(book).script:
            raise CastgraphError("In a play, the speeches are those that the text labels.")
        if correction.is_of_checked_chapter:
            marks = self._of_checked_chapter(correction, book, start, character)
        else:
            marks = [Mark(marking, start, max(end, start + 1)) for marking in _MARKINGS[action]]
        if action in ("speech", "checked speech"):
            self._state("speaker", book, [start], character, self._usage_of(character, book))
        self._marked += ((book, own, character if own.marking in _OF_A_PERSON else None) for own in marks)
        return lambda: self._is_person(character)

    def _of_checked_chapter(
        self, correction: Correction, book: int, chapter: int, character: Character | None
    ) -> list[Mark]:
        span = self.books.chapter_span(book, chapter)
        answers = ChapterText(self.books.document(book).text, *span).read(correction.other)
        for action, part in (("speaker", SAYS), ("mention", MEANT)):
            self._state(action, book, answers[part], character, self._usage_of(character, book))
        marks = [Mark(own, *span) for own in _OF_A_CHAPTER if correction.action == "checked chapter"]
        for marking, part in ((Marking.SCENE, SCENES), (Marking.HEARER, HEARS), (Marking.PRESENT, PRESENT)):
            marks += (Mark(marking, start, start + 1) for start in answers[part])
        return marks

    def _is_person(self, character: Character | None) -> bool:
        """Or is nobody, as the user said."""
        heir = self._heir(character)
        return heir is None or (bool(heir.usages) and heir.kind == Kind.PERSON)

    def finish(self) -> None:
        """A speech stays with whom the user named, though the name that it counted against has left them."""
        for (action, book, at), named in self._named.items():
            usage, character = self.stated[action, book][at], self._heir(named)
            if character and character.usages and self.cast.character_of[usage] is not character:
                self.stated[action, book][at] = (
                    self._add_unused(book, NARRATOR, character)
                    if action == "narrator"
                    else self._usage_of(character, book)
                )
        for book, mark, named in self._marked:
            if self._is_person(named):
                usage = self._usage_of(self._heir(named), book) if named else mark.who
                self.marks[book].append(mark._replace(who=usage))

    def genders(self) -> dict[Character, Gender]:
        """Of those who have usages that show nothing."""
        return {own: own.gender or self._gender(own) for own in self.cast.bearers(sorted(self._unused))}

    def _gender(self, character: Character) -> Gender:
        return self.cast.gender_shown([number for number in character.usages if number not in self._unused])

    def _heir(self, character: Character | None) -> Character | None:
        return character and self.people.heir(character)

    def _state(
        self, action: str, book: int, places: Iterable[int], character: Character | None, usage: int
    ) -> Claim:
        own, stated = dict.fromkeys(places, usage), self.stated[action, book]
        # The latest stands last, since two places may be in one speech.
        for at in own.keys() & stated.keys():
            del stated[at]
        stated |= own
        self._named |= {(action, book, at): character for at in own}

        def holds() -> bool:
            heir = self._heir(character)
            return self._is_person(heir) and any(
                self._heir(self._named[action, book, at]) is heir for at in own
            )

        return holds

    def _give(self, book: int, chosen: np.ndarray, character: Character | None) -> tuple[list[int], Claim]:
        cast, rows, names, moved = self.cast, self.books.rows(book), self.books.mentions(book).names, []
        for source in np.unique(rows.usage[chosen]).tolist():
            if (holder := cast.character_of[source]) is character:
                continue
            own, usage = (rows.usage == source) & (rows.is_own == 1), self.facts.usages[source]
            if not (own & ~chosen).any():
                self._move(number := source, character)
            else:
                taken = Counter(names[name] for name in rows.name[own & chosen].tolist() if usage.written)
                number = self._place(book, cast.take_mentions(source, taken), character)
                self.books.give(book, own & chosen, number)
                self.people.note_parting(number, source, holder)
            moved.append(number)
        spots = [(book, start, usage) for start, usage in rows[chosen].rows("start", "usage")]
        return moved, lambda: any(
            cast.character_of[self.books.usage_at(*spot)] is self._heir(character) for spot in spots
        )

    def _usage_of(self, character: Character | None, book: int) -> int:
        if character is None:
            return NOBODY
        own = self._usages_in(character, book)
        return own[0] if own else self._add_unused(book, "", character)

    def _usages_in(self, character: Character | None, book: int) -> list[int]:
        """The commonest first."""
        own = [n for n in self.facts.usages_in(book) if character and self.cast.character_of[n] is character]
        return sorted(own, key=lambda number: -self.cast.counts[number])

    def _add_unused(self, book: int, key: str, character: Character | None) -> int:
        anyone = self.facts.book_of_book_character.index(book)
        self._unused.add(number := self.cast.add(Usage(anyone, key, Form.DESCRIPTION, "", 0, 0, {}, 0, 1.0)))
        return self._place(book, number, character)

    def _place(self, book: int, added: int, character: Character | None) -> int:
        if own := self._usages_in(character, book):
            usages = self.facts.usages
            usages[added] = structs.replace(usages[added], book_character=usages[own[0]].book_character)
        self._move(added, character)
        return added

    def _move(self, usage: int, character: Character | None) -> None:
        if character:
            # They keep their own name and gender, however many mentions they are given.
            character.named_after = character.named_after or set(character.usages)
            character.gender = character.gender or self._gender(character)
        self.people.given.add(usage)
        self.people.move([usage], character, _REASON)
