"""Where the paragraphs of a plain text are: between blank lines, at indents, or one to a line."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

Span = tuple[int, int]

SAMPLE = 60_000
WIDEST_WRAP = 130
LINE_END = re.compile(r"\n\s*")
BLANK_LINE = re.compile(r"\n[^\S\n]*\n\s*")
CLOSES_SENTENCE = re.compile(r"(?<!\bMr)(?<!\bMrs)(?<!\bDr)[.!?…:。！？][\"'”’»」』)\]_*]*$")


def find_paragraphs(text: str, start: int = 0, end: int | None = None) -> list[Span]:
    """The spans of `text[start:end]`, whose lines end in \\n, with no white space at either edge."""
    end = len(text) if end is None else end
    middle = max(start, (start + end - SAMPLE) // 2)
    lines = text[middle : min(end, middle + SAMPLE)].split("\n")
    filled = [line.rstrip() for line in lines if line.strip()]
    if not _is_wrapped(filled):
        return _split(text, start, end, LINE_END)
    blank = len(lines) - len(filled)
    if blank >= len(filled) - 1 and _is_double_spaced(lines):
        single_spaced = re.sub(r"\n([^\S\n]*)\n", r" \1\n", text)
        return find_paragraphs(single_spaced, start, end)
    blocks = _split(text, start, end, BLANK_LINE)
    indents = Counter(_indent(line) for line in filled)
    margin = indents.most_common(1)[0][0]
    indented = sum(count for indent, count in indents.items() if indent > margin)
    if indented > 2 * blank and indented * 40 > len(filled):
        return _split(text, start, end, re.compile(rf"\n(?:[^\S\n]*\n|[^\S\n]{{{margin + 1}}})\s*"))
    if blank * 40 > len(filled) or len(filled) < 20:
        return blocks
    width = sorted(map(len, filled))[len(filled) * 3 // 4]
    return [span for block in blocks for span in _split_at_short_lines(text, block, width)]


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _is_wrapped(lines: list[str]) -> bool:
    lengths = [len(line) for line in lines]
    if len(lines) < 2 or 2 * sum(length for length in lengths if length > WIDEST_WRAP) > sum(lengths):
        return False
    # A script without case shows its wrapping only by lines of one length.
    width, count = Counter(lengths).most_common(1)[0]
    if len(lines) >= 20 and count * 2 > len(lines) and width == max(lengths):
        return not all(CLOSES_SENTENCE.search(line) for line in lines if len(line) == width)
    broken = sum(_breaks_sentence(line, following) for line, following in pairwise(lines))
    return broken * 8 >= len(lines)


def _breaks_sentence(line: str, following: str) -> bool:
    if following.lstrip()[0].islower() or line.endswith((" Mr.", " Mrs.", " Dr.")):
        return True
    return len(line) > 40 and line != line.upper() and not CLOSES_SENTENCE.search(line[-12:])


def _is_double_spaced(lines: list[str]) -> bool:
    after_blank = [line.lstrip() for above, line in pairwise(lines) if line.strip() and not above.strip()]
    return len(after_blank) >= 10 and 2 * sum(line[0].islower() for line in after_blank) > len(after_blank)


def _split(text: str, start: int, end: int, gap: re.Pattern[str]) -> list[Span]:
    edges = [start, *(edge for match in gap.finditer(text, start, end) for edge in match.span()), end]
    spans = (_trimmed(text, left, right) for left, right in zip(edges[::2], edges[1::2], strict=True))
    return [span for span in spans if span[0] < span[1]]


def _trimmed(text: str, start: int, end: int) -> Span:
    while start < end and text[start].isspace():
        start += 1
    while start < end and text[end - 1].isspace():
        end -= 1
    return start, end


def _split_at_short_lines(text: str, block: Span, width: int) -> Iterator[Span]:
    """With neither blank lines nor indents, a paragraph ends where the next word would have fitted."""
    lines = _split(text, *block, LINE_END)
    start = block[0]
    for (left, right), (following, _) in pairwise(lines):
        next_word = text[following : following + 15].split()[0]
        is_short = right - left + len(next_word) < width - 2
        stands_alone = left == start and right - left < width // 2
        if (
            is_short
            and not next_word[0].islower()
            and (stands_alone or CLOSES_SENTENCE.search(text, left, right))
        ):
            yield start, right
            start = following
    yield start, block[1]
