"""Make fiction look like the text that parsers are trained on, and remember where each character was."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

_MARKS = "_*\u00ad\u200b\ufeff"
_UNTIDY = re.compile(
    rf"(?=[ {_MARKS}\-—―–\u0301])"
    rf"(?:[ {_MARKS}]*(?:(--+|[—―]|–(?!\d))[ {_MARKS}]*)+|[ {_MARKS}]{{2,}}|[{_MARKS}]|(?<=[а-яА-Я])\u0301)"
)
_ODD_SPACE = re.compile(r"[^\S ]")
_SENTENCE_END = re.compile(r"(?<![A-Z][a-z])(?<![A-Z][a-z]{2})(?<![A-ZА-Я])[.!?…][\"'”’»)]*\s+|[。！？]")
_STRAIGHT_QUOTES = {"“": '"', "”": '"', "‘": "'", "’": "'"}
LONGEST_PIECE = 2000


@dataclass
class Cleaned:
    text: str
    # For each character, its offset in the source.
    origins: np.ndarray


def clean(source: str, dash: str = "--") -> Cleaned:
    """Unwrap lines, drop italic marks, free glued dashes and straighten quotation marks."""
    source = _ODD_SPACE.sub(" ", source)
    for curly, straight in _STRAIGHT_QUOTES.items():
        source = source.replace(curly, straight)
    pieces: list[str] = []
    origins: list[np.ndarray] = []
    done = 0
    for match in _UNTIDY.finditer(source):
        start, end = match.span()
        gap = f" {dash} " if match[1] else " " * (" " in match[0])
        pieces += source[done:start], gap
        origins += np.arange(done, start), np.full(len(gap), match.start(1) if match[1] else start)
        done = end
    text = "".join(pieces) + source[done:]
    first, last = len(text) - len(text.lstrip()), len(text.rstrip())
    return Cleaned(text[first:last], np.concatenate([*origins, np.arange(done, len(source))])[first:last])


def tidy(source: str) -> str:
    """A name or passage as a reader would copy it."""
    return " ".join(source.replace("_", "").replace("*", "").replace("\u00ad", "").split())


def pieces_of(text: str, start: int, end: int, longest: int = LONGEST_PIECE) -> Iterator[tuple[int, int]]:
    """Cut a paragraph into bounded pieces, between sentences if it has any, else between words."""
    while end - start > longest:
        earliest, limit = start + longest // 2, start + longest
        cuts = [match.end() for match in _SENTENCE_END.finditer(text, earliest, limit)]
        cut = cuts[-1] if cuts else text.rfind(" ", earliest, limit) + 1 or limit
        yield start, cut
        start = cut
    yield start, end
