"""Bytes to text."""

import charset_normalizer

from ...cypher.errors import CastgraphError

ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "cp1252", "cp1251", "koi8_r"]


def decode(data: bytes) -> str:
    """The text without its byte order mark. Line ends stay as they are."""
    match = charset_normalizer.from_bytes(
        data, cp_isolation=ENCODINGS, preemptive_behaviour=False, threshold=0.5
    ).best()
    if match is None:
        raise CastgraphError(
            "not text in UTF-8, UTF-16, Windows-1252, Windows-1251 or KOI8-R; save it as UTF-8"
        )
    return str(match)
