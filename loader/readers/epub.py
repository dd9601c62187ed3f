"""EPUB 2 and 3: the pages of the spine, in reading order."""

import io
import posixpath
from collections.abc import Iterator
from urllib.parse import unquote
from zipfile import ZipFile

from ...cypher.errors import CastgraphError
from ..document import Document
from .decoding import decode
from .limits import BOOK_BYTES
from .markup import assemble
from .packed import open_zip, read_member
from .safe_xml import Element, parse_xml, text_of
from .webpage import page_blocks, parse_html

ENCRYPTION = "META-INF/encryption.xml"


def read(data: bytes, name: str) -> Iterator[Document]:
    archive = open_zip(io.BytesIO(data), 5 * BOOK_BYTES)  # pictures take most of it
    container = parse_xml(read_member(archive, "META-INF/container.xml"))
    package_path = container.xpath("string(//rootfile/@full-path)")
    package = parse_xml(read_member(archive, package_path))
    pages = _spine(package, posixpath.dirname(package_path))
    if not _encrypted(archive).isdisjoint(pages):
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


def _encrypted(archive: ZipFile) -> set[str]:
    if ENCRYPTION not in archive.NameToInfo:
        return set()
    return set(map(unquote, parse_xml(read_member(archive, ENCRYPTION)).xpath("//CipherReference/@URI")))
