"""Corrections as a CSV file that a scholar can edit and cite. Rows apply in order."""

import io
import re
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct, ValidationError, convert, structs

from ...common.csvfile import ENCODING, has_header, unescape, write_csv
from ...common.errors import CastgraphError
from ...common.files import write_atomically
from ..records.kin import Relation
from ..records.mention import Gender, Kind

FORMAT = 3
# Those whose `other` has the words of a speech, or the first of a speech or a paragraph.
OF_WORDS = (
    "speech", "no speech", "checked speech", "hearer", "also hearer", "scene", "no scene", "present",
    "absent", "narrator from",
)  # fmt: skip
# The corrections in place, each with an example of its `at`.
IN_PLACE = {
    "speaker": "quote 12",
    "mention": "offset 3456",
    "bearer": "chapters 3-7",
    # With all the other names of whoever has that one.
    "bearer of all": "chapters 3-7",
    "narrator": "chapters 3-7",
    "checked chapter": "chapter 3",
    "also checked": "chapter 3",
} | dict.fromkeys(OF_WORDS, "offset 3456")
# These rows go on with the one before, and are undone with it.
CONTINUING = ("also hearer", "also checked")
# Each says that `name` is this to `other`, or is not.
OF_KINSHIP = {
    f"{'not ' * (not holds)}{own.word}": (own, holds) for holds in (True, False) for own in Relation
}
ACTIONS = ("merge", "split", "ignore", "rename", "kind", "gender", *IN_PLACE, *OF_KINSHIP)
_PLAIN_ACTIONS = [action for action in ACTIONS if not action.startswith("not ")]
GENDERS = tuple(gender.name.lower() for gender in Gender)
# The name in a correction that gives a speech or a mention to no character.
NO_ONE = "(nobody)"
# The anchor of a correction in place that adds a character. castgraph numbers it.
SOMEONE_NEW = "(new)"
ALL_CHAPTERS = "all chapters"
_AT = re.compile(r"(quote|offset|chapter)s?\s*(\d{1,9})(?:\s*[-–—]\s*(\d{1,9}))?", re.IGNORECASE)
KINDS = tuple(kind.name.lower() for kind in Kind)
# How much an `ignore` leaves out.
ALL_NAMES, THIS_NAME = "all names", "this name"


class Correction(Struct, frozen=True):
    action: str
    name: str
    # The second name, the new name, the kind, the gender, how much to ignore, or the word that is corrected.
    other: str = ""
    # Where a name has several bearers, a book in which it is the one meant.
    book: str = ""
    other_book: str = ""
    note: str = ""
    # That of the release which made it. Its rules hold for this row, so that its results stay the same.
    format: int = 1
    # Whom each name meant when the correction was made.
    anchor: str = ""
    other_anchor: str = ""
    # For a correction in place, where in `other_book` it is. `other_anchor` is then of that place.
    at: str = ""

    def __post_init__(self) -> None:
        if self.action not in ACTIONS:
            raise CastgraphError(f"{self.action!r} is no correction: choose {', '.join(_PLAIN_ACTIONS)}.")
        needs_other = self.action not in ("ignore", "speaker", "mention", "narrator")
        if not self.name.strip() or (needs_other and not self.other.strip()):
            column = "other" if self.name.strip() else "name"
            raise CastgraphError(f"The correction {self.action!r} has nothing in its column {column!r}.")
        if self.action == "gender" and self.other.lower() not in GENDERS:
            raise CastgraphError(f"{self.other!r} is no gender: choose {', '.join(GENDERS)}.")
        if self.is_in_place and not self._has_valid_place():
            raise CastgraphError(
                f"The correction {self.action!r} needs a place in its column 'at', "
                f"such as {IN_PLACE[self.action]!r}."
            )
        if self.action == "kind" and self.other.lower() not in KINDS:
            raise CastgraphError(f"{self.other!r} is no kind: choose {', '.join(KINDS)}.")

    def _has_valid_place(self) -> bool:
        unit, match = IN_PLACE[self.action].split()[0].rstrip("s"), _AT.fullmatch(self.at.strip())
        if match is None:
            return unit == "chapter" and self.at.strip().lower() in ("", ALL_CHAPTERS)
        is_rising = not match[3] or (unit == "chapter" and int(match[2]) <= int(match[3]))
        return match[1].lower() == unit and is_rising and (unit != "chapter" or int(match[3] or match[2]) > 0)

    @property
    def is_in_place(self) -> bool:
        return self.action in IN_PLACE

    @property
    def is_of_checked_chapter(self) -> bool:
        return self.action in ("checked chapter", "also checked")

    @property
    def is_anchored(self) -> bool:
        return bool(self.anchor and (self.other_anchor or not self.is_in_place))

    @property
    def numbers(self) -> tuple[int, int] | None:
        """The first and last in `at`, unless it is the whole book."""
        match = _AT.fullmatch(self.at.strip())
        return (int(match[2]), int(match[3] or match[2])) if match else None

    @property
    def has_two_names(self) -> bool:
        return self.action in ("merge", "split", *OF_KINSHIP)

    def __str__(self) -> str:
        if self.action in OF_KINSHIP:
            return f"{self.name!r} is {self.action} of {self.other!r}"
        other = f" {self.other!r}" * (
            self.action != "ignore" and not self.is_of_checked_chapter and bool(self.other)
        )
        return f"{self.action} {self.name!r}{other}" + f" ({self.at})" * bool(self.at)


def rows_with(corrections: Sequence[Correction], index: int) -> range:
    """This row, and those that were made with it as one correction."""
    first, stop = index, index + 1
    while first and corrections[first].action in CONTINUING:
        first -= 1
    while stop < len(corrections) and corrections[stop].action in CONTINUING:
        stop += 1
    return range(first, stop)


def chapters_at(chapters: tuple[int, int] | None) -> str:
    """The words keep a spreadsheet from taking 3-7 for a date."""
    if chapters is None:
        return ALL_CHAPTERS
    first, last = chapters
    return f"chapter {first}" if first == last else f"chapters {first}-{last}"


COLUMNS = Correction.__struct_fields__
# The others are of use only to castgraph.
SHOWN_COLUMNS = (*COLUMNS[: COLUMNS.index("format")], "at")


def read_corrections(path: Path) -> list[Correction]:
    from ..readers.spreadsheet import read_rows

    corrections = []
    for number, row in enumerate(read_rows(path, ["action", "name"]), 1):
        try:
            corrections.append(_from_cells({column: unescape(row.get(column, "")) for column in COLUMNS}))
        except CastgraphError as error:
            raise CastgraphError(f"{path}, correction {number}: {error}") from None
    return corrections


def _from_cells(cells: dict[str, str]) -> Correction:
    try:
        stamp = convert(cells["format"] or FORMAT, int, strict=False)
    except ValidationError:
        raise CastgraphError(f"{cells['format']!r} is no format: leave that cell empty.") from None
    if stamp > FORMAT:
        raise CastgraphError(f"its format, {stamp}, is a newer castgraph's: upgrade castgraph to read it.")
    # A spreadsheet may capitalise castgraph's own words.
    words = {column: " ".join(cell.lower().split()) for column, cell in cells.items()}
    own = {
        c: w for c, w in words.items() if c == "action" or w in (NO_ONE, SOMEONE_NEW, ALL_NAMES, THIS_NAME)
    }
    return convert(cells | own | {"format": stamp}, Correction)


def write_corrections(path: Path, corrections: Sequence[Correction]) -> None:
    write_csv(map(structs.astuple, corrections), COLUMNS, text := io.StringIO())
    write_atomically(path, text.getvalue().encode(ENCODING), durable=True)


def is_corrections_file(content: bytes) -> bool:
    return has_header(content, COLUMNS[: COLUMNS.index("anchor")])
