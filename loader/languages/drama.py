"""The words of the stage. Each language has a file of this name."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass, field, fields
from typing import Self


@dataclass(frozen=True)
class DramaWords:
    """All are as written, in lower case. Those marked so may be phrases."""

    # What heads an act, a scene, and a part that stands outside the acts.
    acts: Set[str] = frozenset()
    scenes: Set[str] = frozenset()
    prologues: Set[str] = frozenset()
    # Their numbers, in words that a novel's chapters do not use.
    ordinals: Mapping[str, int] = field(default_factory=dict)
    # What opens the line under an act, if no ending does: "End of Act II".
    closings: Set[str] = frozenset()
    # Phrases: the heading of the list of persons, and the last line of a play.
    persons: Set[str] = frozenset()
    endings: Set[str] = frozenset()
    # Phrases that open a stage direction, though it has no brackets.
    directions: Set[str] = frozenset()
    # Phrases for those who stay from the scene before.
    the_same: Set[str] = frozenset()
    # In a direction: someone comes, goes, speaks aside, or speaks to the one named next.
    entering: Set[str] = frozenset()
    leaving: Set[str] = frozenset()
    asides: Set[str] = frozenset()
    towards: Set[str] = frozenset()
    # Labels that name nobody in particular.
    everyone: Set[str] = frozenset()
    # Words that open a line as a label would, and are none.
    not_labels: Set[str] = frozenset()
    # "I" and "you" in all their forms, which a direction does not use.
    parties: Set[str] = frozenset()
    articles: Set[str] = frozenset()
    conjunctions: Set[str] = frozenset()
    # Small words within a name or a description.
    links: Set[str] = frozenset()
    # Those that may open a label without a capital.
    particles: Set[str] = frozenset()
    # As in "Ada's voice", which is Ada.
    voices: Set[str] = frozenset()
    # Titles whose full stop does not end a label, each with the word in full.
    short_titles: Mapping[str, str] = field(default_factory=dict)
    # Words that make another person of a name: "Young Thorne", "Second Servant", "Mrs. Thorne".
    distinguishing: Set[str] = frozenset()
    # In the list of persons, for someone listed above: "his wife".
    his: Set[str] = frozenset()
    her: Set[str] = frozenset()
    their: Set[str] = frozenset()
    # Words there for someone who is not the part of that name: "the late King".
    former: Set[str] = frozenset()
    # Nouns of kinship in the plural, each with its singular.
    plural_kin: Mapping[str, str] = field(default_factory=dict)

    @classmethod
    def of_all(cls, languages: Iterable["DramaWords"]) -> Self:
        """A file is read before its language is known."""
        total = {own.name: getattr(cls(), own.name) for own in fields(cls)}
        for words in languages:
            total = {name: known | getattr(words, name) for name, known in total.items()}
        return cls(**total)


def phrases(text: str) -> frozenset[str]:
    return frozenset(" ".join(phrase.split()) for phrase in text.split(","))


def counted(stems: str, *endings: str) -> dict[str, int]:
    """The stems of the ordinals, from the first on."""
    return {stem + ending: number for number, stem in enumerate(stems.split(), 1) for ending in endings}


def pairs(text: str) -> dict[str, str]:
    """From "a:b c:d"."""
    return {pair.partition(":")[0]: pair.partition(":")[2] for pair in text.split()}
