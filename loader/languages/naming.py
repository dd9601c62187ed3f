"""The words that show which names are one person's. Each language has its own in a file of this name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class NamingWords:
    pass
