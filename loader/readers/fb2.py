"""FictionBook 2."""

from collections.abc import Iterator

from ...cypher.errors import CastgraphError
from ..document import Document
from .markup import Kind, assemble, flatten
from .safe_xml import Element, parse_xml, text_of

KINDS = {
    **dict.fromkeys(["body", "section", "p", "stanza", "cite", "text-author", "tr"], Kind.PARAGRAPH),
    **dict.fromkeys(["title", "subtitle"], Kind.HEADING),
    **dict.fromkeys(["v", "td", "th"], Kind.LINE_BREAK),
    **dict.fromkeys(["epigraph", "annotation"], Kind.ASIDE),
}
NOTE_BODIES = {"notes", "comments", "footnotes"}


def read(data: bytes, name: str) -> Iterator[Document]:
    yield read_book(parse_xml(data), name)


def read_book(book: Element, name: str) -> Document:
    if book.tag != "FictionBook":
        raise CastgraphError(f"not FictionBook: its root element is <{book.tag}>")
    authors = [
        " ".join(map(text_of, author.xpath("first-name | middle-name | last-name"))).strip()
        or text_of(author.find("nickname"))
        for author in book.iterfind("description/title-info/author")
    ]
    blocks = (block for body in book.iterfind("body") for block in flatten(body, _kind_of))
    return assemble(name, blocks, text_of(book.find("description/title-info/book-title")), ", ".join(authors))


def _kind_of(element: Element) -> Kind:
    if element.tag == "a" and element.get("type") == "note":
        return Kind.OMITTED
    if element.tag == "body" and element.get("name", "").lower() in NOTE_BODIES:
        return Kind.ASIDE
    if element.tag == "subtitle" and not any(map(str.isalnum, text_of(element))):
        return Kind.ASIDE  # "* * *" parts scenes, not chapters
    return KINDS.get(element.tag, Kind.INLINE)
