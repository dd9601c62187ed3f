"""Refuse text in which "Zoë" stands as "ZoÃ«": it would lose its names and its quotation marks."""

import re
from itertools import islice

from ...common.errors import CastgraphError

# With a + instead, the search is several times slower.
_BEYOND_ASCII = re.compile(r"[^\0-\x7f][^\0-\x7f]*")
# Without the marks that a failed encoding or decoding leaves.
_SOUND_LINE = re.compile("^[^?\n\udc80-\udcff]+$", re.MULTILINE)
_SAMPLE = 200
_CODE_PAGES = ("cp1252", "latin-1", "cp1251", "koi8-r", "mac-roman", "cp866", "gb18030")


def refuse_garbled(text: str) -> None:
    """One damaged byte garbles a whole UTF-8 file, and scraped text often arrives so."""
    if text.isascii():
        return
    sample = [run[0] for run in islice(_BEYOND_ASCII.finditer(text), _SAMPLE)]
    for page in _CODE_PAGES:
        mended = _mended(sample, page)
        if len(mended) > max(1, len(sample) / 2):
            meant = mended[-1][:12]
            odd = next((run for run in _BEYOND_ASCII.finditer(text) if not _mended([run[0]], page)), None)
            line = text.count("\n", 0, odd.start()) + 1 if odd else 0
            cause = f"a damaged character in line {line}" if line else "an earlier change of encoding"
            raise CastgraphError(
                f"{cause} garbles the text ({meant!r} reads as {meant.encode().decode(page, 'replace')!r}); "
                "mend it and save as UTF-8"
            )


def _mended(runs: list[str], page: str) -> list[str]:
    """What was meant by those of the runs that are UTF-8 read in this code page."""
    return _SOUND_LINE.findall("\n".join(runs).encode(page, "replace").decode(errors="surrogateescape"))
