"""Word documents: the body as it reads with all changes accepted. Notes and comments are other parts."""

import io
import re
from collections.abc import Iterator

from ...cypher.errors import CastgraphError
from ..document import Document
from .limits import UNPACKED_BOOK_BYTES
from .markup import Kind, assemble, flatten
from .packed import open_zip, optional_xml, read_xml
from .safe_xml import Element, text_of

OMITTED = {"del", "moveFrom", "instrText", "pPr", "rPr", "drawing", "pict", "rt", "AlternateContent"}
CHARACTERS = {"tab": " ", "noBreakHyphen": "-"}
# Style ids are translated, but the names of the built-in styles are English in every language.
HEADING_STYLE = re.compile(r"heading \d|title$", re.IGNORECASE)
ASIDE_STYLE = re.compile(r"toc |caption$|subtitle$", re.IGNORECASE)


def read(data: bytes, name: str) -> Iterator[Document]:
    archive = open_zip(io.BytesIO(data), UNPACKED_BOOK_BYTES)
    relations = optional_xml(archive, "_rels/.rels")
    main = relations.xpath("string(//*[substring-after(@Type, 'relationships/')='officeDocument']/@Target)")
    body = read_xml(archive, main.lstrip("/") or "word/document.xml").find("body")
    if body is None:
        raise CastgraphError("not a Word document")
    for element in body.iter():  # only <t> holds text; white space between elements is layout
        element.tail = None
        if element.tag != "t":
            element.text = CHARACTERS.get(element.tag)
    styles = {
        _attribute(style, "styleId"): _attribute(style.find("name"), "val")
        for style in optional_xml(archive, "word/styles.xml").iter("style")
    }
    properties = optional_xml(archive, "docProps/core.xml")
    blocks = flatten(body, lambda element: _kind_of(element, styles))
    yield assemble(name, blocks, text_of(properties.find("title")), text_of(properties.find("creator")))


def _attribute(element: Element | None, name: str) -> str:
    pairs = [] if element is None else element.items()
    return next((value for key, value in pairs if key.rpartition("}")[2] == name), "")


def _kind_of(element: Element, styles: dict[str, str]) -> Kind:
    if element.tag == "p":
        style = styles.get(_attribute(element.find("pPr/pStyle"), "val"), "")
        if HEADING_STYLE.match(style):
            return Kind.HEADING
        return Kind.ASIDE if ASIDE_STYLE.match(style) else Kind.PARAGRAPH
    if element.tag in ("br", "cr"):
        return Kind.LINE_BREAK
    return Kind.OMITTED if element.tag in OMITTED else Kind.INLINE
