"""The words that show which names are one person's. Each language has a file of this name."""

from dataclasses import dataclass


@dataclass(frozen=True)
class NamingWords:
    pass
