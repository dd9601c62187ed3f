"""Tables as spreadsheets save them: any usual delimiter, header case, padding and empty rows."""

import csv
import re
from collections import deque
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path

from ...cypher.errors import CastgraphError
from .decoding import decode
from .faults import faults_in
from .limits import BOOK_BYTES, check_size

DELIMITERS = "\t,;|"
# A title or a comment may stand above the header.
HEADER_WITHIN = 20

LINE = re.compile(r"[^\r\n]+(?:\r{0,2}\n|\r|$)|\r{0,2}\n|\r")

Row = dict[str, str]


def read_rows(path: Path, required: Sequence[str]) -> list[Row]:
    """The rows under the header that has the `required` columns. Keys are in lower case."""
    wanted = {column_key(name) for name in required}
    with faults_in(path):
        check_size(path.stat().st_size, BOOK_BYTES)
        text = decode(path.read_bytes())
        return list(table_rows(text, wanted.issubset, f"the columns {', '.join(required)}"))


def column_key(name: str) -> str:
    return "_".join(name.lower().split())


def table_rows(text: str, is_header: Callable[[list[str]], bool], expected: str) -> Iterator[Row]:
    """The rows under the first line that `is_header` accepts, which also settles the delimiter."""
    csv.field_size_limit(BOOK_BYTES)
    delimiter, header, header_line = _find_header(text, is_header, expected)
    lines = islice(_lines(text), header_line, None)
    quoting = csv.QUOTE_NONE if delimiter == "\t" and not _is_quoted(text) else csv.QUOTE_MINIMAL
    reader = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, quoting=quoting, strict=True)
    try:
        for cells in reader:
            cells = [cell.replace("\xa0", " ").replace("\0", "").strip() for cell in cells]
            if any(cells[len(header) :]):
                raise csv.Error(f"more cells than the header has; put quotes round text with {delimiter!r}")
            if any(cells):
                cells += [""] * (len(header) - len(cells))
                yield {key: cell for key, cell in zip(header, cells, strict=False) if key}
    except csv.Error as error:
        raise CastgraphError(f"stopped at line {header_line + reader.line_num}: {error}") from error


def _is_quoted(tab_separated: str) -> bool:
    """Spreadsheets quote tab-separated cells and scripts do not, so there a quote may be plain text."""
    try:
        deque(csv.reader(_lines(tab_separated), delimiter="\t", skipinitialspace=True, strict=True), maxlen=0)
    except csv.Error:
        return False
    return True


def _lines(text: str) -> Iterator[str]:
    return (line[0].rstrip("\r\n") + "\n" for line in LINE.finditer(text))


def _find_header(
    text: str, is_header: Callable[[list[str]], bool], expected: str
) -> tuple[str, list[str], int]:
    lines = islice(_lines(text[:100_000]), HEADER_WITHIN)
    for number, line in enumerate(lines, 1):
        for delimiter in sorted(DELIMITERS, key=line.count, reverse=True):
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True), [])
            header = [column_key(cell) for cell in cells]
            if any(header) and is_header(header):
                return delimiter, header, number
    raise CastgraphError(f"no header row with {expected}; add one as the first line")
