"""The corrected cast in brief, so that a lookup need not work it out."""

from typing import ClassVar

import numpy as np
from msgspec import Struct


class Catalogue(Struct, frozen=True):
    stored_as: ClassVar = "catalogue"

    ids: list[str]
    names: list[str]
    # For each usage of each book in turn, the number of its character, or NOBODY if it is left out.
    characters: np.ndarray
    # Where each book's usages begin there, and where the last end.
    bounds: np.ndarray

    def of_usages(self, book: int) -> np.ndarray:
        """With one more at the end, which NOBODY indexes."""
        return np.append(self.characters[self.bounds[book] : self.bounds[book + 1]], -1)
