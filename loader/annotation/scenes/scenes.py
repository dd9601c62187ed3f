"""A book's scenes, and the signs that someone is present."""

from typing import NamedTuple

import numpy as np

from ...records.table import Table

_SUREST = 0.99


class Present(Table, frozen=True):
    """A row for each scene and person, with the token of the plainest sign."""

    scene: np.ndarray
    person: np.ndarray
    token: np.ndarray
    chance: np.ndarray


class Signs(Table, frozen=True):
    """Each place where someone speaks, is called or acts, with the chance that they are there."""

    token: np.ndarray
    person: np.ndarray
    chance: np.ndarray

    def present(self, firsts: np.ndarray, least: float) -> Present:
        """Any one sign may be true."""
        rows = Present(firsts.searchsorted(self.token, "right") - 1, self.person, self.token, self.chance)
        rows = rows[np.lexsort((-rows.chance.round(1), rows.person, rows.scene))]
        starts = rows.group_starts("scene", "person")
        chance = 1 - np.multiply.reduceat(1 - rows.chance, starts)
        return rows[starts].replaced(chance=chance.clip(max=np.maximum(rows.chance[starts], _SUREST)))[
            chance >= least
        ]


class Scenes(NamedTuple):
    # For each scene: its first token, and for one within a tale the person who tells it, or else NOBODY.
    first: np.ndarray
    teller: np.ndarray
    present: Present
    # What the presence rests on, and the least chance that counts.
    signs: Signs
    least: float
