"""Whom each pronoun and description means."""

from collections.abc import Mapping

import numpy as np

from ..records.mention import NOBODY
from .discourse import Discourse
from .resolution import Resolution
from .roster import Roster
from .speakers import Speakers
from .spoken_pronouns import resolve_spoken_pronouns


def find_meant(
    discourse: Discourse, roster: Roster, speakers: Speakers, known: Mapping[int, int] = {}
) -> np.ndarray:
    """For each mention, names too, its person in the roster or NOBODY. `known` gives some of them."""
    resolution = Resolution(discourse, roster.person.tolist(), roster.genders.tolist())
    resolve_spoken_pronouns(resolution)
    meant = np.append(roster.person, NOBODY)[resolution.anchor[:-1]]
    meant[list(known)] = list(known.values())
    return meant
