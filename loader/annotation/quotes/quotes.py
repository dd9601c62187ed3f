"""Find direct speech, in whichever style a book marks it."""

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from ...languages.base import Language
from ...records.mention import NOBODY
from ...records.text import Text
from ...records.tokens import Feature, Opens, Pos
from .inset_tags import InsetTags

# Each alternative of these patterns begins with a plain character, which makes a search five times as fast.
_PAIRED = "|".join(
    (
        # A curly speech may be closed with a straight mark, or with one that faces the wrong way.
        r"“(?:[^“”]*”|[^“”\"]*(?<=[.,!?…—-])[\"“](?!\w)|[^”]*(?:”|\Z))",
        r"”(?<!\S”)(?=[A-ZА-Я])[^\"”]*[\"”]",
        r"„(?:[^„“”]*[“”]|[^“”\"]*(?:[“”\"]|\Z))",
        r"«(?:[^«»]|«[^«»]*»)*+(?:»|\Z)",
        r"「[^」]*(?:」|\Z)",
        r"\"[^\"”]*(?:[\"”]|\Z)",
    )
)
_DOUBLE = re.compile(_PAIRED)
# An apostrophe stands between letters, or ends "boys'" and "goin'".
_AFTER_SINGLE = r"(?<![\w.,!?].)(?=\S).*?(?:(?:(?<=[.,!?;:—_-])|(?<=[^\Wsno]))['’](?!\w)|\Z)"
# A mark that faces the wrong way opens a speech too, unless it is of "’Tis".
_WRONG_WAY = r"’(?<!\S’)(?!T(?:is|w[aeio]|ain)|E[mr]?\b)(?=[A-Z])"
_SINGLE = re.compile("|".join(mark + _AFTER_SINGLE for mark in ("'", "‘", _WRONG_WAY)), re.DOTALL)
_RETOLD = re.compile(f"{_PAIRED}|›[^‹]*‹|‚[^‘]*‘|{_SINGLE.pattern}", re.DOTALL)
# A mark that opens a speech. French sets a space after it.
_MARKS = ("``", "''", ",,", *"\"“„”»‹›‚`'‘「『«", "« ", "«\xa0", "«\u202f")
_AFTER_SPACE = "|".join(rf"{mark}(?<!\S{mark})" for mark in _MARKS)
_OPENER = re.compile(rf"({_AFTER_SPACE})\u200b?[A-ZÀ-ÖØ-ÞΑ-ΩА-Я\u4e00-\u9fff]")
# By its opening mark, what turns a rarer style into a usual one. Lengths stay, and so do offsets.
_RESTYLED = {
    "``": {"``": "“ ", "''(?!')": " ”"},
    "''": {r"(?<!\S)''": "“ ", "''(?!')": " ”"},
    ",,": {",,": "“ ", "''(?!')": " ”"},
    "`": {"`": "‘"},
    "»": {r"«|(?<=\S)»(?![\w›])": "”", "»": "“"},
    "”": {"”": '"'},
    "›": {"[›‹]": '"'},
    "‹": {"[›‹]": '"'},
    "‚": {"[‚‘]": '"'},
    "『": {"[『』]": '"'},
}
_OPENING_DASH = re.compile(r"[—–―]|--?\s|--|-(?=[^\W\d])")
_INNER_DASH = re.compile(r"[,.!?…:;»\"]\s*([—–―]|--?)\s*")
# With the comma forgotten, only a verb of saying and its subject show the tag.
_BARE_DASH = re.compile(r"\w\s+([—–―]|--?)\s*(?=[а-яё])")
# Where a dash may open a speech in the middle of a paragraph.
_LATE_DASH = re.compile(r"[.!?…:]\s+([—–―]|--?)\s*(?=\w)")
_ENDS_AS_SPEECH = re.compile(r"[.,!?;:…—。！？\s-]_?[\s\u200b]?['’\"”»“」]\Z|[^'’\"”»“」]\Z")
_CLOSERS = "'’\"”»“」"
_CLOSER_OF = {"«": "»", "“": "”", "「": "」"}
_DASHED_TAG = re.compile(r",\s[—–-]")
# In words, and in paragraphs.
_LONGEST_PHRASE, _LONGEST_LETTER = 3, 20
_SPOKEN = int(Feature.FIRST_PERSON | Feature.SECOND_PERSON | Feature.IMPERATIVE)
_PAST = int(Feature.PAST)


class Speech(NamedTuple):
    first: int
    stop: int
    paragraph: int
    # It lacks its closing mark, so the next paragraph goes on with it.
    runs_on: bool = False
    # Of a message: the mention that says who writes it.
    label: int = NOBODY
    # The user has made it a turn of its own.
    is_marked: bool = False


def paragraph_bounds(text: Text) -> list[int]:
    return [*np.flatnonzero(text.tokens.opens == Opens.PARAGRAPH).tolist(), len(text)]


def find_speeches(text: Text, language: Language) -> list[Speech]:
    source, marks = _in_usual_style(text.source)
    bounds = paragraph_bounds(text)
    speeches: list[Speech] = []
    # The last paragraph of a quotation whose later paragraphs have no opening mark.
    quoted_until = -1
    insets = InsetTags(text, language) if language.speech.tags_between_commas else None

    def after_dash(first: int, stop: int) -> Iterator[tuple[int, int]]:
        return insets.spoken_parts(first, stop) if insets else _dashed(text, first, stop, language)

    for paragraph, (first, stop) in enumerate(pairwise(bounds)):
        start, end = text.start[first], text.end[stop - 1]
        if paragraph <= quoted_until:
            speeches.append(Speech(first, stop, paragraph, paragraph < quoted_until))
            continue
        if _OPENING_DASH.match(source, start):
            speeches += (Speech(*span, paragraph) for span in after_dash(first, stop))
            continue
        matches = list(marks.finditer(source, start, end))
        dash = _late_dash(text, first, stop, language, matches, insets)
        for match in matches:
            left, right = _tokens_of(text, match, first, stop)
            if left < min(right, dash) and _is_speech(source, match, start, language):
                spans = [(left, right)]
                if language.speech.tags_within_marks:
                    spans = list(_dashed(text, left, right, language, needs_saying=True))
                elif insets:
                    spans = list(insets.spoken_parts(left, right))
                elif match[0][-1] not in _CLOSERS or "“" in match[0][1:-1]:
                    spans = _without_enclosed_tag(text, left, right, language)
                # A mark may open a whole dialogue, in which dashes part the speakers.
                runs_on = match[0][-1] not in _CLOSERS and not _OPENING_DASH.match(source, text.start[stop])
                speeches += (Speech(*span, paragraph, runs_on and span[1] == right) for span in spans)
                if runs_on and all(begin < end for begin, end in spans):
                    quoted_until = _closing_paragraph(text, source, bounds, paragraph, match[0][0])
        if dash < stop:
            speeches += (Speech(*span, paragraph) for span in after_dash(dash, stop))
    return [speech for speech in speeches if speech.stop > speech.first]


def _tokens_of(text: Text, match: re.Match[str], first: int, stop: int) -> tuple[int, int]:
    left = bisect_left(text.start, match.start(), first, stop)
    return left, bisect_left(text.start, match.end(), left, stop)


def _is_speech(source: str, match: re.Match[str], paragraph_start: int, language: Language) -> bool:
    """Words merely quoted have no punctuation of their own, or run on from the narrator's sentence."""
    before = source[max(match.start() - 3, paragraph_start) : match.start()].rstrip()
    if not before or before[-1] in ":：" or _DASHED_TAG.match(source, match.end()):
        return True
    is_short = len(match[0].split()) <= _LONGEST_PHRASE
    if before[-1].isalpha() and match[0][1:2].islower() and is_short:
        return False
    # With its comma outside, even a whole speech has no punctuation of its own.
    is_bare = language.speech.comma_outside_marks and source[match.end() : match.end() + 1] in ",."
    is_set_off = not before[-1].isalnum() if is_bare else before[-1] in ",;.!?—-" and not is_short
    return is_set_off or bool(_ENDS_AS_SPEECH.search(match[0][-4:]))


def _closing_paragraph(text: Text, source: str, bounds: list[int], paragraph: int, opener: str) -> int:
    """A letter may have one mark before its first paragraph and one after its last."""
    closer = _CLOSER_OF.get(opener, "")
    for later in range(paragraph + 1, min(paragraph + _LONGEST_LETTER, len(bounds) - 1)) if closer else ():
        written = source[text.start[bounds[later]] : text.end[bounds[later + 1] - 1]]
        # French opens each later paragraph with a closing mark.
        written = written.removeprefix("»") or written
        if written[0] == opener or _OPENING_DASH.match(written):
            break
        if written.count(closer) > written.count(opener):
            return later if closer in written[-2:] else -1
    return -1


def _late_dash(
    text: Text,
    first: int,
    stop: int,
    language: Language,
    quoted: list[re.Match[str]],
    insets: InsetTags | None,
) -> int:
    """The token at which dash dialogue begins within a paragraph, or `stop`. Only a tag can show it."""
    for dash in _LATE_DASH.finditer(text.source, text.start[first], text.end[stop - 1]):
        if not text.source[dash.end()].isupper() or any(m.start() < dash.end() < m.end() for m in quoted):
            continue
        token = bisect_left(text.end, dash.start(1) + 1, first, stop)
        lead_in = text.lemma[max(token - 5, first) : token]
        if lead_in[-1:] == [":"] and not language.speech_verbs.isdisjoint(lead_in):
            return token
        if insets and (lead_in[-1:] == [":"] or insets.has_tag(token, stop)):
            return token
        tag = _INNER_DASH.search(text.source, dash.end(), text.end[stop - 1])
        if tag and text.source[tag.end() : tag.end() + 1].islower():
            after = bisect_left(text.end, tag.end() + 1, first, stop)
            if _is_narration(text, after, stop, language, needs_saying=True):
                return token
    return stop


def retold_spans(text: Text, speech: Speech) -> Iterator[tuple[int, int]]:
    """The tokens of each quotation within a speech."""
    start, end = text.end[speech.first], text.end[speech.stop - 1]
    for match in _RETOLD.finditer(text.source, start, end):
        if match.start() < text.start[speech.stop - 1] and match[0][1:2].isupper():
            yield _tokens_of(text, match, speech.first, speech.stop)


def _in_usual_style(source: str) -> tuple[str, re.Pattern[str]]:
    """The text with its commonest quotation marks as usual ones, and the pattern of a speech in it."""
    openers = Counter(opener.strip() for opener in _OPENER.findall(source))
    singles = openers.pop("'", 0) + openers.pop("‘", 0)
    doubles = sum(openers.pop(opener, 0) for opener in '"“«„「')
    rare, count = max(openers.items(), key=lambda item: item[1], default=("", 0))
    if count <= max(singles, doubles):
        return source, _SINGLE if singles > doubles else _DOUBLE
    for old, new in _RESTYLED[rare].items():
        source = re.sub(old, new, source)
    return source, _SINGLE if rare == "`" else _DOUBLE


def _dashed(
    text: Text, first: int, stop: int, language: Language, needs_saying: bool = False
) -> Iterator[tuple[int, int]]:
    """Dashes within a speech go into the narrator's words and out again."""
    speaking_from: int | None = first
    span = text.source, text.start[first], text.end[stop - 1]
    for dash in sorted((*_INNER_DASH.finditer(*span), *_BARE_DASH.finditer(*span)), key=re.Match.start):
        token = bisect_left(text.end, dash.end(1), first, stop)
        after = bisect_left(text.end, dash.end() + 1, first, stop)
        # A hyphen with no space may be part of the last word's token.
        token += text.start[token] <= dash.start()
        if dash.re is _BARE_DASH and (speaking_from is None or not _opens_tag(text, after, stop, language)):
            continue
        if speaking_from is None:
            speaking_from = token
        elif _is_narration(text, after, stop, language, needs_saying):
            yield speaking_from, token
            speaking_from = None
    if speaking_from is not None:
        yield speaking_from, stop


def _opens_tag(text: Text, first: int, stop: int, language: Language) -> bool:
    """Whether "said Ada" or "she said" begins here, perhaps after an adverb."""
    first += text.pos[first] == Pos.ADV
    if first + 1 >= stop:
        return False

    def is_subject(token: int) -> bool:
        return text.pos[token] == Pos.PROPN or text.word[token] in language.subject_pronouns

    def is_said(token: int) -> bool:
        return text.lemma[token] in language.speech_verbs and bool(text.features[token] & _PAST)

    is_verb = is_said(first) or language.speech.is_mistagged_verb(text, first)
    return (is_verb and is_subject(first + 1)) or (is_subject(first) and is_said(first + 1))


def _without_enclosed_tag(text: Text, first: int, stop: int, language: Language) -> list[tuple[int, int]]:
    """A speech whose closing mark is forgotten seems to hold its own tag, up to the next mark."""
    word = text.word
    for tag in (i for i in range(first + 2, stop) if word[i - 1] in ",?!"):
        if _opens_tag(text, tag, stop, language):
            end = next((i + 1 for i in range(tag + 2, stop) if word[i] in ".!?"), stop)
            if end == stop or text.source[text.start[end]] == text.source[text.start[first]] == "“":
                return [(first, tag), (end, stop)]
    return [(first, stop)]


def _is_narration(text: Text, first: int, stop: int, language: Language, needs_saying: bool) -> bool:
    if language.speech.is_mistagged_verb(text, first) and _opens_tag(text, first, stop, language):
        return True
    for i in range(first, min(first + 10, stop)):
        is_saying = text.lemma[i] in language.speech_verbs or text.lemma[i] in language.thought_verbs
        if is_saying and (text.features[i] & _PAST or i == first):
            return not text.features[i] & _SPOKEN
        if text.features[i] & _SPOKEN or text.word[i] in ".!?":
            return False
        if text.pos[i] == Pos.VERB and text.features[i] & _PAST:
            return not needs_saying
    return False
