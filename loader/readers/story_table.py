"""CSV or TSV with a story per row."""

from collections.abc import Iterator
from typing import IO

from ..records.document import Document, Skipped
from .decoding import PROSE_ENCODINGS, decode
from .limits import TABLE_BYTES, check_size
from .spreadsheet import table_rows
from .story_rows import TEXT_FIELD_NAMES, TEXT_FIELDS, read_records


def read(stream: IO[bytes], size: int, name: str) -> Iterator[Document | Skipped]:
    check_size(size, TABLE_BYTES)
    rows = table_rows(
        decode(stream.read(size), PROSE_ENCODINGS),
        lambda header: not set(header).isdisjoint(TEXT_FIELDS),
        f"a column named {TEXT_FIELD_NAMES}",
    )
    return read_records(rows, name)
