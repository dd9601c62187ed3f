"""CSV that a spreadsheet or a terminal shows as text rather than runs."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any, TextIO

from .progress import printable

# Without a byte order mark, Excel reads UTF-8 as the machine's own code page.
ENCODING = "utf-8-sig"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\n")


def open_csv(path: Path) -> TextIO:
    return path.open("w", encoding=ENCODING, newline="")


def has_header(content: bytes, columns: Sequence[str]) -> bool:
    """Whether a file begins as `write_csv` begins one with these columns first."""
    header = content.partition(b"\n")[0].decode(ENCODING, "replace")
    return header.split(",")[: len(columns)] == list(columns)


def write_csv(rows: Iterable[Mapping | Sequence], columns: Sequence[str], file: TextIO) -> None:
    """Write a header and the rows, which are mappings or are in the columns' order."""
    cells = (map(row.get, columns) if isinstance(row, Mapping) else row for row in rows)
    write_safe_rows((map(safe_cell, row) for row in cells), columns, file)


def write_safe_rows(rows: Iterable[Iterable], columns: Sequence[str], file: TextIO) -> None:
    """For long tables of few strings, each of which the caller has put through `safe_cell` once."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(map(safe_cell, columns))
    writer.writerows(rows)


def unescape(cell: str) -> str:
    """The text that `write_csv` was given for this cell."""
    return cell[1:] if cell.startswith("'") and cell.lstrip("'").startswith(_FORMULA_STARTS) else cell


def safe_cell(value: Any) -> Any:
    if isinstance(value, list | tuple):
        value = "; ".join(map(str, value))
    if isinstance(value, str):
        # The csv module would leave a lone carriage return unquoted, and it would begin a new row.
        value = printable(value.replace("\r\n", "\n").replace("\r", "\n"))
        return "'" + value if value.lstrip("'").startswith(_FORMULA_STARTS) else value
    return None if value != value else value  # NaN is an empty cell
