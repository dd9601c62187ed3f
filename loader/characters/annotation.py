"""Who is meant by each mention of a book, who speaks, and who is whose relative."""

from collections.abc import Sequence
from typing import NamedTuple

from ..dialogue.discourse import Discourse
from ..dialogue.pronouns import Meant
from ..dialogue.speakers import Speakers
from ..records.kin import Kin
from .naming import Naming


class Annotation(NamedTuple):
    discourse: Discourse
    naming: Naming
    speakers: Speakers
    meant: Meant
    # Between people of the roster.
    kin: Sequence[Kin] = ()
