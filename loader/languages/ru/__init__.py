"""Russian."""

from collections import Counter
from collections.abc import Iterator, Set
from functools import lru_cache

import numpy as np

from ...records.mention import Form, Gender, Mention
from ...records.names import Name
from ...records.text import Text
from ...records.tokens import Feature, Pos
from ..base import Language, NameParts, sum_of_shapes
from . import given_names, spans
from .declension import PATRONYMIC, SURNAME, adjective_form, dictionary_tags, patronymic_stem
from .given_names import CIVIL_TITLES, TITLES

_PLURAL, _ANIMATE = int(Feature.PLURAL), int(Feature.ANIMATE)
_SUFFIXES = ("старший", "младший")


class Russian(Language):
    has_name_rules = True

    def adjective_form(self, lemma: str) -> str:
        return adjective_form(lemma)

    def find_names(self, text: Text) -> Iterator[Mention]:
        return spans.find_names(text)

    def find_nouns(self, text: Text) -> Iterator[Mention]:
        tokens = text.tokens
        is_title = np.array([bool(spans.title_of(string)) for string in tokens.strings], bool)[tokens.word]
        for i in np.flatnonzero(
            ((tokens.pos == Pos.NOUN) & (tokens.features & _ANIMATE > 0)) | is_title
        ).tolist():
            noun = spans.title_of(text.word[i]) or spans.plain(text.lemma[i])
            if noun in TITLES or "anim" in dictionary_tags(noun):
                yield Mention(
                    i, i + 1, i, Form.DESCRIPTION, text.word[i], noun,
                    gender=TITLES.get(noun) or spans.gender_in(text.features[i]),
                    plural=bool(text.features[i] & _PLURAL),
                    definite=True,
                )  # fmt: skip

    def is_located(self, text: Text, mention: Mention) -> bool:
        return text.lemma[mention.first - 1] in self.naming.places.placing

    def is_declined(self, name: Mention) -> bool:
        return name.form == Form.NAME and spans.plain(name.name)[-1:] not in (name.key[-1:], ".")

    def shape_of(self, key: str) -> int:
        words = key.split()
        title = words[0] if words[0] in TITLES else ""
        own, tags = words[bool(title) and len(words) > 1], dictionary_tags(words[-1])
        return sum_of_shapes(
            TITLED=title,
            CIVIL_TITLE=title in CIVIL_TITLES,
            GIVEN=_is_given(own),
            PET_FORM=given_names.is_short_form(own),
            INITIAL=own.endswith("."),
            FAMILY_NAME=not tags.isdisjoint(("Surn", "Patr")) or any(map(PATRONYMIC.fullmatch, words[1:])),
            PARTICLE=not self.naming.particles.isdisjoint(words),
            ANIMATE="anim" in tags,
            SURE_PLACE="Geox" in tags,
            NOT_CAST=key in self.naming.not_cast,
            DIVINE=key in self.naming.not_cast,
        )

    def full_names(self, pet: str) -> Set[str]:
        return {full for full, _ in given_names.full_names(pet)} - {pet}

    def is_given_name(self, word: str) -> bool:
        return _is_given(word)

    def is_common_name(self, word: str) -> bool:
        is_patronymic = bool(PATRONYMIC.fullmatch(word))
        return _is_given(word) or is_patronymic or word.removesuffix("а") in self.naming.common_surnames

    def parse_name(self, key: str, parts: NameParts) -> Name:
        rest = [word.rstrip(".") for word in key.split()]
        title = rest.pop(0) if rest[0] in TITLES else rest.pop() if rest[-1] in TITLES else ""
        suffix = rest.pop() if len(rest) > 1 and rest[-1] in _SUFFIXES else ""
        name = Name(title="" if rest and title in CIVIL_TITLES else title, suffix=suffix)
        middle = next((i for i in (1, 2) if i < len(rest) and PATRONYMIC.fullmatch(rest[i])), 0)
        if middle:
            surname = rest[0] if middle == 2 else " ".join(rest[2:])
            name = name._replace(
                given=rest[middle - 1], middle=patronymic_stem(rest[middle]), surname=surname
            )
        elif len(rest) > 1:
            given, surname = (
                (rest[-1], rest[0]) if _is_given(rest[-1]) > _is_given(rest[0]) else (rest[0], rest[-1])
            )
            name = name._replace(given=given, middle=" ".join(rest[1:-1]), surname=surname)
        elif rest:
            name = name._replace(**_single(rest[0], parts))
        return name._replace(gender=TITLES.get(title) or _gender(rest[middle] if middle else "", name))

    def name_families(self, given: str) -> set[str]:
        return {given[:3], *(full for full, _ in given_names.full_names(given))}

    def is_pet_name(self, short: str, given: str) -> bool:
        return given_names.is_pet_name(short, given)

    def titles_agree(self, one: str, other: str) -> bool:
        return not one or not other or one == other

    def display(self, key: str, written: Counter[str]) -> str:
        """The nominative, in the book's own spelling where the book has it."""
        wanted = key.replace("ë", "е").replace("-", " ")
        nominatives = Counter(
            {name: n for name, n in written.items() if spans.plain(name.lower()).replace("-", " ") == wanted}
        )
        if nominatives:
            return super().display(key, nominatives)
        return " ".join(word if word in TITLES or word in _SUFFIXES else word.title() for word in key.split())


@lru_cache(maxsize=100_000)
def _is_given(word: str) -> bool:
    return bool(given_names.full_names(word)) or (
        "Name" in dictionary_tags(word) and not SURNAME.fullmatch(word)
    )


def _single(word: str, parts: NameParts) -> dict[str, str]:
    if parts.surname[word] > parts.given[word]:
        return {"surname": word}
    if parts.given[word] or _is_given(word):
        return {"given": word}
    if PATRONYMIC.fullmatch(word):
        return {"middle": patronymic_stem(word)}
    return {"surname" if SURNAME.fullmatch(word) else "lone": word}


def _gender(patronymic: str, name: Name) -> Gender:
    if patronymic:
        return Gender.FEMALE if patronymic.endswith("а") else Gender.MALE
    if SURNAME.fullmatch(name.surname) and not name.surname.endswith(("о", "х", "и", "е")):
        return Gender.FEMALE if name.surname.endswith(("а", "я")) else Gender.MALE
    return given_names.gender_of(name.given)


LANGUAGE = Russian
