"""Who speaks each turn, and to whom."""

from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ..records.mention import NOBODY
from .audience import addressee_of, hearers_of
from .discourse import Discourse
from .resolution import Resolution
from .roster import Roster


class Speakers(NamedTuple):
    """For each turn. People are numbered as in the roster."""

    speaker: np.ndarray
    confidence: np.ndarray
    # Whom "you" means, and all whom the turn is for.
    addressee: np.ndarray
    hearers: list[list[int]]


def find_speakers(discourse: Discourse, roster: Roster, known: Mapping[int, int] = {}) -> Speakers:
    """`known` gives the speakers of some turns."""
    resolution = Resolution(discourse, roster.person.tolist(), roster.genders.tolist())
    person, turns = np.append(roster.person, NOBODY), range(len(discourse.turns))
    speaker = person[resolution.speaker]
    speaker[list(known)] = list(known.values())
    hearers = [[who for who in person[hearers_of(resolution, n)].tolist() if who != NOBODY] for n in turns]
    return Speakers(
        speaker, 0.7 * (speaker != NOBODY), person[[addressee_of(resolution, n) for n in turns]], hearers
    )
