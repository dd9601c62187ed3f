"""Tell the story from what surrounds it: title page, contents, headings, notes and licence."""

import re
from collections.abc import Mapping
from enum import Enum, auto
from pathlib import PurePosixPath

from ...cypher.errors import CastgraphError
from ..document import Chapter, Document
from . import headings
from .paragraphs import Span

# A title page, preface or notes section larger than this share of a file is taken for story.
APPARATUS_SHARE = 0.2
NOTICE_SHARE = 0.3
HAS_WORD = re.compile(r"\w")
FIRST_NOTE = re.compile(r"\[?1\]?$")


class Role(Enum):
    STORY = auto()
    HEADING = auto()
    SUBTITLE = auto()
    APPARATUS_HEADING = auto()
    LEFT_OUT = auto()


def find_story(
    name: str,
    text: str,
    spans: list[Span],
    *,
    marked: Mapping[int, Role] | None = None,
    title: str = "",
    author: str = "",
) -> Document:
    """`marked` gives the role of the blocks, by index, that the file's markup already explains."""
    blocks = [text[start:end].replace("\r\n", "\n").replace("\r", "\n") for start, end in spans]
    roles = [_role(block) for block in blocks]
    for index, role in (marked or {}).items():
        if roles[index] in (Role.STORY, Role.HEADING) or role is Role.LEFT_OUT:
            roles[index] = role
    _leave_out_glosses(blocks, roles)
    _leave_out_closing_notes(blocks, roles)
    _mark_subtitles(blocks, roles)
    opening = _leave_out_front_matter(blocks, roles)
    _mark_unnumbered_headings(blocks, roles, opening)
    _leave_out_apparatus(blocks, roles)

    paragraphs = [span for span, role in zip(spans, roles, strict=True) if role is Role.STORY]
    if not paragraphs:
        raise CastgraphError("no story in it, only headings or notes" if spans else "no text in it")
    page_title, page_author = _read_title_page(blocks[: min(opening, 12)])
    return Document(
        name=name,
        text=text,
        paragraphs=paragraphs,
        chapters=_chapters(blocks, roles, spans),
        title=title or page_title or PurePosixPath(name).stem,
        author=author or page_author,
        notice=_notice(spans, paragraphs),
    )


def _role(block: str) -> Role:
    if len(block) <= headings.LONGEST_HEADING:
        if not HAS_WORD.search(block):
            return Role.STORY if headings.is_speech(block) and len(set(block)) > 2 else Role.LEFT_OUT
        if len(block) < 70 and headings.APPARATUS_HEADING.match(block):
            return Role.APPARATUS_HEADING
        if headings.numbered_heading(block) is not None:
            return Role.HEADING
    return Role.LEFT_OUT if headings.ASIDE.match(block) else Role.STORY


def _leave_out_glosses(blocks: list[str], roles: list[Role]) -> None:
    for index in range(len(blocks) - 1):
        if blocks[index].isdigit() and headings.GLOSS.search(blocks[index + 1][-100:]):
            roles[index] = roles[index + 1] = Role.LEFT_OUT


def _leave_out_closing_notes(blocks: list[str], roles: list[Role]) -> None:
    """Footnotes at the very end, each under its bare number, would pass for chapters."""
    allowance = APPARATUS_SHARE * sum(map(len, blocks))
    numbers = 0
    for index in reversed(range(len(blocks))):
        allowance -= len(blocks[index])
        if allowance < 0:
            return
        numbers += blocks[index].strip("[]").isdigit()
        if FIRST_NOTE.match(blocks[index]):
            if len(blocks) - index <= 4 * numbers:
                roles[index:] = [Role.LEFT_OUT] * (len(blocks) - index)
            return


def _mark_subtitles(blocks: list[str], roles: list[Role]) -> None:
    """A chapter's title may stand apart from its number."""
    for index in range(1, len(blocks) - 1):
        if roles[index - 1] is Role.HEADING and roles[index] is Role.STORY:
            is_bare = headings.numbered_heading(blocks[index - 1]) == ""
            if is_bare and headings.is_title_like(blocks[index]):
                roles[index] = Role.SUBTITLE


def _leave_out_front_matter(blocks: list[str], roles: list[Role]) -> int:
    """Return the index of the block that the story or its first heading begins with."""
    size = sum(map(len, blocks))
    is_book = size > 5_000
    first_prose = next(
        (
            index
            for index, block in enumerate(blocks)
            if roles[index] is Role.STORY
            and (headings.is_prose(block) or (headings.is_speech(block) and not is_book))
            and not (len(block) < 1_000 and headings.IMPRINT.search(block) and is_book)
        ),
        None,
    )
    if first_prose is None:
        return 0
    first_chapter = _first_chapter(blocks, roles, first_prose)
    opening = first_prose if first_chapter is None else first_chapter
    if first_chapter is None and sum(map(len, blocks[:opening])) > max(300, APPARATUS_SHARE * size):
        return 0  # verse, or a text without punctuation
    for index in range(opening):
        if roles[index] is Role.STORY:
            roles[index] = Role.LEFT_OUT
    return opening


def _first_chapter(blocks: list[str], roles: list[Role], first_prose: int) -> int | None:
    """The first heading with prose under it, unless more than an epigraph or a blurb comes before."""
    allowance = min(1_500, 0.02 * sum(map(len, blocks)))
    heading = None
    in_apparatus = False
    for index, (block, role) in enumerate(zip(blocks, roles, strict=True)):
        if role in (Role.HEADING, Role.APPARATUS_HEADING):
            in_apparatus = role is Role.APPARATUS_HEADING
            heading = None if in_apparatus else index
        elif role is Role.STORY and index >= first_prose and headings.is_prose(block):
            if heading is not None:
                return heading
            if not in_apparatus and not headings.IMPRINT.search(block):
                allowance -= len(block)
            if allowance < 0 or block.upper() == block.lower():
                return None
    return None


def _mark_unnumbered_headings(blocks: list[str], roles: list[Role], opening: int) -> None:
    """A collection without numbers heads its stories with a line of capitals. A play has too many such."""
    if Role.HEADING in roles[opening:]:
        return
    found = [
        index
        for index in range(opening + 1, len(blocks) - 1)
        if roles[index] is Role.STORY
        and len(blocks[index]) < 80
        and blocks[index].isupper()
        and blocks[index][0].isalpha()
        and blocks[index][-1].isalpha()
        and not blocks[index - 1].endswith((":", ","))
    ]
    if len({blocks[index] for index in found}) > 1 and len(found) * 5 < len(blocks):
        for index in found:
            roles[index] = Role.HEADING


def _leave_out_apparatus(blocks: list[str], roles: list[Role]) -> None:
    """A preface or a section of notes runs to the next heading."""
    size = sum(map(len, blocks))
    for start in [index for index, role in enumerate(roles) if role is Role.APPARATUS_HEADING]:
        end = start + 1
        while end < len(blocks) and roles[end] not in (Role.HEADING, Role.APPARATUS_HEADING):
            end += 1
        if sum(map(len, blocks[start:end])) <= APPARATUS_SHARE * size:
            roles[start:end] = [Role.LEFT_OUT] * (end - start)


def _chapters(blocks: list[str], roles: list[Role], spans: list[Span]) -> list[Chapter]:
    """Only a heading with story under it opens a chapter, so "Part I" over "Chapter I" makes one."""
    chapters = []
    pending = None
    for block, role, (start, _) in zip(blocks, roles, spans, strict=True):
        if role is Role.STORY:
            if len(block) < 60 and block[0] > "\u2e7f" and headings.CHINESE_HEADING.match(block):
                pending = Chapter(block, start)
            if pending:
                chapters.append(pending)
                pending = None
        elif role is Role.HEADING:
            pending = Chapter(_one_line(block), start)
        elif role is Role.SUBTITLE and pending:
            pending = Chapter(f"{pending.title.rstrip('.')}. {_one_line(block)}", pending.start)
    return chapters


def _one_line(block: str) -> str:
    return " ".join(block.replace("_", "").split()).strip("#*= ")


def _read_title_page(blocks: list[str]) -> tuple[str, str]:
    """The title and the author, as far as the first lines make them plain."""
    lines = [_one_line(line) for block in blocks for line in block.split("\n")]
    lines = [line.removeprefix("Title: ") for line in lines if HAS_WORD.search(line)]
    if not lines or _role(lines[0]) is not Role.STORY or not headings.is_title_like(lines[0]):
        return "", ""
    for line, following in zip(lines[1:], [*lines[2:], ""], strict=False):
        if byline := headings.BYLINE.match(line):
            return lines[0], byline[1] or following
    # Russian editions put the author above the title.
    is_name = re.fullmatch(r"[А-ЯЁ][а-яё.]+(?: ?[А-ЯЁ][а-яё.]+){1,2}", lines[0])
    if is_name and len(lines) > 1 and _role(lines[1]) is Role.STORY:
        return lines[1], lines[0]
    return lines[0], ""


def _notice(spans: list[Span], paragraphs: list[Span]) -> str:
    whole = sum(end - start for start, end in spans)
    left_out = whole - sum(end - start for start, end in paragraphs)
    if left_out < max(NOTICE_SHARE * whole, 1_000):
        return ""
    return f"{left_out / whole:.0%} of the text was left out as front matter, headings or notes"
