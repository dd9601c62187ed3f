"""The words that show what describes a character. Each language has a file of this name."""

from collections.abc import Callable, Set
from dataclasses import dataclass


@dataclass(frozen=True)
class DescribingWords:
    """All are lemmas."""

    # Verbs that join a subject to what is said of it.
    linking_verbs: Set[str] = frozenset()
    # Words in a clause that take back what it says: "hardly", "as though".
    hedges: Set[str] = frozenset()
    # Verbs under which nothing is so: "pretend".
    fancying_verbs: Set[str] = frozenset()
    # Adjectives that say nothing of a person, nouns that are no role, and nouns that are owned only in idiom.
    empty_adjectives: Set[str] = frozenset()
    empty_roles: Set[str] = frozenset()
    empty_possessions: Set[str] = frozenset()
    # For a language whose parser leaves adjectives as they are written.
    adjective_form: Callable[[str], str] = str
    # Before an owner's name: "le chapeau de Paul".
    owning_prepositions: Set[str] = frozenset()
    # The subject's own, whoever that is.
    reflexive_possessives: Set[str] = frozenset()
