"""The words that show what a clause says. Each language has a file of this name."""

from collections.abc import Set
from dataclasses import dataclass


@dataclass(frozen=True)
class GrammarWords:
    """All are lemmas."""

    # For models that do not mark them.
    relative_pronouns: Set[str] = frozenset()
    # "Began to run" ran; "wished to run" did not.
    fulfilling_verbs: Set[str] = frozenset()
    # The subject, not the object, does what follows.
    promising_verbs: Set[str] = frozenset()
    # "There is": these take no subject from the clause before.
    impersonal_verbs: Set[str] = frozenset()
    conditions: Set[str] = frozenset()
    modals: Set[str] = frozenset()
    # These put their subject at a place even in a corpus too small to learn from.
    staying_verbs: Set[str] = frozenset()
    # "Dined with Ada at Fernleigh": prepositions that say where, whatever the verb.
    placing_prepositions: Set[str] = frozenset()
    # These say where only after a verb of motion.
    leading_prepositions: Set[str] = frozenset()
    # A place under these is thought or spoken of, or something else is sent there.
    absent_verbs: Set[str] = frozenset()
    # "Ada came to Bath. Hugh met her there."
    place_adverbs: Set[str] = frozenset()
    # "With Ada": she is where the subject is.
    accompanying_prepositions: Set[str] = frozenset()
    # Parts of a place: whoever is in one of these is at the place that it is said to be of or in.
    place_nouns: Set[str] = frozenset()
    # Whether a clause without a subject is an order or a fragment, not about the last one named.
    keeps_subjects: bool = False
