"""EPUB 2 and 3: the pages of the spine, in reading order."""

import io
import posixpath
from collections.abc import Iterator
from urllib.parse import unquote

from ...cypher.errors import CastgraphError
from ..document import Document
from .decoding import decode
from .limits import UNPACKED_BOOK_BYTES
from .markup import assemble
from .packed import open_zip, optional_xml, read_member, read_xml
from .safe_xml import Element, text_of
from .webpage import page_blocks, parse_html


def read(data: bytes, name: str) -> Iterator[Document]:
    archive = open_zip(io.BytesIO(data), UNPACKED_BOOK_BYTES)
    container = read_xml(archive, "META-INF/container.xml")
    package_path = container.xpath("string(//rootfile/@full-path)")
    package = read_xml(archive, package_path)
    pages = _spine(package, posixpath.dirname(package_path))
    encrypted = optional_xml(archive, "META-INF/encryption.xml").xpath("//CipherReference/@URI")
    if not set(pages).isdisjoint(map(unquote, encrypted)):
        raise CastgraphError("locked by DRM; use a copy without it")
    sources = (decode(read_member(archive, page)) for page in pages)
    blocks = [block for source in sources for block in page_blocks(parse_html(source))]
    author = ", ".join(text_of(creator) for creator in package.iter("creator"))
    yield assemble(name, blocks, text_of(package.find(".//title")), author)


def _spine(package: Element, folder: str) -> list[str]:
    """Without the contents, the notes and the other pages that are outside the flow."""
    hrefs = {
        item.get("id"): item.get("href", "")
        for item in package.iter("item")
        if "html" in item.get("media-type", "") and "nav" not in item.get("properties", "").split()
    }
    listed = [item.get("idref") for item in package.iter("itemref") if item.get("linear") != "no"]
    paths = (
        posixpath.normpath(posixpath.join(folder, unquote(hrefs[key]))) for key in listed if key in hrefs
    )
    return list(dict.fromkeys(paths))
