"""What is decided about the turns of a book."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from .discourse import Discourse


class Speakers(NamedTuple):
    """For each turn. People are numbered as in the roster."""

    speaker: np.ndarray
    confidence: np.ndarray
    # Whom "you" means, and all whom the turn is for.
    addressee: np.ndarray
    hearers: list[list[int]]
    # For a turn of a play that several speak together: those beside the first.
    chorus: Mapping[int, list[int]] = {}
    # The speeches within tales, if there are any.
    retold: "tuple[Discourse, Speakers] | None" = None
