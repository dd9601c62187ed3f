"""The words of the stage, from a language's `drama.toml`."""

from collections.abc import Iterable
from typing import Self

from msgspec import Struct, structs

from .lists import Numbers, WordPairs, Words


class DramaWords(Struct, frozen=True):
    """All are as written, in lower case. Those marked so may be phrases."""

    # What heads an act, a scene, and a part that stands outside the acts.
    acts: Words = frozenset()
    scenes: Words = frozenset()
    prologues: Words = frozenset()
    # Their numbers, in words that a novel's chapters do not use.
    ordinals: Numbers = {}
    # What opens the line under an act, if no ending does: "End of Act II".
    closings: Words = frozenset()
    # Phrases: the heading of the list of persons, and the last line of a play.
    persons: Words = frozenset()
    endings: Words = frozenset()
    # In a screenplay: what opens a scene's heading, and phrases that end a line such as "CUT TO:".
    sluglines: Words = frozenset()
    transitions: Words = frozenset()
    # Phrases that open a stage direction, though it has no brackets.
    directions: Words = frozenset()
    # Phrases for those who stay from the scene before.
    the_same: Words = frozenset()
    # In a direction: someone comes, goes, speaks aside, or speaks to the one named next.
    entering: Words = frozenset()
    leaving: Words = frozenset()
    # Words and pairs of words that mean the same, but only where it is known to be a direction.
    coming: Words = frozenset()
    going: Words = frozenset()
    asides: Words = frozenset()
    towards: Words = frozenset()
    # Labels that name nobody in particular.
    everyone: Words = frozenset()
    # Words that open a line as a label would, and are none.
    not_labels: Words = frozenset()
    # "I" and "you" in all their forms, which a direction does not use.
    speech_pronouns: Words = frozenset()
    articles: Words = frozenset()
    conjunctions: Words = frozenset()
    # Small words within a name or a description.
    links: Words = frozenset()
    # Those that may open a label without a capital.
    particles: Words = frozenset()
    # What is left of a possessive when its apostrophe parts it from the name.
    possessives: Words = frozenset()
    # The endings of "Servants" and "Officers", which lose their last letter in the singular.
    plural_endings: Words = frozenset()
    # As in "Ada's voice", which is Ada.
    voices: Words = frozenset()
    # Titles whose full stop does not end a label, each with the word in full.
    short_titles: WordPairs = {}
    # Words that make another person of a name: "Young Thorne", "Second Servant", "Mrs. Thorne".
    distinguishing: Words = frozenset()
    # In the list of persons, for someone listed above: "his wife".
    his: Words = frozenset()
    her: Words = frozenset()
    their: Words = frozenset()
    # Words there for someone who is not the part of that name: "the late King".
    former: Words = frozenset()
    # Nouns of kinship in the plural, each with its singular.
    plural_kin: WordPairs = {}

    @classmethod
    def of_all(cls, languages: Iterable["DramaWords"]) -> Self:
        """A file is read before its language is known."""
        total = structs.asdict(cls())
        for words in languages:
            total = {name: known | getattr(words, name) for name, known in total.items()}
        return cls(**total)
