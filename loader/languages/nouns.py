"""The common nouns for people and animals. Each language has a file of this name."""

from collections.abc import Mapping, Set
from dataclasses import dataclass, field

from ..records.mention import Gender


@dataclass(frozen=True)
class NounWords:
    """All are lemmas, in lower case."""

    genders: Mapping[str, Gender] = field(default_factory=dict)
    # Any other noun with such an ending is a person, but for the exceptions. The first that fits counts.
    endings: Mapping[str, Gender] = field(default_factory=dict)
    exceptions: Set[str] = frozenset()
    # The tokens that may follow as part of the noun.
    tail: tuple[str, ...] = ()

    def gender_of(self, noun: str) -> Gender | None:
        """None if it is no such noun."""
        if noun in self.genders:
            return self.genders[noun]
        if noun.endswith(tuple(self.endings)) and noun.islower() and noun not in self.exceptions:
            return next(gender for ending, gender in self.endings.items() if noun.endswith(ending))
        return None
