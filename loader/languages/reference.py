"""The words that show what pronouns and descriptions may mean. Each language has a file of this name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class ReferenceWords:
    pass
