"""Who is meant by each mention of a book, who speaks, and who is whose relative."""

from collections.abc import Sequence
from typing import NamedTuple

from ..records.kin import Kin
from .cast.naming import Naming
from .coreference.decoder import Referents
from .discourse import Discourse
from .speakers.answers import Speakers


class Annotation(NamedTuple):
    discourse: Discourse
    naming: Naming
    speakers: Speakers
    referents: Referents
    # Between people of the roster.
    kin: Sequence[Kin] = ()
