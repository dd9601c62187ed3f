"""Bytes to text."""

from collections.abc import Sequence

import chardet

from ...common.errors import CastgraphError
from .garbling import refuse_garbled

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# The fewer the candidates, the surer the choice for a file with few accented letters.
_USUAL = (*_UNICODE, "cp1252", "iso8859-1", "mac-roman", "cp1251", "koi8-r", "gb18030", "big5")
PROSE_ENCODINGS = (*_USUAL, "cp866")
# Latin-10 has the Western accents in their usual places, and its model knows a name that ends in one.
LIST_ENCODINGS = (*_USUAL, "iso8859-16")


def decode(data: bytes, among: Sequence[str] | None = None) -> str:
    """The text without its byte order mark. Line ends stay, and a web page's declared charset holds."""
    encoding = chardet.detect(
        data,
        max_bytes=len(data) + 1,
        include_encodings=among,
        prefer_superset=True,
        compat_names=False,
        no_match_encoding=None,
    )["encoding"]
    if encoding is None:
        raise CastgraphError("binary data, not text in a known encoding; save it as UTF-8")
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise CastgraphError(f"line {line} has a damaged character; mend it and save as UTF-8") from error


def decode_sound(data: bytes, among: Sequence[str]) -> str:
    """As `decode`, but garbled text is refused."""
    refuse_garbled(text := decode(data, among))
    return text
