"""The words that show how people are related. Each language has a file of this name."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field
from typing import NamedTuple

from ..records.kin import Relation
from ..records.mention import Gender


class KinWord(NamedTuple):
    """What the noun's bearer is to its possessor; or if `is_reversed`, the possessor to its bearer."""

    relation: Relation
    gender: Gender
    is_reversed: bool = False

    @property
    def is_single(self) -> bool:
        """Whether someone has only one at a time."""
        return (
            self.relation in (Relation.PARENT, Relation.SPOUSE, Relation.STEPPARENT) and not self.is_reversed
        )


def kin_words(
    relation: Relation, male: str = "", female: str = "", either: str = "", *, is_reversed: bool = False
) -> dict[str, KinWord]:
    lists = ((Gender.MALE, male), (Gender.FEMALE, female), (Gender.UNKNOWN, either))
    return {
        word: KinWord(relation, gender, is_reversed) for gender, listed in lists for word in listed.split()
    }


@dataclass(frozen=True)
class KinshipWords:
    """All are lemmas."""

    nouns: Mapping[str, KinWord] = field(default_factory=dict)
    # Nouns that strangers are called by too: a priest is "father".
    loose_addresses: Set[str] = frozenset()
    # Words that make a noun mean another relation, or a former or supposed one: "foster", "future".
    spoiling: Set[str] = frozenset()
    # Possessives that are no pronoun of one person, by grammatical person. 3 means the subject.
    possessives: Mapping[str, int] = field(default_factory=dict)
    # Before a possessor: "the son of", "sister to". And the verbs whose subject is one.
    possessor_prepositions: Set[str] = frozenset()
    having_verbs: Set[str] = frozenset()
    being_verbs: Set[str] = frozenset()
    # Whether "took leave of wife" needs no "his".
    drops_possessives: bool = False
    # Verbs and nouns, and the prepositions that lead from them to a party.
    marrying: Set[str] = frozenset()
    marrying_adverbs: Set[str] = frozenset()
    betrothing: Set[str] = frozenset()
    party_prepositions: Set[str] = frozenset()
    # Words over a clause, and words in it, that make it a wish or a fancy.
    supposing: Set[str] = frozenset()
    supposing_marks: Set[str] = frozenset()
    # The titles that a man's wife may have, by his own. "" stands for any other.
    wives_titles: Mapping[str, Set[str]] = field(default_factory=dict)
    # The endings of women's surnames, each with the men's.
    feminine_endings: Mapping[str, str] = field(default_factory=dict)

    def family_name(self, surname: str) -> str:
        for own, mens in self.feminine_endings.items():
            if surname.endswith(own):
                return surname.removesuffix(own) + mens
        return surname
