"""JSON Lines with a story per line, read a line at a time."""

import codecs
from collections.abc import Iterator
from typing import IO

import msgspec

from ..records.document import Document, Skipped
from .limits import BOOK_BYTES, COLLECTION_BYTES, check_size
from .spreadsheet import column_key
from .story_rows import Record, read_records


def read(stream: IO[bytes], size: int, name: str) -> Iterator[Document | Skipped]:
    check_size(size, COLLECTION_BYTES)
    lines = iter(lambda: stream.readline(BOOK_BYTES + 1), b"")
    return read_records((_record(line) for line in lines if not line.isspace()), name)


def _record(line: bytes) -> Record | str:
    check_size(len(line), BOOK_BYTES, "a line")
    try:
        fields = msgspec.json.decode(line.removeprefix(codecs.BOM_UTF8), type=dict)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        return f"not a JSON object in UTF-8 on one line: {error}"
    return {column_key(key): _as_text(value, key) for key, value in fields.items()}


def _as_text(value: object, key: str) -> str:
    """A list holds a story's paragraphs or chapters, or its authors."""
    if isinstance(value, list):
        glue = ", " if key.lower().startswith("author") else "\n\n"
        return glue.join(item for item in value if isinstance(item, str))
    return str(value) if isinstance(value, str | int) else ""
