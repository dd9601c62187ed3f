"""The words that show which names are one person's. Each language has a file of this name."""

from collections.abc import Set
from dataclasses import dataclass


@dataclass(frozen=True)
class NamingWords:
    # Titles that may stand before a given name alone.
    titles_of_given_names: Set[str] = frozenset()
    childrens_titles: Set[str] = frozenset()
