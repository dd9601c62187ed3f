"""CSV that a spreadsheet shows as text rather than runs."""

import csv
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, TextIO

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\n")


def write_csv(rows: Iterable[Mapping | Sequence], columns: Sequence[str], file: TextIO) -> None:
    """Write a header and the rows, which are mappings or are in the columns' order."""
    writer = csv.writer(file, lineterminator="\n")
    writer.writerow(map(_cell, columns))
    for row in rows:
        writer.writerow(map(_cell, map(row.get, columns) if isinstance(row, Mapping) else row))


def unescape(cell: str) -> str:
    """The text that `write_csv` was given for this cell."""
    return cell[1:] if cell.startswith("'") and cell.lstrip("'").startswith(_FORMULA_STARTS) else cell


def _cell(value: Any) -> Any:
    if isinstance(value, list | tuple):
        value = "; ".join(map(str, value))
    if isinstance(value, str):
        # The csv module would leave a lone carriage return unquoted, and it would begin a new row.
        value = value.replace("\r\n", "\n").replace("\r", "\n")
        return "'" + value if value.lstrip("'").startswith(_FORMULA_STARTS) else value
    return None if value != value else value  # NaN is an empty cell
