"""Cut a text into plays and each into scenes, without the pages before and after them."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from itertools import pairwise
from statistics import median_high

from ...records.script import Part
from .lines import Line
from .persons import listed_parts
from .scenes import Heading, Level, Outline
from .speeches import Scene, SceneReader, Speech
from .style import Style
from .words import key_of, opens_with, stage_words, words_in

FEWEST_SPEECHES = 6
# In lines, and in paragraphs.
_LONGEST_LIST, _LONGEST_DUMB_SHOW = 150, 5


@dataclass
class Play:
    # The lines before its list of persons or its first scene.
    front: list[Line] | None = None
    listed: list[Part] = field(default_factory=list)
    scenes: list[Scene] = field(default_factory=list)
    outline: Outline = field(default_factory=Outline)
    is_past_first_act: bool = False

    @property
    def speeches(self) -> list[Speech]:
        return [speech for scene in self.scenes for speech in scene.speeches]

    @property
    def span(self) -> tuple[int, int]:
        return self.scenes[0].start, self.scenes[-1].paragraphs[-1][1]


def find_works(
    text: str, lines: list[Line], heads: Mapping[int, list[Heading]], style: Style
) -> Iterator[Play]:
    """A new one begins after speeches, at a list of persons or a first act."""
    reader, play, opening = SceneReader(text, lines, style), Play(), 0
    for at, stop in pairwise([-1, *heads, len(lines)]):
        found, body = heads.get(at, []), range(at + 1, stop)
        level = found[0].level if found else None
        if level is Level.END:
            continue
        # Some editions repeat the act's heading over each scene, and some list the persons of each act.
        may_start = level is Level.PERSONS or (level is Level.ACT and play.is_past_first_act)
        if may_start and _next_act_is_first(heads, at) and _is_exchange(play.speeches):
            opening, done = _cut_tail(play, lines[:at]), play
            yield _without_front_matter(done)
            play = Play()
        if found and play.front is None:
            play.front = lines[opening:at]
        if level is Level.PERSONS:
            end = _end_of_list(lines, body, style)
            play.listed += listed_parts(lines[at + 1 : end])
            play.scenes = play.scenes if _is_exchange(play.speeches) else []
            found, body = [], range(end, stop)
        for heading in found:
            play.outline.add(heading)
        if body:
            title, start = (play.outline.title, lines[at].start) if found else ("", lines[body[0]].start)
            play.scenes.append(scene := Scene(title, start, level is Level.PROLOGUE))
            reader.read(scene, body)
            play.is_past_first_act |= bool(scene.speeches) and play.outline.is_past_first_act
    if _is_exchange(speeches := play.speeches):
        if play.front is None:
            play.front = [line for line in lines[opening:] if line.start < speeches[0].start]
        _cut_tail(play, lines)
        yield _without_front_matter(play)


def _next_act_is_first(heads: Mapping[int, list[Heading]], at: int) -> bool:
    acts = (own for number, found in heads.items() if number >= at for own in found if own.level is Level.ACT)
    return next((act.is_first for act in acts), True)


def _is_exchange(speeches: list[Speech]) -> bool:
    """Speakers take turns and come back, as the days of a diary and the names of a list do not."""
    who = [key_of(speech.names[0][0]) for speech in speeches if speech.names]
    returns = sum(who[n] != who[n - 1] and who[n] in who[max(n - 3, 0) : n - 1] for n in range(2, len(who)))
    return len(who) >= FEWEST_SPEECHES and returns * 4 >= len(who)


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
                len(names) >= FEWEST_SPEECHES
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

    def is_apart(line: Line) -> bool:
        if opens_with(words_in(line.text), known.directions) or line.text[0] in "([_":
            return False
        return bool(
            line.role or line.gap > usual_gap or (line.gap and line.text.isupper()) or is_ending(line)
        )

    last = scene.speeches[-1].pieces[0][1] if scene.speeches else scene.paragraphs[0][1]
    cut = next((n for n, line in enumerate(lines) if line.start >= last and is_apart(line)), len(lines))
    if cut < len(lines):
        scene.paragraphs = [span for span in scene.paragraphs if span[0] < lines[cut].start]
        for speech in scene.speeches[-1:]:
            speech.pieces = [piece for piece in speech.pieces if piece[0] < lines[cut].start]
    return next((n for n in range(cut, len(lines)) if not is_ending(lines[n])), len(lines))


def _without_front_matter(play: Play) -> Play:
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
    if not (kept[0].title or play.listed):
        # Of what stands before the first speech, the title is first and the setting last.
        before = sum(start < kept[0].speeches[0].start for start, _ in kept[0].paragraphs)
        kept[0].paragraphs = kept[0].paragraphs[max(before - 2, min(before - 1, 1), 0) :]
        kept[0].start = kept[0].paragraphs[0][0]
    play.scenes = kept
    return play
