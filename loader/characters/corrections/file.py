"""Corrections as a CSV file that a scholar can edit and cite. Rows apply in order."""

import io
from collections.abc import Sequence
from pathlib import Path

from msgspec import Struct, convert, structs

from ....common.csvfile import ENCODING, has_header, unescape, write_csv
from ....common.errors import CastgraphError
from ....common.files import write_atomically
from ...readers.spreadsheet import read_rows
from ...records.mention import Kind

FORMAT = 2
ACTIONS = ("merge", "split", "ignore", "rename", "kind")
KINDS = tuple(kind.name.lower() for kind in Kind)
# How much an `ignore` leaves out.
ALL_NAMES, THIS_NAME = "all names", "this name"


class Correction(Struct, frozen=True):
    action: str
    name: str
    # The second name, the new name, the kind, or how much to ignore.
    other: str = ""
    # Where a name has several bearers, a book in which it is the one meant.
    book: str = ""
    other_book: str = ""
    note: str = ""
    # Builds of format 1 do not state it.
    format: int = 1
    # Whom each name meant when the correction was made.
    anchor: str = ""
    other_anchor: str = ""

    def __post_init__(self) -> None:
        if self.action not in ACTIONS:
            raise CastgraphError(f"{self.action!r} is no correction: choose {', '.join(ACTIONS)}.")
        if not self.name.strip() or (self.action != "ignore" and not self.other.strip()):
            raise CastgraphError(
                f"A {self.action} needs a name{'' if self.action == 'ignore' else ' and an other'}."
            )
        if self.action == "kind" and self.other.lower() not in KINDS:
            raise CastgraphError(f"{self.other!r} is no kind: choose {', '.join(KINDS)}.")

    @property
    def has_two_names(self) -> bool:
        return self.action in ("merge", "split")

    def __str__(self) -> str:
        return f"{self.action} {self.name!r}" + f" {self.other!r}" * (self.action != "ignore")


COLUMNS = Correction.__struct_fields__
# The rest are not for reading.
SHOWN_COLUMNS = COLUMNS[: COLUMNS.index("format")]


def read_corrections(path: Path) -> list[Correction]:
    corrections = []
    for number, row in enumerate(read_rows(path, ["action", "name"]), 1):
        cells = {column: unescape(row.get(column, "")) for column in COLUMNS}
        stamp = int(cells["format"]) if cells["format"].isdecimal() else FORMAT
        if stamp > FORMAT:
            raise CastgraphError(f"{path} was written by a newer castgraph: upgrade castgraph to read it.")
        try:
            corrections.append(
                convert(cells | {"action": cells["action"].lower(), "format": stamp}, Correction)
            )
        except CastgraphError as error:
            raise CastgraphError(f"{path}, correction {number}: {error}") from None
    return corrections


def write_corrections(path: Path, corrections: Sequence[Correction]) -> None:
    write_csv(map(structs.astuple, corrections), COLUMNS, text := io.StringIO())
    write_atomically(path, text.getvalue().encode(ENCODING), durable=True)


def is_corrections_file(content: bytes) -> bool:
    return has_header(content, [*SHOWN_COLUMNS, "format"])
