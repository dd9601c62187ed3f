"""Find the plays in a text that has no markup for them. docs/plays.md has the method."""

from bisect import bisect_left
from collections.abc import Mapping
from statistics import median

from ...records.document import Chapter, Document, LeftOut
from ...records.script import Script, SpeakerLabel, Spoken
from ..structure import headings
from ..structure.labels import Series, label_of
from ..structure.layout import Role
from ..structure.left_out import left_out_of
from ..structure.paragraphs import Span
from ..structure.story import read_title_page
from ..structure.titles import tidy_title
from .capitals import idle_capitals
from .cues import may_be_play
from .lines import Line, lines_of
from .parts import find_parts
from .scenes import headings_of
from .screenplay import may_be_screenplay, read_screenplay
from .words import unspaced
from .works import Play, find_works

# In characters: the most of one speech that counts towards a play, and the most of a usual one.
_LONG_SPEECH, _USUAL_SPEECH = 2_500, 700
# The least share of speeches in a text with acts or a list of persons, with neither, and with chapters.
_STAGED, _PLAIN, _NOVELISTIC = 0.2, 0.6, 0.85


def find_plays(
    name: str, text: str, unix: str, spans: list[Span], marked: Mapping[int, Role], title: str, author: str
) -> list[Document]:
    """Empty if the text is something else. `unix` is its copy whose lines end in \\n."""
    for space in "\xa0\u202f\u2009":
        unix = unix.replace(space, " ")
    if not spans:
        return []
    has_sluglines, has_labels = may_be_screenplay(unix), may_be_play(unix, spans[0][0], spans[-1][1])
    if not (has_sluglines or has_labels):
        return []
    lines = lines_of(unix, spans, marked)
    screenplay = has_sluglines and read_screenplay(unix, lines)
    plays = [screenplay] if screenplay else list(find_works(unix, lines)) if has_labels else []
    if not _is_drama(plays, lines):
        return []
    documents = []
    for number, play in enumerate(plays, 1):
        own_title, own_author = read_title_page([unspaced(line.text) for line in play.front[:12]])
        author = author or own_author
        if len(plays) == 1:
            document = _document(name, text, play, lines)
            document.title = title or tidy_title(own_title, text)
        else:
            # Offsets stay those of the file.
            start = plays[number - 2].span[1] if number > 1 else 0
            end = play.span[1] if number < len(plays) else len(text)
            own_lines = [line for line in lines if start <= line.start < end]
            document = _document(f"{name}#{number}", " " * start + text[start:end], play, own_lines)
            own_title = (number == 1 and _last_title(play.front)) or own_title
            document.title = tidy_title(own_title, text) or f"{title or name} ({number})"
        document.author = author
        documents.append(document)
    return documents


def _is_drama(plays: list[Play], lines: list[Line]) -> bool:
    """A novel with a scene or a transcript in it is mostly narration and quoted dialogue."""
    speeches = [speech for play in plays for speech in play.speeches]
    if not speeches or median(speech.size for speech in speeches) > _USUAL_SPEECH:
        return False
    scenes, staged = [scene for play in plays for scene in play.scenes], [play.span for play in plays]
    openings = [line for line in lines if line.gap or line.opens]
    outside = [line for line in openings if not any(start <= line.start < end for start, end in staged)]
    quotations = sum(scene.quotations for scene in scenes) + sum(
        headings.is_speech(own.text) for own in outside
    )
    chapters = sum(own.series is Series.CHAPTER for line in openings if (own := label_of(line.text)))
    size = lines[-1].end - lines[0].start - sum(scene.bracketed for scene in scenes)
    share = sum(min(speech.size, _LONG_SPEECH) for speech in speeches) / max(size, 1)
    if chapters > 1 or quotations * 4 > len(speeches):
        return share >= _NOVELISTIC
    # A playwright's preface may be longer than the play.
    is_staged = any(play.is_staged for play in plays)
    return share >= (_STAGED if is_staged and quotations * 15 < len(speeches) else _PLAIN)


def _last_title(front: list[Line]) -> str:
    """That of a collection's first play, which follows the collection's own."""
    apart = [unspaced(line.text) for line in front if line.gap > 1 or line.role is Role.HEADING]
    titles = [own for own in apart if headings.is_title_like(own) and not headings.BYLINE.match(own)]
    return ([own for own in titles if own.isupper()] or titles or [""])[-1]


def _document(name: str, text: str, play: Play, lines: list[Line]) -> Document:
    paragraphs = [span for scene in play.scenes for span in scene.paragraphs]
    parts, part_of = find_parts([scene.words(text) for scene in play.scenes], play.listed)
    speeches = [
        Spoken([SpeakerLabel(start, end, part_of[own]) for own, start, end in speech.names], speech.pieces)
        for speech in play.speeches
    ]
    scenes = [(scene.start, scene.paragraphs[-1][1]) for scene in play.scenes]
    is_divided = any(scene.title for scene in play.scenes)
    chapters = [Chapter(scene.title, scene.start) for scene in play.scenes if is_divided]
    capitals = sorted({*idle_capitals(text, paragraphs, parts, speeches), *play.idle_capitals})
    left_out = _left_out(text, lines, paragraphs, {scene.start for scene in play.scenes})
    script = Script(parts, speeches, scenes, [], capitals, play.has_scenes)
    return Document(name, text, paragraphs, chapters, left_out=left_out, script=script)


def _left_out(text: str, lines: list[Line], paragraphs: list[Span], scenes: set[int]) -> list[LeftOut]:
    first_scene = min(scenes)

    def role(line: Line) -> Role:
        begun = bisect_left(paragraphs, (line.end,))
        if begun and line.start < paragraphs[begun - 1][1]:
            return Role.STORY
        if line.start < first_scene:
            return Role.FRONT_MATTER
        if begun == len(paragraphs):
            return Role.APPARATUS
        return Role.HEADING if line.start in scenes or headings_of(line) else Role.ASIDE

    return left_out_of(text, [(line.start, line.end) for line in lines], list(map(role, lines)))
