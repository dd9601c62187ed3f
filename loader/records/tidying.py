"""Make fiction look like the text that parsers are trained on, and remember where each character was."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import compress

import numpy as np

from .glyphs import ODD_LETTERS, UNSEEN, is_plain, respelled

_MARKS = "_*"
_UNTIDY = re.compile(
    rf"(?=[ {_MARKS}\-—―–\u0301])"
    rf"(?:[ {_MARKS}]*(?:(--+|[—―]|–(?!\d))[ {_MARKS}]*)+|[ {_MARKS}]{{2,}}|[{_MARKS}]|(?<=[а-яёА-ЯЁ])\u0301)"
)
# That pattern is tried at every space, and can match only where one of these stands.
_UNTIDY_SIGNS = ("--", "  ", *f"{_MARKS}—―–\u0301")
_ODD_SPACE = re.compile(r"[^\S ]")
_SENTENCE_END = re.compile(r"(?<![A-Z][a-z])(?<![A-Z][a-z]{2})(?<![A-ZА-Я])[.!?…][\"'”’»)]*\s+|[。！？]")
_STRAIGHT_QUOTES = {"“": '"', "”": '"', "‘": "'", "’": "'", "`": "'", "‚": "'"}
# The English parser has met no others, while the Russian one knows its own.
_FOREIGN_QUOTES = re.compile("[«»„‟‹›「」]")
_TEX_QUOTES = re.compile("``|''(?!')")
_ODD_LETTERS, _UNSEEN = re.compile(ODD_LETTERS), re.compile(UNSEEN)
# What is left of a line end after the hyphen of a compound.
_AFTER_HYPHEN = re.compile(r"-(?<=[^\W\d_]-)[^\S\n\r]*[\n\r]\s*(?=[^\W\d_])")
# A hyphen typed for the dash of Russian dialogue, with no space to free it: "-Нет,-сказал он". Not "т.-е.".
_GLUED_HYPHEN = re.compile(
    r"-(?!(?:то|либо|нибудь|таки)\b|младш|старш)"
    r"(?:(?<!\S-)(?=[А-яЁё])|(?<=[А-яЁё.!?][,!?…]-)(?![\d-])|(?<=[а-яё.]{2}\.-)(?![\d-]))"
)
# The blank for the reader's own name, which would be three words: "(Y/N)", "Т/И".
_PLACEHOLDER = re.compile(r"[(\[]?\b(?:[YLF]/N|Т/[ИФ])\b[)\]]?", re.IGNORECASE)
LONGEST_PIECE = 2000


@dataclass
class Cleaned:
    text: str
    # For each character, its offset in the source.
    origins: np.ndarray

    def replace(self, pattern: re.Pattern[str], change: Callable[[re.Match[str]], tuple[str, int]]) -> None:
        """`change` gives the new text for a match, and the place that it stands for."""
        pieces: list[str] = []
        origins: list[np.ndarray] = []
        done = 0
        for match in pattern.finditer(self.text):
            new, place = change(match)
            pieces += self.text[done : match.start()], new
            origins += self.origins[done : match.start()], np.full(len(new), self.origins[place])
            done = match.end()
        if pieces:
            self.text = "".join(pieces) + self.text[done:]
            self.origins = np.concatenate([*origins, self.origins[done:]])


def clean(source: str, dash: str = "--") -> Cleaned:
    """Unwrap lines, mend words, drop italic marks, free glued dashes and straighten quotation marks."""
    cleaned = Cleaned(source, np.arange(len(source)))
    if not is_plain(source):
        cleaned.replace(_UNSEEN, lambda match: ("", match.start()))
        cleaned.replace(_ODD_LETTERS, lambda match: (respelled(match[0]), _outer_edge(match)))
    if "``" in source:
        cleaned.replace(_TEX_QUOTES, lambda match: ('"', match.start() + (match[0] == "''")))
    cleaned.replace(_AFTER_HYPHEN, lambda match: ("-", match.start()))
    if "/" in source:
        _mend_placeholders(cleaned)
    if dash != "--":
        cleaned.replace(_GLUED_HYPHEN, lambda match: ("—", match.start()))
    text = _ODD_SPACE.sub(" ", cleaned.text)
    for curly, straight in _STRAIGHT_QUOTES.items():
        text = text.replace(curly, straight)
    cleaned.text = _FOREIGN_QUOTES.sub('"', text) if dash == "--" and not text.isascii() else text
    if any(sign in text for sign in _UNTIDY_SIGNS):
        cleaned.replace(
            _UNTIDY, lambda m: (f" {dash} ", m.start(1)) if m[1] else (" " * (" " in m[0]), m.start())
        )
    text = cleaned.text
    first, last = len(text) - len(text.lstrip()), len(text.rstrip())
    return Cleaned(text[first:last], cleaned.origins[first:last])


def _mend_placeholders(cleaned: Cleaned) -> None:
    """Each becomes one capitalised word, which spans its slash."""
    letters, is_kept = list(cleaned.text), np.ones(len(cleaned.text), bool)
    for match in _PLACEHOLDER.finditer(cleaned.text):
        slash = cleaned.text.index("/", match.start())
        letters[slash - 1 : slash + 2] = letters[slash - 1].upper(), "/", letters[slash + 1].lower()
        is_kept[slash] = False
        if len(match[0]) == len("(Y/N)"):
            is_kept[[match.start(), match.end() - 1]] = False
    cleaned.text, cleaned.origins = "".join(compress(letters, is_kept)), cleaned.origins[is_kept]


def _outer_edge(letter: re.Match[str]) -> int:
    """A word must span its accents, so its last letter stands where that letter's accent does."""
    start, end = letter.span()
    return end - 1 if letter.string[start - 1 : start].isalpha() else start


def tidy(source: str) -> str:
    """A name or passage as a reader would copy it."""
    source = _AFTER_HYPHEN.sub("-", respelled(source))
    return " ".join(source.replace("_", "").replace("*", "").split())


def pieces_of(text: str, start: int, end: int, longest: int = LONGEST_PIECE) -> Iterator[tuple[int, int]]:
    """Cut a paragraph into bounded pieces, between sentences if it has any, else between words."""
    while end - start > longest:
        earliest, limit = start + longest // 2, start + longest
        cuts = [match.end() for match in _SENTENCE_END.finditer(text, earliest, limit)]
        cut = cuts[-1] if cuts else text.rfind(" ", earliest, limit) + 1 or limit
        yield start, cut
        start = cut
    yield start, end
