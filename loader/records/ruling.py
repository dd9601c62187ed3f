"""What the user's corrections say about one book."""

from msgspec import Struct

from .book_facts import BookCharacter, Usage
from .kin import RuledBond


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
