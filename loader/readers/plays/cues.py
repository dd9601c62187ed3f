"""Which lines open with a speaker's label. Each edition has one way of setting them, which is learnt."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from ..labels import label_of
from .lines import LINE, Line
from .words import (
    LETTER_SPACED,
    MARKS,
    is_talk,
    key_of,
    name_spans,
    opens_with,
    stage_words,
    unspaced,
    words_in,
)

_M = f"[{re.escape(MARKS)}]"
_ENDING = re.compile(
    rf"(?P<marks>{_M}*)(?:(?P<stop> ?\.(?!\.| \.))|(?P<colon> ?:)|(?P<bracket>,? *(?={_M}*[(\[]))"
    rf"|(?P<comma>,)|(?P<gap>\t| {{2,}}| [—–] |(?<={_M}) )|(?P<line>$))"
)
_NAME = re.compile(r"(?:[^\W_]|['’&/., \xad\u0300-\u036f-])+")
_CAPITALS = re.compile(r"(?:[A-ZÀ-ÞА-ЯЁ][A-ZÀ-ÞА-ЯЁ'’-]+ )+(?=[A-ZÀ-ÞА-ЯЁ](?![A-ZÀ-ÞА-ЯЁ.]))")
_BRACKETED = re.compile(rf"\s*{_M}*(?:\([^()]{{0,600}}\)|\[[^\[\]]{{0,600}}\]){_M}*")
_TO_FULL_STOP = re.compile(r"(?:[^.:\n]|\n(?=[^\S\n]*[a-zà-ÿа-я]))*")
_AFTER_LABEL = re.compile(rf"(?:{_M}(?![^\W_]))* ?[.:]?(?:{_M}(?![^\W_]))*(?:[^\S\n]*(?:[—–]|--?)(?=\s))?")
_LONGEST_NAME, _MOST_WORDS = 48, 6
_WINDOWS, _WINDOW = 12, 2_500
# A name is a speaker's beyond doubt if it opens so many lines in the edition's way.
_ESTABLISHED = 3


class Cue(NamedTuple):
    """The opening of a line, if it were a label."""

    name: str
    # Of the name, within the line.
    start: int
    end: int
    ending: str
    is_marked: bool

    @property
    def look(self) -> tuple[bool, bool]:
        return self.name.isupper(), self.is_marked

    @property
    def stands_out(self) -> bool:
        return any(self.look)


def may_be_play(text: str, start: int, end: int) -> bool:
    """A quick look at some pages, so that a novel pays next to nothing."""
    step = max((end - start) // _WINDOWS, _WINDOW)
    pages = range(start, end, step)
    hopeful = 0
    for page in pages:
        found = LINE.findall(text, page, min(page + _WINDOW * (1 + (step == _WINDOW)), end))
        names = Counter(name for line in found for name in {cue.name for cue in _readings(line)})
        hopeful += sum(count for count in names.values() if count > 1) >= 4
    return hopeful * 5 >= len(pages)


def _readings(line: str) -> Iterator[Cue]:
    """The shortest first."""
    start = len(line) - len(line.lstrip(MARKS))
    if start == len(line) or not (line[start].isupper() or line[start].isdigit()):
        return
    spaced = LETTER_SPACED.match(line, start)
    earliest = spaced.end() if spaced else start + 1
    if not start and (capitals := _CAPITALS.match(line)) and not line.isupper():
        yield Cue(capitals[0].rstrip(), 0, capitals.end() - 1, "gap", False)
    for ending in _ENDING.finditer(line, earliest):
        end = ending.start()
        if end > earliest + _LONGEST_NAME or line.count(" ", earliest, end) >= _MOST_WORDS:
            return
        if not _NAME.fullmatch(line[start:end].replace("_", "").replace("\xa0", " ")):
            return
        if line[end - 1].isalnum() or line[end - 1] > "\u02ff":
            is_marked = bool(start or spaced)
            yield Cue(unspaced(line[start:end]), start, end, ending.lastgroup or "", is_marked)
        if ending.lastgroup not in ("stop", "comma"):
            return


def after_label(text: str, line: Line, cue: Cue) -> int:
    """Where the words begin, past the label with its direction and its stop."""
    at = line.start + cue.end
    if cue.ending == "comma":
        at = _TO_FULL_STOP.match(text, at).end()  # pyright: ignore[reportOptionalMemberAccess]
    elif cue.ending == "bracket":
        at += len(line.text[cue.end :]) - len(line.text[cue.end :].lstrip(MARKS + ","))
        at = found.end() if (found := _BRACKETED.match(text, at)) else at
    return _AFTER_LABEL.match(text, at).end()  # pyright: ignore[reportOptionalMemberAccess]


class Style:
    """How this text sets its labels. `cues` has those of its lines that open with one."""

    def __init__(self, text: str, lines: list[Line], headings: Set[int]) -> None:
        self._text, self._lines, self._headings, self._known = text, lines, headings, stage_words()
        readings = {n: own for n, line in enumerate(lines) if (own := list(_readings(line.text)))}
        self._seen = Counter(cue.name for own in readings.values() for cue in own)
        chosen = {n: self._whole(own) for n, own in readings.items() if n not in headings}
        chosen = {n: cue for n, cue in chosen.items() if self._may_name(cue.name)}
        usual = self._in_commonest_way(chosen)
        self.cues: dict[int, Cue] = {}
        if not usual:
            return
        self._usual = next(iter(usual.values()))
        # Whether a label has a line to itself.
        self.is_alone = 2 * sum(self._ends_line(n, cue) for n, cue in usual.items()) > len(usual)
        self._has_gap = sum(lines[n].gap > 0 for n in usual) >= 0.8 * len(usual)
        self._indents = self._own_indents(usual)
        self._counts = Counter(key_of(cue.name) for n, cue in usual.items() if self._is_placed(n))
        self.speakers = {key for key, count in self._counts.items() if count >= _ESTABLISHED}
        self.name_words = {word for key in self._counts for word in key if len(word) > 2}
        self.name_words -= self._known.links | self._known.articles | self._known.everyone
        for number, cue in chosen.items():
            if self._is_label(number, cue):
                self.cues[number] = cue

    def _whole(self, readings: list[Cue]) -> Cue:
        """A full stop may end a label, or only a word of it: "Mrs. Hale.", "K. Hen.", "1. Cit."."""
        cue, known = readings[0], self._known
        for longer in readings[1:]:
            added = longer.name[len(cue.name) :].strip(" .,").split()
            is_name = all(word[0].isupper() or word in known.links | known.conjunctions for word in added)
            if not added or not is_name or is_talk(" ".join(added)) or added[0].lower() in known.not_labels:
                break
            words = words_in(cue.name)
            is_title = len(words[-1]) == 1 or words[-1].isdigit() or words[-1] in known.short_titles
            seen = self._seen[longer.name]
            if not (
                (longer.name.isupper() and (cue.ending == "stop" or longer.ending != "comma"))
                or (cue.ending == "stop" and is_title and len(added) < 3 and (len(words) == 1 or seen > 1))
                or (cue.ending == "stop" and seen > 2 and 4 * seen >= self._seen[cue.name])
            ):
                break
            cue = longer
        return cue

    def _may_name(self, name: str) -> bool:
        words, known = words_in(name), self._known
        return (
            not name[-1].isdigit()
            or (len(words) > 1 and not label_of(name) and words[0] not in known.not_labels)
        ) and not (
            " ".join(words) in known.not_labels | known.endings | known.persons
            or opens_with(words, known.directions)
            or (not known.parties.isdisjoint(word for word in words if len(word) > 3 or not name.istitle())
            and len(words) > 1 and not name.isupper())
            or " ".join(words) in known.parties
        )  # fmt: skip

    def _in_commonest_way(self, cues: Mapping[int, Cue]) -> dict[int, Cue]:
        """The lines with a name that opens others too, of the same look and with the same ending."""
        plain = {n: cue for n, cue in cues.items() if cue.ending not in ("comma", "bracket")}
        uses = Counter((cue.name, cue.look, cue.ending) for cue in plain.values())
        plain = {n: cue for n, cue in plain.items() if uses[cue.name, cue.look, cue.ending] > 1}
        ways = Counter((cue.look, cue.ending) for cue in plain.values()).most_common(1)
        return {n: cue for n, cue in plain.items() if (cue.look, cue.ending) == ways[0][0]}

    def _own_indents(self, usual: Mapping[int, Cue]) -> Set[int]:
        """Those at which labels stand and few other lines do."""
        everywhere = Counter(line.indent for line in self._lines)
        own = Counter(self._lines[number].indent for number in usual)
        indents = {indent for indent, count in own.items() if 2 * count > everywhere[indent]}
        is_telling = len(indents) < len(everywhere) and sum(own[i] for i in indents) > 0.8 * len(usual)
        return indents if is_telling else set()

    def _ends_line(self, number: int, cue: Cue) -> bool:
        line = self._lines[number]
        rest = self._text[after_label(self._text, line, cue) : line.end]
        return not _BRACKETED.sub("", rest).strip(" ." + MARKS)

    def _is_placed(self, number: int) -> bool:
        line = self._lines[number]
        if line.gap or line.indent in self._indents or number - 1 in self._headings:
            return True
        return not (self._has_gap or self._indents) and (self.is_alone or self._lines[number - 1].is_closed)

    def _is_label(self, number: int, cue: Cue) -> bool:
        line, usual = self._lines[number], self._usual
        keys = [key_of(cue.name[start:end]) for start, end in name_spans(cue.name)]
        is_known = all(key in self._counts or " ".join(key) in self._known.everyone for key in keys)
        is_alike = cue.ending == usual.ending and cue.look >= usual.look
        is_placed, ends_line = self._is_placed(number), self._ends_line(number, cue)
        if cue.ending == "comma":
            direction = self._text[line.start + cue.end + 1 : after_label(self._text, line, cue)]
            is_direction = not is_talk(direction) and (cue.stands_out or len(direction.split()) <= 8)
            is_ended = ends_line if self.is_alone else direction.rstrip(" —–-" + MARKS).endswith((".", ":"))
            is_set_so = cue.look == usual.look and (cue.stands_out or direction.rstrip().endswith((".", ":")))
            return is_direction and is_ended and is_set_so and (is_known or cue.stands_out) and is_placed
        if cue.stands_out and cue.look == usual.look:
            is_loose = cue.ending == "gap" and not is_alike
            is_ended = is_alike or ((cue.ending != "line" or self.is_alone) and (is_known or is_placed))
            if is_loose:
                return is_known and is_placed and usual.ending == "line"
            return is_ended and (is_placed or is_known or (number > 0 and self._lines[number - 1].is_closed))
        if is_known:
            is_ended = cue.ending in (usual.ending, "bracket") or (
                cue.ending != "gap" and ends_line == self.is_alone
            )
            if usual.stands_out:
                return (
                    is_placed
                    and is_ended
                    and ends_line == self.is_alone
                    and self._has_gap
                    and number - 1 not in self.cues
                )
            is_sure = keys[0] in self.speakers and is_alike and not self._has_gap and not self._indents
            return is_ended and (is_placed or is_sure)
        is_ended = cue.ending in (usual.ending, "bracket") and (ends_line or not self.is_alone)
        return not usual.stands_out and is_placed and is_ended and self._is_newcomer(number, cue)

    def _is_newcomer(self, number: int, cue: Cue) -> bool:
        """Someone who speaks only once, and whose label looks like any short sentence."""
        line, known, words = self._lines[number], self._known, key_of(cue.name)
        if len(words) > 4 or is_talk(cue.name) or (self.is_alone and number - 1 in self.cues):
            return False
        rest = self._text[after_label(self._text, line, cue) : line.end]
        if opens_with(words_in(rest), known.directions) and not is_talk(rest):
            return False
        if not (known.distinguishing | known.voices).isdisjoint(words) and len(words) > 1:
            return len(words) < 4 or cue.name.istitle()
        is_name = all(
            word[0].isupper() or word in known.links | known.conjunctions for word in cue.name.split()
        )
        if not (is_name or (len(words) < 3 and cue.name[0] > "\u03ff")):
            return False
        if self._indents or (
            self._has_gap and self.is_alone and not self._lines[min(number + 1, len(self._lines) - 1)].gap
        ):
            return True
        # The directions or the list of persons name them too.
        stem = words[-1][: max(len(words[-1]) - 2, 4)]
        is_named = stem in self._directed()
        above = self._lines[number - 1]
        is_set_off = number - 1 not in self._headings and above.is_closed
        return (
            is_named
            if self.is_alone or (len(words) > 1 and not is_name)
            else is_named
            or (is_set_off and (number - 1 in self.cues or (self._has_gap and above.text[-1] not in ")]")))
        )

    def _directed(self) -> str:
        if not hasattr(self, "_directions"):
            first = self._lines[min(len(self._lines) - 1, 80)].start
            told = (
                line.text
                for n, line in enumerate(self._lines)
                if n - 1 in self._headings or opens_with(words_in(line.text[:30]), self._known.directions)
            )
            found = [self._text[self._lines[0].start : first], *_BRACKETED.findall(self._text), *told]
            self._directions = " ".join(words_in(" ".join(found)))
        return self._directions
