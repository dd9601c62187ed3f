"""Rows on standard output, as a table, CSV or JSON."""

import json
import os
import shutil
import stat
import sys
import textwrap
import unicodedata
from collections.abc import Sequence
from itertools import zip_longest
from typing import Any

from ..common.csvfile import write_csv
from ..common.progress import UNPRINTABLE, printable, say

GAP = "  "
NARROWEST_WRAPPED_COLUMN = 16


def show(rows: list[dict], format: str = "table", columns: Sequence[str] = ()) -> None:
    """Print the rows. `columns` gives CSV its header even when there are none."""
    columns = columns or list(dict.fromkeys(column for row in rows for column in row))
    if format == "json":
        show_json(rows)
    elif format == "csv":
        if columns:
            print("\ufeff" * _starts_a_file(), end="")
            write_csv(rows, columns, sys.stdout)
    elif rows:
        print("\n".join(table(rows, columns)))
    else:
        say("Nothing found.")


def show_json(value: Any) -> None:
    text = json.dumps(value, ensure_ascii=False, indent=2, default=str)
    print(UNPRINTABLE.sub(lambda found: json.dumps(found[0])[1:-1], text))


def _starts_a_file() -> bool:
    """CSV sent to a file is for a spreadsheet, which needs the byte order mark. Through a pipe it is not."""
    sys.stdout.flush()
    status = os.fstat(1)
    return stat.S_ISREG(status.st_mode) and not status.st_size


def table(rows: list[dict], columns: Sequence[str]) -> list[str]:
    """The heading, its rule and each row, any of which may run over several lines."""
    # Laid out here, as importing rich would take a fifth of a lookup's time.
    cells = [[_text(column) for column in columns], *([_text(row.get(c)) for c in columns] for row in rows)]
    widths = [max(map(text_width, column)) for column in zip(*cells, strict=True)]
    if sys.stdout.isatty():
        _narrow(widths, shutil.get_terminal_size().columns - len(GAP) * (len(widths) - 1))
    numeric = [all(type(row.get(c)) in (int, float, type(None)) for row in rows) for c in columns]
    cells.insert(1, ["─" * width for width in widths])
    lines = (zip_longest(*map(_wrap, row, widths), fillvalue="") for row in cells)
    return ["\n".join(GAP.join(map(_pad, parts, widths, numeric)).rstrip() for parts in row) for row in lines]


def _text(value: Any) -> str:
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.3f}".rstrip("0").rstrip(".")
    if isinstance(value, list | tuple):
        return ", ".join(map(_text, value))
    return printable(" ".join(str(value).split()))


def text_width(text: str) -> int:
    """Terminal cells: two for a Chinese character, none for a combining accent."""
    if text.isascii():
        return len(text)
    return sum((unicodedata.east_asian_width(c) in "WF") + (not unicodedata.combining(c)) for c in text)


def _narrow(widths: list[int], room: int) -> None:
    while sum(widths) > room and max(widths) > NARROWEST_WRAPPED_COLUMN:
        widths[widths.index(max(widths))] -= 1


def _wrap(text: str, width: int) -> list[str]:
    if text_width(text) <= width:
        return [text]
    return textwrap.wrap(text, width if text_width(text) <= len(text) else width // 2)


def _pad(text: str, width: int, right: bool) -> str:
    padding = " " * (width - text_width(text))
    return padding + text if right else text + padding
