"""A play in TEI: its speeches, who speaks them, its scenes and its list of persons."""

import re
from collections.abc import Callable, Iterator

from ...records.document import Chapter, Document
from ...records.script import Script, Span, SpeakerLabel, Spoken
from ..safe_xml import LAYOUT_TO_SPACE, SPACE_IN_CHINESE, Element, text_of
from .capitals import idle_capitals
from .speeches import trimmed
from .tei_cast import CastList, label_in
from .words import name_spans

_NO_SCENES = ("act", "prologue", "epilogue")
_DIVISIONS = {"text", "body", "div", "prologue", "epilogue", *(f"div{depth}" for depth in range(8))}
_DIRECTIONS = {"stage", "set", "view", "caption", "sound", "camera", "tech"}
_LINES, _PARAGRAPHS = {"l", "lb"}, {"p", "ab", "lg"}
_SILENT = {"speaker", "head", "label", "castList", "note", "del", "fw", "desc", "figure", "trailer", "index"}
# Noncharacters stand round a direction until its place is known.
_OPEN, _CLOSE = "\ufde2", "\ufde3"
_DIRECTION = re.compile(f"{_OPEN}(.*?){_CLOSE}", re.DOTALL)
_SPACE = re.compile(r"\s+")
# The least share of the text that is speeches and directions.
_STAGED = 0.6


def is_play(root: Element) -> bool:
    """A novel may hold a dramatic scene, and a scripture a dialogue whose speakers have no labels."""
    if not root.xpath("boolean(//sp[@who or speaker])"):
        return False
    staged = root.xpath("//sp[@who or speaker][not(ancestor::sp)] | //stage[not(ancestor::sp)]")
    outside = "not(ancestor::sp[@who or speaker] | ancestor::stage | ancestor::note | ancestor::p)"
    told = root.xpath(f"//body//*[self::p or self::l or self::ab][{outside}][not(.//sp)]")
    on_stage, off_stage = (sum(len(text_of(element)) for element in found) for found in (staged, told))
    return on_stage >= _STAGED * (on_stage + off_stage)


def plays_in(root: Element) -> list[Element]:
    """A corpus or a group may hold several."""
    found = root.xpath("//TEI[.//sp][not(.//TEI)]")
    found = found if len(found) > 1 else root.xpath("//group/text[.//sp]")
    found = (
        found if len(found) > 1 else root.xpath("//*[@type='play'][.//sp][not(ancestor::*[@type='play'])]")
    )
    return found if len(found) > 1 else [root]


def read_play(name: str, play: Element, mend: Callable[[str], str]) -> Document:
    """`mend` joins the words that the source has broken."""
    writer = _Writer(cast := CastList(play), mend)
    writer.division(play, [])
    text = "".join(writer.pieces)
    idle = idle_capitals(text, writer.paragraphs, cast.parts, writer.speeches)
    script = Script(cast.parts, writer.speeches, sorted(writer.scenes), cast.bonds, idle, writer.has_scenes)
    chapters = writer.chapters if any(chapter.title for chapter in writer.chapters) else []
    return Document(name, text, writer.paragraphs, chapters, script=script)


class _Writer:
    def __init__(self, cast: CastList, mend: Callable[[str], str]) -> None:
        self.cast, self.mend = cast, mend
        self.pieces: list[str] = []
        self.size = 0
        self.paragraphs: list[Span] = []
        self.speeches: list[Spoken] = []
        self.chapters: list[Chapter] = []
        self.scenes: list[Span] = []
        self.has_scenes = False
        # Where the next chapter will begin: headings and settings go with what follows them.
        self._opening: int | None = None

    def division(self, element: Element, above: list[str]) -> None:
        """As in DraCor, a scene is a division with speeches of its own."""
        start, head = self.size, self.mend(text_of(element.find("head"))).rstrip(" .")
        if not head and element.tag in ("prologue", "epilogue"):
            head = element.tag.title()
        is_named = element.tag not in ("text", "body") and element.get("type") != "play"
        titles = [*above, head] if head and is_named else above
        children = list(_contents(element))
        is_scene = any(child.tag == "sp" for child in children) or (
            is_named
            and element.get("type") in ("scene", "prologue", "epilogue")
            and element.find(".//sp") is None
        )
        if self._opening is None:
            self._opening = start
        if head:
            self._write(head)
        is_open = False
        for child in children:
            if child.tag in _DIVISIONS:
                self.division(child, titles)
                is_open = False
                continue
            if is_scene and not is_open and (child.tag == "sp" or self._opening is not None):
                self.chapters.append(
                    Chapter(", ".join(titles), self.size if self._opening is None else self._opening)
                )
                is_open, self._opening = True, None
            if child.tag == "sp":
                self._speech(child)
            else:
                self._block(
                    self._written(child, child.tag in _DIRECTIONS).replace(_OPEN, "").replace(_CLOSE, "")
                )
        if is_scene:
            self.scenes.append((start, self.size))
            self.has_scenes |= is_named and (element.get("type") or element.tag) not in _NO_SCENES

    def _write(self, text: str) -> int:
        start = self.size
        self.pieces += text, "\n\n"
        self.size += len(text) + 2
        return start

    def _block(self, text: str) -> None:
        if text:
            start = self._write(text)
            self.paragraphs.append((start, start + len(text)))

    def _speech(self, element: Element) -> None:
        label, places = self._label(element)
        words = self._written(element)
        text, pieces, done = f"{label}\n" * bool(label), [], 0
        for found in [*_DIRECTION.finditer(words), None]:
            spoken = words[done : found.start() if found else None]
            pieces += ((len(text) + start, len(text) + end) for start, end in trimmed(spoken, 0, len(spoken)))
            text += spoken + (found[1] if found else "")
            done = found.end() if found else done
        at = self.size
        # Each paragraph of a long speech is one here too.
        for paragraph in text.rstrip().split("\n\n"):
            self._block(paragraph)
        labels = [SpeakerLabel(at + start, at + end, part) for start, end, part in places]
        self.speeches.append(Spoken(labels, [(at + start, at + end) for start, end in pieces]))

    def _label(self, element: Element) -> tuple[str, list[tuple[int, int, int]]]:
        """With the place of each speaker's name. Those whom the label does not name are added to it."""
        label, parts = (
            self.mend(" / ".join(map(text_of, element.findall("speaker")))),
            self.cast.speakers(element),
        )
        name = self.mend(label_in(element))
        at = label.find(name)
        spans = [(0, len(name))] if len(parts) == 1 else name_spans(name)
        if name and at >= 0 and len(spans) == len(parts):
            parts = self.cast.in_order([name[start:end] for start, end in spans], parts)
            return label, [
                (at + start, at + end, part) for (start, end), part in zip(spans, parts, strict=True)
            ]
        places, closing = [], "]" * bool(label and parts)
        label += " [" * len(closing)
        for number, part in enumerate(parts):
            label += ", " * bool(number)
            places.append((len(label), len(label := label + self.cast.parts[part].name), part))
        return label + closing, places

    def _written(self, element: Element, is_direction: bool = False) -> str:
        text = _bracketed(_inner(element, True)) if is_direction else _inner(element, False)
        text = SPACE_IN_CHINESE.sub("", _SPACE.sub(_one_break, self.mend(text))).strip()
        # A direction that opens a speech stays with its words.
        return re.sub(f"^({_OPEN}[^{_CLOSE}]*{_CLOSE})\n\n", r"\1\n", text)


def _contents(element: Element) -> Iterator[Element]:
    """Its divisions, speeches and other blocks. Of the front and back matter, only what is spoken."""
    for child in element:
        has_speech = child.find(".//sp") is not None
        if child.tag in _SILENT or child.tag in ("teiHeader", "standOff"):
            continue
        if child.tag == "sp" or (
            child.tag in _DIVISIONS and (has_speech or element.tag not in ("front", "back"))
        ):
            yield child
            yield from child.iterfind(".//sp") if child.tag == "sp" else ()
        elif has_speech:
            yield from _contents(child)
        elif element.tag not in ("front", "back", "text") and child.tag in _DIRECTIONS | _PARAGRAPHS | {"l"}:
            yield child


def _inner(element: Element, is_direction: bool) -> str:
    pieces = [(element.text or "").translate(LAYOUT_TO_SPACE)]
    for child in element:
        if child.tag in _DIRECTIONS and not is_direction:
            pieces.append(_bracketed(_inner(child, True)))
        elif child.tag not in _SILENT and child.tag != "sp":
            is_inside = child.tag == "lb" and child.get("break") == "no"
            before = "\n\n" if child.tag in _PARAGRAPHS else "\n" * (child.tag in _LINES and not is_inside)
            pieces += " " * bool(before) if is_direction else before, _inner(child, is_direction)
        pieces.append((child.tail or "").translate(LAYOUT_TO_SPACE))
    return "".join(pieces)


def _bracketed(direction: str) -> str:
    direction = " ".join(direction.split()).lstrip(", ")
    if not direction:
        return ""
    return f" {_OPEN}{direction if direction[0] in '([' else f'[{direction}]'}{_CLOSE} "


def _one_break(space: re.Match[str]) -> str:
    return "\n\n" if "\n\n" in space[0] else "\n" if "\n" in space[0] else " "
