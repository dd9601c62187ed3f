"""Who is meant by each mention of a book, who speaks, and who is whose relative."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ..records.kin import Kin
from ..records.mention import NOBODY
from .cast.naming import Naming
from .coreference.decoder import Referents
from .discourse import Discourse
from .scenes.scenes import Scenes
from .speaker_answers import Speakers


class Annotation(NamedTuple):
    discourse: Discourse
    naming: Naming
    speakers: Speakers
    referents: Referents
    # Between people of the roster.
    kin: Sequence[Kin] = ()
    scenes: Scenes | None = None


def is_narrated(annotation: Annotation) -> np.ndarray:
    """For each mention, whether it stands outside speech, or in the teller's own words in a tale."""
    discourse, scenes = annotation.discourse, annotation.scenes
    found = discourse.turn_of == NOBODY
    if scenes and len(found):
        in_tale = scenes.teller[scenes.first.searchsorted(discourse.heads, "right") - 1] != NOBODY
        found |= in_tale & ~discourse.is_retold[discourse.heads]
    return found
