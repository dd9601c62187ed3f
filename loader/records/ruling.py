"""What the user's corrections say about one book."""

from enum import IntEnum, auto
from typing import NamedTuple

from msgspec import Struct

from .book_facts import BookCharacter, Usage
from .kin import RuledBond
from .mention import NOBODY


class Marking(IntEnum):
    SPEECH = auto()
    NO_SPEECH = auto()
    HEARER = auto()
    # Of all the speeches that begin in the stretch.
    NO_HEARER = auto()
    SCENE = auto()
    NO_SCENE = auto()
    PRESENT = auto()
    # Without a person, of everyone.
    ABSENT = auto()
    NARRATOR = auto()
    CHECKED = auto()


class Mark(NamedTuple):
    """What the user says of a stretch: in offsets and a usage, or for the passes in tokens and a person."""

    marking: Marking
    start: int
    end: int
    who: int = NOBODY


class Ruling(Struct, frozen=True):
    """Characters and usages are numbered as in the book's own tables, with the added ones last."""

    book_characters: list[BookCharacter]
    # Each with the character who has it now.
    usages: list[Usage]
    # The characters that corrections made or changed, and those of them that are left out.
    corrected: list[int]
    ignored: list[int]
    # For mentions of a name, by their number: their new usage.
    moved: dict[int, int]
    # For speeches and other mentions, by where they start: a usage of the one meant, or NOBODY.
    speakers: dict[int, int]
    meant: dict[int, int]
    # For chapters, the usage of their narrator.
    narrators: dict[int, int]
    # Between usages, in the order in which they were made.
    bonds: list[RuledBond]
    # A later one overrules an earlier.
    marks: list[Mark]
