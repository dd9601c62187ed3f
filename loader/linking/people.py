"""Each book's people, the names by which another book might know them, and how far each singles them out."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple

from ..languages.base import Language, NameParts
from ..records.book_facts import NARRATOR, BookCharacter, Usage
from ..records.corpus_facts import CorpusFacts
from ..records.mention import Form, Kind
from ..records.names import Name, unpack_traits


class Sort(Enum):
    # A given name and a surname, though the book may never write them together.
    FULL = auto()
    # A given name and a patronymic or middle name.
    DOUBLE = auto()
    # One word of a name with its title or initials.
    TITLED = auto()
    WORD = auto()
    DESCRIPTION = auto()

    __hash__ = object.__hash__


class NameForm(NamedTuple):
    sort: Sort
    text: str
    # Those of the name proper.
    words: tuple[str, ...]
    # Whether strangers often share them all.
    is_common: bool


class Person(NamedTuple):
    """One book's character."""

    number: int
    book: int
    mentions: int
    # With the mentions that bear each out.
    forms: dict[NameForm, int]
    # That of the name they most often go by.
    usual: NameForm
    # Each of their names with its mentions, and one that has the commonest of each part.
    names: list[tuple[Name, int]]
    name: Name
    # Whether a play's labels or a heading name them.
    is_billed: bool


def people_of(facts: CorpusFacts, language: Language, misplaced: Mapping[int, int]) -> list[Person]:
    usages: dict[int, list[Usage]] = defaultdict(list)
    for number, usage in enumerate(facts.usages):
        is_named = usage.key != NARRATOR and usage.mentions and not usage.phrase
        if is_named and facts.book_characters[usage.book_character].kind == Kind.PERSON:
            usages[misplaced.get(number, usage.book_character)].append(usage)
    return [
        person_of(number, facts.book_of_book_character[number], facts.book_characters[number], own, language)
        for number, own in sorted(usages.items())
    ]


def person_of(
    number: int, book: int, character: BookCharacter, usages: list[Usage], language: Language
) -> Person:
    names = [(name_in(usage.key, character.packed_traits, language), usage.mentions) for usage in usages]
    names.sort(key=lambda pair: -pair[1])
    mentions = sum(count for _, count in names)
    # A name that is used in passing may be a slip, or someone else's.
    parts = zip(*(name for name, count in names if count >= min(mentions / 20, 12, names[0][1])), strict=True)
    return Person(
        number,
        book,
        mentions,
        _forms(character, usages, language),
        _usual(character, usages, language),
        names,
        Name(*(next(filter(None, part), part[0]) for part in parts)).settled(),  # pyright: ignore
        bool(character.full_name),
    )


@lru_cache(maxsize=200_000)
def name_in(key: str, packed_traits: bytes, language: Language) -> Name:
    """The parts of one name of someone with these traits."""
    traits = unpack_traits(packed_traits)
    name = language.parse_name(key, NameParts(Counter(traits.given), Counter(traits.surname)))
    return name._replace(gender=traits.gender)


@lru_cache(maxsize=200_000)
def name_form(sort: Sort, text: str, words: tuple[str, ...], language: Language) -> NameForm:
    return NameForm(sort, text, words, all(map(language.is_common_name, words)))


def _forms(character: BookCharacter, usages: list[Usage], language: Language) -> dict[NameForm, int]:
    counts: Counter[NameForm] = Counter()
    for usage in usages:
        for found in _in_key(usage.key, usage.form, character.packed_traits, language):
            counts[found] += usage.mentions
    described = {found.text: count for found, count in counts.items() if found.sort == Sort.DESCRIPTION}
    for found in counts:
        # Each "the Colonel" bears out "Colonel Marsh".
        counts[found] += described.get(found.text.split()[0], 0) * (found.sort == Sort.TITLED)
    uses = {found.text: count for found, count in counts.items() if found.sort == Sort.WORD}
    traits = character.traits
    for given in sorted(traits.given & uses.keys()):
        for surname in sorted(traits.surname & uses.keys() - {given}):
            full = name_form(Sort.FULL, f"{given} {surname}", (given, surname), language)
            counts[full] = min(uses[given], uses[surname])
        for middle in sorted(word for word in traits.middle if len(word) > 1):
            counts[name_form(Sort.DOUBLE, f"{given} {middle}", (given,), language)] = uses[given]
    return {found: count for found, count in counts.items() if count}


def _usual(character: BookCharacter, usages: list[Usage], language: Language) -> NameForm:
    usage = max(usages, key=lambda usage: usage.mentions)
    return _in_key(usage.key, usage.form, character.packed_traits, language)[-1]


@lru_cache(maxsize=200_000)
def _in_key(key: str, form: Form, packed_traits: bytes, language: Language) -> list[NameForm]:
    parts = tuple(key.replace(".", "").split())
    if not language.has_name_rules:
        return [name_form(Sort.FULL if len(parts) > 1 else Sort.WORD, key, parts, language)]
    traits = unpack_traits(packed_traits)
    spaced = f" {' '.join(parts)} "
    words = [
        word
        for word in dict.fromkeys([*sorted(traits.given | traits.lone), *sorted(traits.surname)])
        if len(word) > 1 and (f" {word} " in spaced or word in key.split("-"))
    ]
    if not words or (form == Form.DESCRIPTION and not traits.surname.intersection(words)):
        return [NameForm(Sort.DESCRIPTION, key, (), len(parts) == 1)]
    found = [name_form(Sort.WORD, word, (word,), language) for word in words]
    is_titled = len(words) == 1 and key != words[0] and (parts[-1] == words[0] or not traits.middle)
    return [*found, name_form(Sort.TITLED, key, (words[0],), language)] if is_titled else found
