"""What is fitted, in order, and what it is scored on."""

from collections.abc import Iterable

from .cast.kinds import KINDS
from .cast.links import LINKS
from .cast.namesakes import NAMESAKES
from .cast.narrators import NARRATORS
from .scoring.exports import score_export
from .scoring.shelf import score_shelf
from .scoring.tables import Scorer
from .sources.texts import STORIES, Labelled
from .stages.antecedents import ANTECEDENTS
from .stages.coreference import COREFERENCE
from .stages.kinship import KINSHIP
from .stages.nameless import NAMELESS
from .stages.scenes import SCENES
from .stages.speakers import SPEAKERS

STAGES = {
    stage.name: stage
    for stage in (
        KINDS,
        LINKS,
        NAMESAKES,
        NARRATORS,
        NAMELESS,
        SCENES,
        ANTECEDENTS,
        SPEAKERS,
        COREFERENCE,
        KINSHIP,
    )
}

# By source.
SCORERS: dict[str, Scorer] = dict.fromkeys(("novels/en", "novels/ru", "excerpts/en"), score_export)
SCORERS |= dict.fromkeys(("shelf/en", "shelf/fr", "shelf/ru", "shelf/de", STORIES), score_shelf)

# The figures that are better when lower, each with how much it may rise in the guarded texts.
FAULTS = {
    "fused": 0.3,
    "parted": 0.3,
    "strangers": 0.3,
    "faults": 0.3,
    "answered": 0.3,
    "misnamed": 0.02,
    "misplaced": 0.05,
}

# The texts that a test scores with the shipped weights.
_GUARDED = {
    "novels/en": ("daisy-miller", "pride-and-prejudice"),
    "novels/ru": ("dvoinik",),
    "excerpts/en": (
        "anne-of-green-gables", "herland", "little-women", "middlemarch", "north-and-south", "o-pioneers",
        "piccadilly-jim", "sons-and-lovers", "the-secret-adversary", "the-secret-garden", "treasure-island",
        "vanity-fair",
    ),
    "shelf/en": ("agnes-grey", "cranford", "peter-pan", "silas-marner"),
}  # fmt: skip


def guarded(texts: Iterable[Labelled]) -> list[Labelled]:
    return [text for text in texts if text.name in _GUARDED.get(text.source, ())]
