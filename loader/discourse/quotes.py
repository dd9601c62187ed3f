"""Find direct speech, in whichever style a book marks it."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ..languages.base import Language
from ..parsing.tokens import Feature, Opens, Pos
from ..text import Text

_PAIRED = (
    r"“[^”]*(?:”|\Z)|„[^“”]*(?:[“”]|\Z)|«(?:[^«»]|«[^«»]*»)*+(?:»|\Z)|「[^」]*(?:」|\Z)|\"[^\"”]*(?:[\"”]|\Z)"
)
_DOUBLE = re.compile(_PAIRED)
# An apostrophe stands between letters, or ends "boys'" and "goin'".
_SINGLE = re.compile(
    r"['‘](?<![\w.,!?]['‘])(?=\S).*?(?:(?:(?<=[.,!?;:—_-])|(?<=[^\Wsno]))['’](?!\w)|\Z)", re.DOTALL
)
_SINGLE_OPENER, _DOUBLE_OPENER = re.compile(r"\s['‘][A-Z]"), re.compile(r"\s[\"“«„][A-ZА-Я]")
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
    source = text.source
    singles, doubles = (len(opener.findall(" " + source)) for opener in (_SINGLE_OPENER, _DOUBLE_OPENER))
    marks = _SINGLE if singles > doubles else _DOUBLE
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
