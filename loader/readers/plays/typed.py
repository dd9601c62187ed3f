"""Find the plays in a text that has no markup for them. docs/plays.md has the method."""

from collections.abc import Iterator, Mapping
from itertools import pairwise
from statistics import median
from typing import NamedTuple

from ...records.document import Chapter, Document
from ...records.script import Part, Script, SpeakerLabel, Spoken
from .. import headings
from ..labels import Series, label_of
from ..layout import Role
from ..paragraphs import Span
from ..story import read_title_page
from ..titles import tidy_title
from .capitals import idle_capitals
from .cues import Style, may_be_play
from .lines import Line, lines_of
from .parts import find_parts, is_everyone
from .persons import listed_parts
from .scenes import Heading, Level, Outline, headings_of, titled_scenes
from .speeches import Scene, SceneReader, Speech
from .words import key_of, opens_with, stage_words, unspaced, words_in

_FEWEST_SPEECHES = 6
# In characters: the most of one speech that counts towards a play, and the most of a usual one.
_LONG_SPEECH, _USUAL_SPEECH = 2_500, 700
# The least share of speeches in a text with acts or a list of persons, with neither, and with chapters.
_STAGED, _PLAIN, _CHAPTERED = 0.2, 0.6, 0.85
_LONGEST_LIST = 150


class _Play(NamedTuple):
    # The lines before its list of persons or its first scene.
    front: list[Line]
    listed: list[Part]
    scenes: list[Scene]

    @property
    def speeches(self) -> list[Speech]:
        return [speech for scene in self.scenes for speech in scene.speeches]


def find_plays(
    name: str, text: str, unix: str, spans: list[Span], marked: Mapping[int, Role], title: str, author: str
) -> list[Document]:
    """None if the text is something else. `unix` is its copy whose lines end in \\n."""
    if not spans or not may_be_play(unix, spans[0][0], spans[-1][1]):
        return []
    lines = lines_of(unix, spans, marked)
    heads = {number: found for number, line in enumerate(lines) if (found := headings_of(line))}
    style = Style(unix, lines, {n for n, found in heads.items() if found[0].level is not Level.PROLOGUE})
    if len(style.cues) < _FEWEST_SPEECHES:
        return []
    _settle_prologues(heads, style)
    if not any(found[-1].level is Level.SCENE for found in heads.values()):
        titled = titled_scenes(lines, heads.keys() | style.cues.keys())
        first = min((n for n, found in heads.items() if found[0].level is not Level.END), default=0)
        titled = {n: found for n, found in titled.items() if n > first}
        heads = dict(sorted((heads | titled).items())) if len(titled) > 1 else heads
    plays = list(_plays(lines, heads, style, SceneReader(unix, lines, style)))
    if not _is_drama(plays, lines, heads):
        return []
    documents = []
    for number, play in enumerate(plays, 1):
        own_title, own_author = read_title_page([unspaced(line.text) for line in play.front[:12]])
        if len(plays) > 1:
            own_title = own_title if number > 1 else _last_title(play.front, title) or own_title
            # Offsets stay those of the file.
            start, end = play.scenes[0].start, play.scenes[-1].paragraphs[-1][1]
            document = _document(f"{name}#{number}", " " * start + text[start:end], play)
            document.title = tidy_title(own_title, text) or f"{title or name} ({number})"
        else:
            document = _document(name, text, play)
            document.title = title or tidy_title(own_title, text)
        document.author = author or own_author or (documents[0].author if documents else "")
        documents.append(document)
    return documents


def _settle_prologues(heads: dict[int, list[Heading]], style: Style) -> None:
    """In a play within the play, the Prologue is a speaker."""
    for number, following in pairwise([*heads, max(style.cues) + 1]):
        if heads[number][0].level is Level.PROLOGUE:
            is_first = sum(n < number for n in style.cues) < _FEWEST_SPEECHES
            is_inside = not is_first and sum(number < n < following for n in style.cues) > 2
            (heads if is_inside and number in style.cues else style.cues).pop(number, None)


def _plays(
    lines: list[Line], heads: Mapping[int, list[Heading]], style: Style, reader: SceneReader
) -> Iterator[_Play]:
    """A new one begins at a list of persons or a first act, after speeches."""
    sections = list(pairwise([-1, *heads, len(lines)]))
    play, outline, has_act, front_from = _Play([], [], []), Outline(), False, 0
    for index, (at, stop) in enumerate(sections):
        found, body = heads.get(at, []), range(at + 1, stop)
        level = found[0].level if found else None
        ahead = (own for n, _ in sections[index:] for own in heads.get(n, ()) if own.level is Level.ACT)
        starts_again = (
            level in (Level.PERSONS, Level.ACT) and next(ahead, Heading(Level.ACT, is_first=True)).is_first
        )
        is_repeated = level is Level.ACT and len(found) > 1 and not found[1].is_first
        if (
            starts_again
            and not is_repeated
            and (has_act or level is Level.PERSONS)
            and _is_talk(play.speeches)
        ):
            front_from = _cut_tail(play, lines, at)
            yield _without_front_matter(play)
            play, outline, has_act = _Play([], [], []), Outline(), False
        if found and not play.front and level is not Level.END:
            play.front.extend(lines[front_from:at])
        if level is Level.END:
            continue
        if level is Level.PERSONS:
            end = _end_of_list(lines, body, style)
            play.listed.extend(listed_parts(lines[at + 1 : end]))
            if not _is_talk(play.speeches):
                play.scenes.clear()
            found, body = [], range(end, stop)
        for heading in found:
            outline.add(heading)
        if body:
            is_prologue = level is Level.PROLOGUE
            scene = Scene(outline.title if found else "", lines[at if found else body[0]].start, is_prologue)
            reader.read(scene, body)
            play.scenes.append(scene)
            has_act |= bool(scene.speeches) and outline.has_act
    if _is_talk(play.speeches):
        if not play.front:
            play.front.extend(line for line in lines[front_from:] if line.start < play.speeches[0].start)
        _cut_tail(play, lines, len(lines))
        yield _without_front_matter(play)


def _is_talk(speeches: list[Speech]) -> bool:
    """Speakers take turns and come back, as the days of a diary and the names of a list do not."""
    who = [key_of(speech.names[0][0]) for speech in speeches if speech.names]
    returns = sum(who[n] != who[n - 1] and who[n] in who[max(n - 3, 0) : n - 1] for n in range(2, len(who)))
    return len(who) >= _FEWEST_SPEECHES and returns * 4 >= len(who)


def _end_of_list(lines: list[Line], body: range, style: Style) -> int:
    """Where no heading follows, at the setting or the first speech of someone already listed."""
    listed: set[str] = set()
    for number in body[:_LONGEST_LIST]:
        line, cue = lines[number], style.cues.get(number)
        key = key_of(cue.name) if cue else ("",)
        is_speech = (
            key in style.speakers
            and any(word.startswith(key[-1]) for word in listed)
            and cue
            and cue.ending != "comma"
        )
        is_setting = (
            opens_with(words_in(line.text), stage_words().directions) or line.text.lstrip("_")[0] in "(["
        )
        has_talk = sum(n in style.cues for n in range(number, body.stop)) >= _FEWEST_SPEECHES
        if listed and (
            (is_setting and (line.gap or line.opens))
            or (is_speech and has_talk and _goes_on(number, body, style))
        ):
            return number
        listed.update(words_in(line.text))
    return min(body.stop, body.start + _LONGEST_LIST)


def _goes_on(number: int, body: range, style: Style) -> bool:
    names = [key_of(style.cues[n].name) for n in range(number, body.stop) if n in style.cues][:12]
    return len(set(names)) * 3 <= len(names) * 2


def _cut_tail(play: _Play, lines: list[Line], stop: int) -> int:
    """What stands well apart after the last speech is not of the play. Returns its first line."""
    while not (
        play.scenes[-1].speeches
        or (play.scenes[-1].title and len(play.scenes[-1].paragraphs) < 6 and play.scenes[-1].paragraphs)
    ):
        play.scenes.pop()
    scene = play.scenes[-1]
    last = scene.speeches[-1].pieces[0][1] if scene.speeches else scene.paragraphs[0][1]
    after = [n for n in range(stop) if lines[n].start >= last]
    gaps = sorted(line.gap for line in lines if line.gap) or [0]

    def is_apart(line: Line) -> bool:
        words, known = words_in(line.text), stage_words()
        if opens_with(words, known.directions) or line.text[0] in "([_":
            return False
        is_title = line.gap and line.text.isupper() and len(line.text) < 70
        return bool(
            line.role
            or is_title
            or line.gap > gaps[len(gaps) // 2]
            or (opens_with(words, known.endings) and line.gap)
        )

    cut = next((n for n in after if is_apart(lines[n])), stop)
    if cut < len(lines):
        scene.paragraphs = [(start, end) for start, end in scene.paragraphs if start < lines[cut].start]
        for speech in scene.speeches[-1:]:
            speech.pieces = [piece for piece in speech.pieces if piece[0] < lines[cut].start]
    return next(
        (n for n in range(cut, stop) if not opens_with(words_in(lines[n].text), stage_words().endings)), stop
    )


def _without_front_matter(play: _Play) -> _Play:
    """Title pages, prefaces and contents have no exchange of speeches, though a line may look like one."""
    scenes = play.scenes
    is_divided = any(scene.title and scene.speeches for scene in scenes)
    first = next(
        n for n, scene in enumerate(scenes)
        if scene.speeches and (scene.title or _is_talk(scene.speeches) or not is_divided)
    )  # fmt: skip
    # An act's own setting goes with its first scene.
    kept: list[Scene] = []
    for number, scene in enumerate(scenes[max(first - 1, 0) :], max(first - 1, 0)):
        following = scenes[number + 1] if number + 1 < len(scenes) else None
        leads_in = (
            following
            and not scene.speeches
            and scene.title
            and following.title.startswith(scene.title.partition(".")[0] + ",")
        )
        if following and leads_in:
            following.start, following.paragraphs = scene.start, scene.paragraphs + following.paragraphs
        elif number >= first and scene.paragraphs:
            kept.append(scene)
    if not kept[0].title and kept[0].speeches and not play.listed:
        opening = [span for span in kept[0].paragraphs if span[0] < kept[0].speeches[0].start]
        kept[0].paragraphs = kept[0].paragraphs[max(len(opening) - 2, min(len(opening), 1)) :]
        kept[0].start = kept[0].paragraphs[0][0]
    return play._replace(scenes=kept)


def _is_drama(plays: list[_Play], lines: list[Line], heads: Mapping[int, list[Heading]]) -> bool:
    """A novel with a scene or a transcript in it is mostly narration, and has speeches of its own kind."""
    speeches = [speech for play in plays for speech in play.speeches]
    if not speeches or median(speech.size for speech in speeches) > _USUAL_SPEECH:
        return False
    scenes = [scene for play in plays for scene in play.scenes]
    staged = [(play.scenes[0].start, play.scenes[-1].paragraphs[-1][1]) for play in plays]
    outside = [line for line in lines if not any(start <= line.start < end for start, end in staged)]
    quotations = sum(scene.quotations for scene in scenes)
    quotations += sum(headings.is_speech(line.text) and bool(line.gap or line.opens) for line in outside)
    spoken = sum(min(speech.size, _LONG_SPEECH) for speech in speeches)
    share = spoken / max(lines[-1].end - lines[0].start - sum(scene.bracketed for scene in scenes), 1)
    chapters = sum(
        bool((own := label_of(line.text)) and own.series is Series.CHAPTER) for line in lines if line.gap
    )
    is_staged = any(found[0].word or found[0].level is Level.PERSONS for found in heads.values())
    if chapters > 1 or quotations * 4 > len(speeches):
        return share >= _CHAPTERED
    return share >= (_STAGED if is_staged and quotations * 15 < len(speeches) else _PLAIN)


def _last_title(front: list[Line], book: str) -> str:
    """That of a collection's first play, which follows the collection's own."""
    titles = [line.text for line in front if line.gap > 1 or line.role is Role.HEADING]
    titles = [
        unspaced(own) for own in titles if headings.is_title_like(own) and not headings.BYLINE.match(own)
    ]
    return next(
        (own for own in reversed(titles) if own.isupper() or (own.istitle() and own.lower() != book.lower())),
        "",
    )


def _document(name: str, text: str, play: _Play) -> Document:
    paragraphs = [span for scene in play.scenes for span in scene.paragraphs]
    for speech in play.speeches:
        speech.names = [own for own in speech.names if not is_everyone(own[0])]
    pieces = [piece for speech in play.speeches for piece in speech.pieces]
    taken = sorted([*pieces, *(own[1:] for speech in play.speeches for own in speech.names)])
    edges = [(0, paragraphs[0][0]), *taken, (paragraphs[-1][1], 0)]
    parts, part_of = find_parts(
        [
            [own[0] for own in speech.names] if speech else []
            for scene in play.scenes
            for speech in (None, *scene.speeches)
        ],
        play.listed,
        " ".join(text[start:end] for start, end in pieces),
        " ".join(text[end:start] for (_, end), (start, _) in pairwise(edges)),
    )
    speeches = [
        Spoken([SpeakerLabel(start, end, part_of[own]) for own, start, end in speech.names], speech.pieces)
        for speech in play.speeches
    ]
    scenes = [(scene.start, scene.paragraphs[-1][1]) for scene in play.scenes]
    chapters = [Chapter(scene.title, scene.start) for scene in play.scenes]
    script = Script(parts, speeches, scenes, [], idle_capitals(text, paragraphs, parts, speeches))
    return Document(
        name, text, paragraphs, chapters if any(own.title for own in chapters) else [], script=script
    )
