"""What a person's names add up to, and whether two such sums can be one person."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Self

from msgspec import Struct, field, msgpack

from ..languages.base import Language, Name
from ..mention import Gender

_PARTS = ("title", "given", "middle", "surname", "suffix", "lone", "husband")


class Traits(Struct, array_like=True):
    title: set[str] = field(default_factory=set)
    given: set[str] = field(default_factory=set)
    middle: set[str] = field(default_factory=set)
    surname: set[str] = field(default_factory=set)
    suffix: set[str] = field(default_factory=set)
    lone: set[str] = field(default_factory=set)
    husband: set[str] = field(default_factory=set)
    gender: Gender = Gender.UNKNOWN

    @classmethod
    def of(cls, name: Name) -> Self:
        return cls(*({getattr(name, part)} - {""} for part in _PARTS), gender=name.gender)  # pyright: ignore

    @classmethod
    def sum(cls, all_traits: Iterable["Traits"]) -> Self:
        total = cls()
        for traits in all_traits:
            total.absorb(traits)
        return total

    def absorb(self, other: "Traits") -> None:
        for part in _PARTS:
            getattr(self, part).update(getattr(other, part))
        self.gender = self.gender or other.gender

    def packed(self) -> bytes:
        return msgpack.encode(self, order="deterministic")

    @property
    def is_named(self) -> bool:
        return bool(self.given or self.surname)

    @property
    def words(self) -> set[str]:
        return self.given | self.middle | self.surname | self.lone


@lru_cache(maxsize=200_000)
def unpack_traits(packed: bytes) -> Traits:
    """Equal traits are one object, which must not be changed."""
    return msgpack.decode(packed, type=Traits)


def genders_agree(one: Traits, other: Traits) -> bool:
    return not one.gender or not other.gender or one.gender == other.gender


def givens_match(ones: set[str], others: set[str], language: Language) -> bool:
    """Whether any two are one name or its pet forms. An initial counts only for want of more."""
    ones, others = _without_initials(ones), _without_initials(others)
    return any(
        _abbreviates(one, other) or language.is_pet_name(one, other) or language.is_pet_name(other, one)
        for one in ones
        for other in others
    )


def contradict(one: Traits, other: Traits, language: Language, may_marry: bool = False) -> bool:
    """`may_marry` lets a woman change her surname and title."""
    if (
        not genders_agree(one, other)
        or _differ(one.suffix, other.suffix)
        or _differ(one.husband, other.husband)
    ):
        return True
    if one.given and other.given and not givens_match(one.given, other.given, language):
        return True
    if one.middle and other.middle and not any(_abbreviates(a, b) for a in one.middle for b in other.middle):
        return True
    if may_marry and Gender.FEMALE in (one.gender, other.gender):
        return False
    if _differ(one.surname, other.surname):
        return True
    # The same full name outweighs a change of rank.
    if one.given & other.given and one.surname & other.surname and one.gender != Gender.FEMALE:
        return False
    return not titles_agree(one, other, language)


def titles_agree(one: Traits, other: Traits, language: Language) -> bool:
    return (
        one.title <= other.title
        or other.title <= one.title
        or all(language.titles_agree(a, b) for a in one.title for b in other.title)
    )


def _differ(ones: set[str], others: set[str]) -> bool:
    return bool(ones and others) and not ones & others


def _abbreviates(one: str, other: str) -> bool:
    return one == other or (one[0] == other[0] and 1 in (len(one), len(other)))


def _without_initials(names: set[str]) -> set[str]:
    return {name for name in names if len(name) > 1} or names
