"""Who is meant by each mention of a book, and who speaks."""

from typing import NamedTuple

from ..dialogue.discourse import Discourse
from ..dialogue.resolution import Resolution
from .naming import Naming


class Annotation(NamedTuple):
    """Who is meant by each mention, and who speaks."""

    discourse: Discourse
    naming: Naming
    resolution: Resolution
