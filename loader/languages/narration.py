"""The words that show who is telling the story. Each language has a file of this name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class NarrationWords:
    pass
