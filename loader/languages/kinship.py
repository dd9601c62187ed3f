"""The words that show how people are related, from a language's `words.toml`."""

from collections.abc import Mapping
from typing import Annotated, NamedTuple

from msgspec import Struct

from ..records.kin import Relation
from ..records.mention import Gender
from .lists import Numbers, WordPairs, Words, WordsByWord, by_gender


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


def _kin_nouns(table: dict[str, dict[str, str]]) -> dict[str, KinWord]:
    """The keys are relations. A son is listed under `parent_reversed`."""
    return {
        word: KinWord(Relation[key.removesuffix("_reversed").upper()], gender, key.endswith("_reversed"))
        for key, nouns in table.items()
        for word, gender in by_gender(nouns).items()
    }


class KinshipWords(Struct, frozen=True):
    """All are lemmas."""

    nouns: Annotated[Mapping[str, KinWord], _kin_nouns] = {}
    # Nouns that strangers are called by too: a priest is "father".
    loose_addresses: Words = frozenset()
    # Words that make a noun mean another relation, or a former or supposed one: "foster", "future".
    spoiling: Words = frozenset()
    # Adjectives of affection, with which a friend may be called a relative.
    fond: Words = frozenset()
    # Possessives that are no pronoun of one person, by grammatical person. 3 means the subject.
    possessives: Numbers = {}
    # Prepositions before a possessor ("the son of", "sister to"), and verbs whose subject is one ("have").
    possessor_prepositions: Words = frozenset()
    having_verbs: Words = frozenset()
    being_verbs: Words = frozenset()
    # Whether "took leave of wife" needs no "his".
    drops_possessives: bool = False
    # The words of marrying and betrothing, and the prepositions between them and a partner.
    marrying: Words = frozenset()
    marrying_adverbs: Words = frozenset()
    betrothing: Words = frozenset()
    party_prepositions: Words = frozenset()
    # Words that make a clause hypothetical: by governing it ("hope"), and by standing in it ("if").
    supposing: Words = frozenset()
    supposing_marks: Words = frozenset()
    # The titles that a man's wife may have, by his own. "" stands for any other.
    wives_titles: WordsByWord = {}
    # The endings of women's surnames, each with the men's.
    feminine_endings: WordPairs = {}

    def family_name(self, surname: str) -> str:
        for own, mens in self.feminine_endings.items():
            if surname.endswith(own):
                return surname.removesuffix(own) + mens
        return surname
