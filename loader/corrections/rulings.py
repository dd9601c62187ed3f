"""Which books the corrections touch, and what they say about each."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator

from msgspec import structs

from ..linking.cast import Character
from ..records.book_facts import BookCharacter
from ..records.kin import RuledBond
from ..records.mention import NOBODY
from ..records.ruling import Ruling
from .applying import Corrector

_STATED = ("speaker", "mention", "narrator")


def rulings(corrector: Corrector) -> Iterator[tuple[int, Ruling]]:
    """A merge of two who never share a book, or a new name, changes nothing within any."""
    effects = [
        (row, effect) for row, effect in zip(corrector.anchored, corrector.effects, strict=True) if effect
    ]
    touched = [effect.usages for row, effect in effects if row.action != "rename"]
    touched += [character.usages for character in corrector.genders]
    books = {corrector.books.of_usage(number) for usages in touched for number in usages}
    placed, bonds = {effect.place.book for _, effect in effects if effect.place}, _bonds_by_book(corrector)
    for book in sorted(books.union(placed, bonds)):
        changed = _changed_characters(corrector, book)
        if changed or book in placed or book in bonds:
            yield book, _ruling(corrector, book, changed, bonds.get(book, []))


def _bonds_by_book(corrector: Corrector) -> dict[int, list[RuledBond]]:
    """For the books that have both people, between usages of theirs there."""
    cast, found = corrector.cast, defaultdict(list)
    for ruled in corrector.bonds:
        one, other = (
            {corrector.books.of_usage(n): n for n in character.usages} if character else {}
            for character in (cast.character_of[ruled.one], cast.character_of[ruled.other])
        )
        for book in one.keys() & other.keys():
            found[book].append(ruled._replace(one=one[book], other=other[book]))
    return found


def _changed_characters(corrector: Corrector, book: int) -> list[list[int]]:
    """The usages in this book of each whose names, kind or gender are not as the load had them."""
    cast, stated = corrector.cast, corrector.in_place.stated
    found, now, ignored = defaultdict(list), defaultdict(list), defaultdict(list)
    for number in cast.facts.usages_in(book):
        former = corrector.people.loaded_as(number)
        found[former].append(number)
        if character := cast.character_of[number]:
            now[character].append(number)
        else:
            ignored[former].append(number)
    kinds = {tuple(usages): corrector.kinds_loaded[former] for former, usages in found.items() if former}
    named = {usage for action in _STATED for usage in stated[action, book].values()}
    named |= {own.who for own in corrector.in_place.marks[book]}

    def is_changed(character: Character, usages: list[int]) -> bool:
        is_regendered = character in corrector.genders and character.gender != cast.gender_shown(usages)
        return kinds.get(tuple(usages)) != character.kind or is_regendered or not named.isdisjoint(usages)

    return [usages for character, usages in now.items() if is_changed(character, usages)] + [
        *ignored.values()
    ]


def _ruling(corrector: Corrector, book: int, changed: list[list[int]], bonds: list[RuledBond]) -> Ruling:
    cast, facts, stated = corrector.cast, corrector.cast.facts, corrector.in_place.stated
    first, stop = (bisect_left(facts.book_of_book_character, number) for number in (book, book + 1))
    book_characters, numbers = facts.book_characters[first:stop], facts.usages_in(book)
    owner = {number: facts.usages[number].book_character - first for number in numbers}
    corrected, ignored = [], []
    for usages in changed:
        owner |= dict.fromkeys(usages, len(book_characters))
        corrected.append(len(book_characters))
        if cast.character_of[usages[0]] is None:
            ignored.append(len(book_characters))
        book_characters.append(_book_character(corrector, usages))
    own = {number: index for index, number in enumerate(numbers)} | {NOBODY: NOBODY}
    speakers, meant, narrators = (
        {place: own[usage] for place, usage in stated[action, book].items()} for action in _STATED
    )
    return Ruling(
        book_characters,
        [structs.replace(facts.usages[number], book_character=owner[number]) for number in numbers],
        corrected,
        ignored,
        {mention: own[usage] for mention, usage in corrector.books.moved(book).rows("mention", "usage")},
        speakers,
        meant,
        narrators,
        [ruled._replace(one=own[ruled.one], other=own[ruled.other]) for ruled in bonds],
        [mark._replace(who=own[mark.who]) for mark in corrector.in_place.marks[book]],
    )


def _book_character(corrector: Corrector, usages: list[int]) -> BookCharacter:
    cast, facts = corrector.cast, corrector.cast.facts
    chief = facts.book_characters[facts.usages[cast.commonest(usages)].book_character]
    if (character := cast.character_of[usages[0]]) is None:
        return chief
    traits = structs.replace(chief.traits, gender=character.gender)
    return structs.replace(chief, kind=character.kind, packed_traits=traits.packed())
