"""Plain text. The document's text is the decoded file, so offsets point into the user's own copy."""

from collections.abc import Iterator

from ...cypher.errors import CastgraphError
from ..document import Document
from .decoding import decode
from .gutenberg import find_frame
from .paragraphs import find_paragraphs
from .story import find_story


def read(data: bytes, name: str) -> Iterator[Document]:
    yield read_text(decode(data), name)


def read_text(text: str, name: str, title: str = "", author: str = "") -> Document:
    lines = with_unix_line_ends(text)
    frame = find_frame(lines)
    spans = find_paragraphs(lines, frame.start, frame.end)
    return find_story(name, text, spans, title=title or frame.title, author=author or frame.author)


def with_unix_line_ends(text: str) -> str:
    """A copy of the same length in which every line ends in \\n."""
    if "\0" in text and text.rstrip("\0").count("\0") > 1 + len(text) // 1_000:
        raise CastgraphError("binary data, not text")
    for line_end in ("\r\r\n", "\r\n", "\r", "\x85", "\u2028", "\u2029"):
        if line_end[0] in text:
            text = text.replace(line_end, "\n".rjust(len(line_end)))
    return text.replace("\0", " ").replace("\x1a", " ")  # padding, and DOS's end of file
