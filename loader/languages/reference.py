"""The words that show what pronouns and descriptions may mean. Each language has a file of this name."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from ..records.mention import Gender


@dataclass(frozen=True)
class ReferenceWords:
    """All but the pronouns are lemmas."""

    # Before a noun: those that bring in someone new, those that mean nobody in particular, and "this".
    introducing: Set[str] = frozenset()
    quantifying: Set[str] = frozenset()
    pointing: Set[str] = frozenset()
    # Nouns that mean a different person for each possessor: by family, and otherwise.
    kin: Set[str] = frozenset()
    relations: Set[str] = frozenset()
    # Those of the kin who are of the generation above, married to the possessor, or of the one below.
    elders: Set[str] = frozenset()
    spouses: Set[str] = frozenset()
    children: Set[str] = frozenset()
    # The noun for each title that names abbreviate.
    spelled_out: Mapping[str, str] = field(default_factory=dict)
    # What a woman's surname adds to her husband's.
    feminine_ending: str = ""
    # Nouns that fit anyone of their gender.
    anyone: Set[str] = frozenset()
    animals: Set[str] = frozenset()
    # Words that bring in a likeness or a role: "like a child".
    comparing: Set[str] = frozenset()
    # As written: those that show the gender of a noun that has none of its own.
    gendered_articles: Mapping[str, Gender] = field(default_factory=dict)
    # Pronouns that serve for both "him" and "them".
    also_plural: Set[str] = frozenset()
    # Whether the words for "he" and "she" also stand for things of that gender.
    things_have_gender: bool = False
