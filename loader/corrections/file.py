"""Corrections as a CSV file that a scholar can edit and cite. Rows apply in order."""

import io
from pathlib import Path

from msgspec import Struct, structs

from ...cypher.csvfile import unescape, write_csv
from ...cypher.errors import CastgraphError
from ..mention import Kind
from ..readers.spreadsheet import read_rows
from ..store import FORMAT, write_atomically

ACTIONS = ("merge", "split", "ignore", "rename", "kind")
KINDS = tuple(kind.name.lower() for kind in Kind)


class Correction(Struct, frozen=True):
    action: str
    name: str
    # The second name, the new name or the kind.
    other: str = ""
    # Where a name has several bearers, a book in which it is the one meant.
    book: str = ""
    other_book: str = ""
    note: str = ""

    def __post_init__(self) -> None:
        if self.action not in ACTIONS:
            raise CastgraphError(f"{self.action!r} is no correction: choose {', '.join(ACTIONS)}.")
        if not self.name.strip() or (self.action != "ignore" and not self.other.strip()):
            raise CastgraphError(
                f"A {self.action} needs a name{'' if self.action == 'ignore' else ' and an other'}."
            )
        if self.action == "kind" and self.other.lower() not in KINDS:
            raise CastgraphError(f"{self.other!r} is no kind: choose {', '.join(KINDS)}.")

    def __str__(self) -> str:
        return " ".join([self.action, *(repr(name) for name in (self.name, self.other) if name)])


COLUMNS = Correction.__struct_fields__


def read_corrections(path: Path) -> list[Correction]:
    corrections = []
    for number, row in enumerate(read_rows(path, ["action", "name"]), 1):
        cells = {column: unescape(row.get(column, "")) for column in COLUMNS}
        if (stamp := row.get("format", "")).isdecimal() and int(stamp) > FORMAT:
            raise CastgraphError(f"{path} was written by a newer castgraph: upgrade castgraph to read it.")
        try:
            corrections.append(Correction(**cells | {"action": cells["action"].lower()}))
        except CastgraphError as error:
            raise CastgraphError(f"{path}, correction {number}: {error}") from None
    return corrections


def write_corrections(path: Path, corrections: list[Correction]) -> None:
    text = io.StringIO()
    write_csv(
        ((*structs.astuple(correction), FORMAT) for correction in corrections), [*COLUMNS, "format"], text
    )
    # With the mark, Excel too reads it as UTF-8.
    write_atomically(path, text.getvalue().encode("utf-8-sig"), durable=True)
