"""Who is meant by each mention of a book, and who speaks."""

from typing import NamedTuple

import numpy as np

from ..dialogue.discourse import Discourse
from ..dialogue.speakers import Speakers
from .naming import Naming


class Annotation(NamedTuple):
    discourse: Discourse
    naming: Naming
    speakers: Speakers
    # For each mention, the person whom it means, or NOBODY.
    meant: np.ndarray
