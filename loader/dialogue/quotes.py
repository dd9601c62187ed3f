"""Find direct speech, in whichever style a book marks it."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..languages.base import Language
from ..records.text import Text
from ..records.tokens import Feature, Opens, Pos

_PAIRED = (
    r"“[^”]*(?:”|\Z)|„[^“”]*(?:[“”]|\Z)|«(?:[^«»]|«[^«»]*»)*+(?:»|\Z)|「[^」]*(?:」|\Z)|\"[^\"”]*(?:[\"”]|\Z)"
)
_DOUBLE = re.compile(_PAIRED)
# An apostrophe stands between letters, or ends "boys'" and "goin'".
_SINGLE = re.compile(
    r"['‘](?<![\w.,!?]['‘])(?=\S).*?(?:(?:(?<=[.,!?;:—_-])|(?<=[^\Wsno]))['’](?!\w)|\Z)", re.DOTALL
)
# A mark that opens a speech. French sets a space after it.
_OPENER = re.compile(r"\s(``|''|,,|[\"“„”»‹›‚`'‘「『]|«[ \xa0\u202f]?)[A-ZА-Я\u4e00-\u9fff]")
# By its opening mark, what turns a rarer style into a usual one. Lengths stay, and so do offsets.
_RESTYLED = {
    "``": {"``": "“ ", "''(?!')": " ”"},
    "''": {r"(?<!\S)''": "“ ", "''(?!')": " ”"},
    ",,": {",,": "“ ", "''(?!')": " ”"},
    "`": {"`": "‘"},
    "»": {"[»«]": '"'},
    "”": {"”": '"'},
    "›": {"[›‹]": '"'},
    "‹": {"[›‹]": '"'},
    "‚": {"[‚‘]": '"'},
    "『": {"[『』]": '"'},
}
_OPENING_DASH = re.compile(r"[—–―]|--?\s|--")
_INNER_DASH = re.compile(r"(?<=[,.!?…:;»\"])\s*(?:[—–―]|--?(?=\s))\s*")
_ENDS_AS_SPEECH = re.compile(r"[.,!?;:…—。！？-]_?\s?['’\"”»“」]\Z|[^'’\"”»“」]\Z")
_CLOSERS = "'’\"”»“」"
_SPOKEN = int(Feature.FIRST_PERSON | Feature.SECOND_PERSON | Feature.IMPERATIVE)
_PAST = int(Feature.PAST)


class Speech(NamedTuple):
    first: int
    stop: int
    paragraph: int
    # It lacks its closing mark, so the next paragraph goes on with it.
    runs_on: bool = False


def paragraph_bounds(text: Text) -> list[int]:
    return [*np.flatnonzero(text.tokens.opens == Opens.PARAGRAPH).tolist(), len(text)]


def find_speeches(text: Text, language: Language) -> list[Speech]:
    source, marks = _in_usual_style(text.source)
    bounds = paragraph_bounds(text)
    speeches = []
    for paragraph, (first, stop) in enumerate(pairwise(bounds)):
        start, end = text.start[first], text.end[stop - 1]
        if _OPENING_DASH.match(source, start):
            speeches += (Speech(*span, paragraph) for span in _dashed(text, first, stop, language))
            continue
        for match in marks.finditer(source, start, end):
            # Words merely quoted have no punctuation of their own.
            tagged = source[match.end() : match.end() + 3] in (", —", ", –", ", -")
            introduced = source[max(match.start() - 2, 0) : match.start()] == ": "
            if match.start() == start or tagged or introduced or _ENDS_AS_SPEECH.search(match[0][-4:]):
                span = (bisect_left(text.start, offset, first, stop) for offset in match.span())
                speeches.append(Speech(*span, paragraph, match[0][-1] not in _CLOSERS))  # pyright: ignore
    return [speech for speech in speeches if speech.stop > speech.first]


def _in_usual_style(source: str) -> tuple[str, re.Pattern[str]]:
    """The text with its commonest quotation marks as usual ones, and the pattern of a speech in it."""
    openers = Counter(opener.strip() for opener in _OPENER.findall(" " + source))
    singles = openers.pop("'", 0) + openers.pop("‘", 0)
    doubles = sum(openers.pop(opener, 0) for opener in '"“«„「')
    rare, count = max(openers.items(), key=lambda item: item[1], default=("", 0))
    if count <= max(singles, doubles):
        return source, _SINGLE if singles > doubles else _DOUBLE
    for old, new in _RESTYLED[rare].items():
        source = re.sub(old, new, source)
    return source, _SINGLE if rare == "`" else _DOUBLE


def _dashed(text: Text, first: int, stop: int, language: Language) -> Iterator[tuple[int, int]]:
    """After an opening dash, later dashes go into the narrator's words and out again."""
    speaking_from: int | None = first
    for dash in _INNER_DASH.finditer(text.source, text.start[first] + 1, text.end[stop - 1]):
        after = bisect_left(text.start, dash.end(), first, stop)
        if speaking_from is None:
            speaking_from = after - 1
        elif _is_narration(text, after, stop, language):
            yield speaking_from, after - 1
            speaking_from = None
    if speaking_from is not None:
        yield speaking_from, stop


def _is_narration(text: Text, first: int, stop: int, language: Language) -> bool:
    for i in range(first, min(first + 8, stop)):
        if text.lemma[i] in language.speech_verbs and (text.features[i] & _PAST or i == first):
            return not text.features[i] & _SPOKEN
        if text.features[i] & _SPOKEN or text.word[i] in ".!?":
            return False
        if text.pos[i] == Pos.VERB and text.features[i] & _PAST:
            return True
    return False
