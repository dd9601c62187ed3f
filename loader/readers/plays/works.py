"""Cut a text into plays and each into scenes, without the pages before and after them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_high

from ...records.script import Part
from ..structure import headings
from ..structure.notes import LABEL
from .lines import Line
from .persons import listed_parts
from .scenes import Heading, Level, Outline, headings_of, titled_scenes
from .speeches import Scene, SceneReader, Speech
from .style import Style
from .words import key_of, opens_with, stage_words, words_in

_FEWEST_SPEECHES = 4
# In lines, and in paragraphs.
_LONGEST_LIST, _LONGEST_DUMB_SHOW = 150, 5


@dataclass
class Play:
    # The lines before its list of persons or its first scene.
    front: list[Line]
    listed: list[Part] = field(default_factory=list)
    scenes: list[Scene] = field(default_factory=list)
    # Whether it has numbered acts or scenes, or a list of persons.
    is_staged: bool = False
    has_scenes: bool = True
    # The offsets of a screenplay's technical capitals, which are no names.
    idle_capitals: list[int] = field(default_factory=list)

    @property
    def speeches(self) -> list[Speech]:
        return [speech for scene in self.scenes for speech in scene.speeches]

    @property
    def span(self) -> tuple[int, int]:
        return self.scenes[0].start, self.scenes[-1].paragraphs[-1][1]


def find_works(text: str, lines: list[Line]) -> Iterator[Play]:
    """Each is read on its own, since a collection may set its plays in different ways."""
    heads = {number: found for number, line in enumerate(lines) if (found := headings_of(line))}
    start = 0
    for stop in (*_new_beginnings(heads), len(lines)):
        own = {number - start: found for number, found in heads.items() if start <= number < stop}
        if start < stop and (play := _read(text, lines[start:stop], own)):
            start += _cut_tail(play, lines[start:stop])
            yield _without_front_matter(text, play)


def _new_beginnings(heads: Mapping[int, list[Heading]]) -> Iterator[int]:
    """The lines where another play begins: a list of persons, or a first act that is no repetition."""
    acts = {number: found[0] for number, found in heads.items() if found[0].level is Level.ACT}
    is_past_first_act = is_in_prologue = False
    for number, (heading, *_) in heads.items():
        is_first = next((act.is_first for at, act in acts.items() if at >= number), True)
        is_list = heading.level is Level.PERSONS and not is_in_prologue
        if is_first and (is_list or (number in acts and is_past_first_act)):
            yield number
            is_past_first_act = False
        elif number in acts:
            is_past_first_act = not is_first
        # An induction may stand before the list of persons.
        if heading.level is not Level.SCENE:
            is_in_prologue = heading.level is Level.PROLOGUE and not is_past_first_act


def _read(text: str, lines: list[Line], heads: dict[int, list[Heading]]) -> Play | None:
    style = Style(text, lines, {n for n, found in heads.items() if found[0].level is not Level.PROLOGUE})
    if len(style.cues) < _FEWEST_SPEECHES:
        return None
    heads = _without_clashes(heads, lines, style)
    play, outline, reader = (
        Play(lines[: min(heads, default=min(style.cues))]),
        Outline(),
        SceneReader(text, lines, style),
    )
    levels = [own.level for found in heads.values() for own in found]
    # One "Scene" to an act is only its setting.
    play.has_scenes = levels.count(Level.SCENE) > levels.count(Level.ACT)
    for at, stop in pairwise([-1, *heads, len(lines)]):
        found, body = heads.get(at, []), range(at + 1, stop)
        level = found[0].level if found else None
        play.is_staged |= level in (Level.ACT, Level.PERSONS) or any(own.word for own in found)
        if level is Level.PERSONS:
            end = _end_of_list(lines, body, style)
            play.listed += listed_parts(lines[at + 1 : end])
            play.scenes = play.scenes if _is_exchange(play.speeches) else []
            found, body = [], range(end, stop)
        elif level is Level.END:
            continue
        for heading in found:
            outline.add(heading)
        if body:
            title, start = (outline.title, lines[at].start) if found else ("", lines[body[0]].start)
            play.scenes.append(scene := Scene(title, start, level is Level.PROLOGUE))
            reader.read(scene, body)
    return play if _is_exchange(play.speeches, 12 if play.is_staged else 3) else None


def _without_clashes(
    heads: dict[int, list[Heading]], lines: list[Line], style: Style
) -> dict[int, list[Heading]]:
    """Settle lines that could be a heading or a label: in a play within the play, "Prologue" speaks."""
    for number, following in pairwise([*heads, len(lines)]):
        if heads[number][0].level is Level.PROLOGUE:
            is_first = sum(own < number for own in style.cues) < _FEWEST_SPEECHES
            is_inside = not is_first and sum(number < own < following for own in style.cues) > 2
            (heads if is_inside and number in style.cues else style.cues).pop(number, None)
        elif LABEL.match(lines[number].text) and sum(number < own < following for own in style.cues) > 3:
            # An author's note does not end a story that is told in speeches.
            del heads[number]
    if any(found[-1].level is Level.SCENE for found in heads.values()):
        return heads
    first = min((number for number, found in heads.items() if found[0].level is not Level.END), default=0)
    titled = {
        n: own for n, own in titled_scenes(lines, heads.keys() | style.cues.keys()).items() if n > first
    }
    return dict(sorted((heads | titled).items())) if len(titled) > 1 else heads


def _is_exchange(speeches: list[Speech], within: int = 3) -> bool:
    """Speakers take turns and come back, as the days of a diary and the names of a list do not."""
    who = [key_of(speech.names[0][0]) for speech in speeches if speech.names]
    returns = sum(
        who[n] != who[n - 1] and who[n] in who[max(n - within, 0) : n - 1] for n in range(2, len(who))
    )
    return len(who) >= _FEWEST_SPEECHES and returns * 4 >= len(who)


def _end_of_list(lines: list[Line], body: range, style: Style) -> int:
    """Where no heading ends it, the setting does, or the first speech of someone already listed."""
    listed: set[str] = set()
    for number in body[:_LONGEST_LIST]:
        line, cue, words = lines[number], style.cues.get(number), words_in(lines[number].text)
        is_setting = opens_with(words, stage_words().directions) or line.text.lstrip("_").startswith(
            ("(", "[")
        )
        if listed and is_setting and (line.gap or line.opens):
            return number
        if cue and cue.ending != "comma" and any(word.startswith(key_of(cue.name)[-1]) for word in listed):
            names = [key_of(style.cues[n].name)[0] for n in range(number, body.stop) if n in style.cues][:12]
            if (
                len(names) > _FEWEST_SPEECHES
                and names[0] in names[1:]
                and len(set(names)) * 3 <= len(names) * 2
            ):
                return number
        listed.update(words)
    return min(body.stop, body.start + _LONGEST_LIST)


def _cut_tail(play: Play, lines: list[Line]) -> int:
    """What stands apart after the last speech is not of the play. Returns the line after its end."""
    scenes, known = play.scenes, stage_words()
    while not (
        scenes[-1].speeches or (scenes[-1].title and 0 < len(scenes[-1].paragraphs) <= _LONGEST_DUMB_SHOW)
    ):
        scenes.pop()
    scene, usual_gap = scenes[-1], median_high([line.gap for line in lines if line.gap] or [0])

    def is_ending(line: Line) -> bool:
        return bool(line.gap) and opens_with(words_in(line.text), known.endings)

    uses = Counter(key_of(name) for speech in play.speeches for name, *_ in speech.names)
    regular = {
        speech.start for speech in scene.speeches if any(uses[key_of(own[0])] > 1 for own in speech.names)
    }

    def is_apart(line: Line) -> bool:
        if (
            opens_with(words_in(line.text), known.directions)
            or line.text[0] in "([_"
            or line.start in regular
        ):
            return False
        if not play.is_staged and not is_ending(line):
            return False  # a story in messages may close with narration
        return bool(
            line.role or line.gap > usual_gap or (line.gap and line.text.isupper()) or is_ending(line)
        )

    # The next play's title may look like a label or two.
    last, earlier = (
        (scene.speeches[-count:][0].pieces[0] if scene.speeches else scene.paragraphs[0])[1]
        for count in (1, 3)
    )
    later = (
        (n, line)
        for n, line in enumerate(lines)
        if line.start >= (earlier if line.gap > usual_gap + 1 else last)
    )
    cut = next((number for number, line in later if is_apart(line)), len(lines))
    if cut < len(lines):
        end = lines[cut].start
        scene.paragraphs = [span for span in scene.paragraphs if span[0] < end]
        scene.speeches = [speech for speech in scene.speeches if speech.start < end]
        for speech in scene.speeches[-1:]:
            speech.pieces = [piece for piece in speech.pieces if piece[0] < end]
    return next((n for n in range(cut, len(lines)) if not is_ending(lines[n])), len(lines))


def _without_front_matter(text: str, play: Play) -> Play:
    """Title pages, prefaces and contents have no exchange of speeches, though a line may look like one."""
    is_divided = any(scene.title and scene.speeches for scene in play.scenes)
    uses = Counter(key_of(name) for speech in play.speeches for name, *_ in speech.names)

    def may_open(scene: Scene) -> bool:
        recurs = any(uses[key_of(name)] > 1 for speech in scene.speeches for name, *_ in speech.names)
        is_headed = bool(scene.speeches and scene.title) and (
            recurs or scene.is_prologue or scene.speeches[0].size > 200
        )
        return is_headed or _is_exchange(scene.speeches) or (recurs and not is_divided)

    kept: list[Scene] = []
    for scene, following in zip(play.scenes, [*play.scenes[1:], None], strict=True):
        label = scene.title.partition(".")[0]
        if following and label and not scene.speeches and following.title.startswith(f"{label},"):
            # An act's own setting goes with its first scene.
            following.start, following.paragraphs = scene.start, scene.paragraphs + following.paragraphs
        elif scene.paragraphs and (kept or may_open(scene)):
            kept.append(scene)
    kept = kept or [scene for scene in play.scenes if scene.speeches]
    if not (kept[0].title or play.listed):
        # Before the first speech stand the title, and then the setting or a story's narration.
        before = [text[start:end] for start, end in kept[0].paragraphs if start < kept[0].speeches[0].start]
        prose = next((number for number, own in enumerate(before) if headings.is_prose(own)), len(before))
        kept[0].paragraphs = kept[0].paragraphs[
            min(prose, max(len(before) - 2, min(len(before) - 1, 1), 0)) :
        ]
        kept[0].start = kept[0].paragraphs[0][0]
    play.scenes = kept
    return play
