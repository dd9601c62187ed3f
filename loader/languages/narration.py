"""The words that show who is telling the story. Each language has its own in a file of this name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class NarrationWords:
    pass
