"""As much of the text round a passage as a reader needs to judge it."""

import re
from bisect import bisect_left, bisect_right
from itertools import pairwise

from ...records.document import Document
from ...records.tidying import tidy

# In characters: a passage shorter than the first gains its neighbours, unless it would pass the second.
_ENOUGH, _LONGEST = 240, 800
_OPENING = 60
# Not after a short capitalised word, which may be a title.
_SENTENCE_END = re.compile(r"(?<![A-Z][a-z])(?<![A-Z][a-z]{2})[.!?…][\"'”’»)]*\s+|[。！？]")


def with_context(document: Document, start: int, end: int, reply: int | None) -> tuple[int, int]:
    """Widen a passage to its paragraph and its reply's, and then to their neighbours while it is short."""
    paragraphs = document.paragraphs
    bounds = [0, *(chapter.start for chapter in document.chapters[1:]), len(document.text)]
    opening, close = bounds[(at := bisect_right(bounds, start)) - 1 : at + 1]

    def fits(first: int, last: int) -> bool:
        if first < 0 or last >= len(paragraphs):
            return False
        start, end = paragraphs[first][0], paragraphs[last][1]
        return end - start <= _LONGEST and opening <= start and end <= close

    first, last = _paragraph_at(document, start), _paragraph_at(document, end - 1)
    if not fits(first, last):
        text = document.text
        return _back(text, start, paragraphs[first][0]), _on(text, end, paragraphs[last][1])
    if reply is not None and fits(min(first, at := _paragraph_at(document, reply)), max(last, at)):
        first, last = min(first, at), max(last, at)
    while paragraphs[last][1] - paragraphs[first][0] < _ENOUGH:
        if fits(first - 1, last):
            first -= 1
        elif fits(first, last + 1):
            last += 1
        elif first and paragraphs[first - 1][0] >= opening:
            return _back(document.text, paragraphs[first][0], paragraphs[first - 1][0]), paragraphs[last][1]
        else:
            break
    return paragraphs[first][0], paragraphs[last][1]


def paragraphs_of(document: Document, start: int, end: int) -> list[str]:
    """The tidied paragraphs of a passage. The last ends in "…" if it is cut short."""
    first, last = _paragraph_at(document, start), _paragraph_at(document, end - 1)
    cuts = [start, *(opening for opening, _ in document.paragraphs[first + 1 : last + 1]), end]
    parts = [tidy(document.text[one:other]) for one, other in pairwise(cuts)]
    is_cut = parts[-1][-1:].isalnum() and bool(document.text[end : document.paragraphs[last][1]].strip())
    return [*parts[:-1], parts[-1] + "…" * is_cut]


def _paragraph_at(document: Document, offset: int) -> int:
    return max(bisect_left(document.paragraphs, (offset + 1,)) - 1, 0)


def _back(text: str, start: int, first: int) -> int:
    """An offset a little before `start`, but not before `first`, at which a sentence or word begins."""
    if (earliest := start - _ENOUGH) <= first:
        return min(first, start)
    found = _SENTENCE_END.search(text, earliest, start)
    return found.end() if found else text.find(" ", earliest, start) + 1 or earliest


def _on(text: str, end: int, stop: int) -> int:
    """An offset a little after `end`, but not after `stop`, at which a sentence or word ends."""
    latest = min(end + _ENOUGH, stop)
    if found := _SENTENCE_END.search(text, max(end - 2, 0), latest):
        return max(found.start() + len(found[0].rstrip()), end)
    return max(stop if latest == stop else text.rfind(" ", end, latest), end)


def opening_words(document: Document, start: int, end: int | None = None) -> str:
    """The first few from this offset, as far as `end` or the end of the paragraph."""
    stop = next((stop for _, stop in document.paragraphs if stop > start), start)
    words = document.text[start : min(stop, end or stop, start + _OPENING)].split()
    return " ".join(words[: -1 if min(stop, end or stop) > start + _OPENING and words[1:] else None])
