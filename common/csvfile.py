"""CSV that a spreadsheet or a terminal shows as text rather than runs."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import chain, islice
from pathlib import Path
from types import NoneType
from typing import Any, Self, TextIO

from .progress import printable

# Without a byte order mark, Excel reads UTF-8 as the machine's own code page.
ENCODING = "utf-8-sig"
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\n")
BLOCK_ROWS = 20_000

# Some rows of a table, as its columns.
Block = Sequence[Sequence]


class Written(list[str]):
    """A column, or several side by side, already as the file has them."""

    @classmethod
    def of(cls, block: Block) -> Self:
        return cls(map(",".join, zip(*map(_fields, block), strict=True)))

    def at(self, rows: Iterable[int]) -> Self:
        return type(self)(map(self.__getitem__, rows))


def open_csv(path: Path) -> TextIO:
    return path.open("w", encoding=ENCODING, newline="")


def has_header(content: bytes, columns: Sequence[str]) -> bool:
    """Whether a file begins as `write_csv` begins one with these columns first."""
    header = content.partition(b"\n")[0].decode(ENCODING, "replace")
    return header.split(",")[: len(columns)] == list(columns)


def write_csv(rows: Iterable[Mapping | Sequence], columns: Sequence[str], file: TextIO) -> None:
    """Write a header and the rows, which are mappings or are in the columns' order."""
    cells = ([*map(row.get, columns)] if isinstance(row, Mapping) else row for row in rows)
    write_blocks(in_blocks(cells), columns, file)


def in_blocks(rows: Iterable[Sequence]) -> Iterator[Block]:
    rows = iter(rows)
    while some := list(islice(rows, BLOCK_ROWS)):
        yield list(zip(*some, strict=True))


def write_blocks(blocks: Iterable[Block], columns: Sequence[str], file: TextIO) -> None:
    """The csv module would look at every cell, while most values of a column recur."""
    for block in chain([[[title] for title in columns]], blocks):
        lines = Written.of(block)
        # A row of one empty cell would be a blank line.
        file.write("\n".join([*(lines if len(block) > 1 else (line or '""' for line in lines)), ""]))


def _fields(column: Sequence) -> Iterable[str]:
    if isinstance(column, Written):
        return column
    types = set(map(type, column)) - {NoneType}
    # Lists cannot be looked up, and 1 would be found for 1.0.
    if len(types) > 1 or not types <= {str, int, float}:
        return map(_field, column)
    distinct = set(column)
    if types == {int} and None not in distinct and len(distinct) * 2 > len(column):
        return map(str, column)
    return map({value: _field(value) for value in distinct}.__getitem__, column)


def _field(value: Any) -> str:
    if (cell := safe_cell(value)) is None:
        return ""
    text = str(cell)
    return '"' + text.replace('"', '""') + '"' if "," in text or '"' in text or "\n" in text else text


def unescape(cell: str) -> str:
    """The text that `write_csv` was given for this cell."""
    return cell[1:] if cell.startswith("'") and cell.lstrip("'").startswith(_FORMULA_STARTS) else cell


def safe_cell(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        value = "; ".join(map(str, value))
    if isinstance(value, str):
        if not value.isprintable():
            # A lone carriage return would begin a new row.
            value = printable(value.replace("\r\n", "\n").replace("\r", "\n"))
        return "'" + value if value.lstrip("'").startswith(_FORMULA_STARTS) else value
    return None if value != value else value  # NaN is an empty cell
