"""TEI, with CBETA's extensions: the edited reading of the body, without its apparatus."""

from collections.abc import Iterator

from ...cypher.errors import CastgraphError
from ..document import Document
from . import fb2
from .markup import Kind, assemble, flatten
from .safe_xml import Element, parse_xml, text_of

TAGS = {
    Kind.PARAGRAPH: "body div div1 div2 div3 p ab lg sp item row stage opener closer signed salute",
    Kind.HEADING: "head jhead",
    Kind.LINE_BREAK: "l cell",
    Kind.ASIDE: "front back byline trailer epigraph argument figure docNumber speaker",
    Kind.OMITTED: "teiHeader facsimile standOff sourceDoc note rdg del fw mulu linkGrp",
}
KIND_OF_TAG = {tag: kind for kind, tags in TAGS.items() for tag in tags.split()}
ROOTS = {"TEI", "TEI.2", "teiCorpus", "text", "body", "div"}
UNEDITED = {"sic", "abbr", "orig"}


def read(data: bytes, name: str) -> Iterator[Document]:
    root = parse_xml(data)
    if root.tag == "FictionBook":
        yield fb2.read_book(root, name)
        return
    if root.tag not in ROOTS:
        raise CastgraphError(f"XML, but neither TEI nor FictionBook: its root element is <{root.tag}>")
    _settle_breaks(root)
    _fill_in_glyphs(root)
    title, author = (text_of(root.find(f".//titleStmt/{field}")) for field in ("title", "author"))
    yield assemble(name, flatten(root, _kind_of), title, author)


def _kind_of(element: Element) -> Kind:
    is_unedited = element.tag in UNEDITED and element.getparent().tag == "choice"
    # CBETA gives the Sanskrit and Pali of a name beside it, as a footnote.
    is_gloss = element.tag == "t" and "foot" in element.get("place", "")
    return Kind.OMITTED if is_unedited or is_gloss else KIND_OF_TAG.get(element.tag, Kind.INLINE)


def _settle_breaks(root: Element) -> None:
    """A line break of the source parts two words, unless it says that it falls inside one."""
    for line_break in root.iter("lb", "caesura"):
        if line_break.get("break") != "no":
            line_break.text = " "
            continue
        line_break.tail = (line_break.tail or "").lstrip()
        previous = line_break.getprevious()
        holder, side = (line_break.getparent(), "text") if previous is None else (previous, "tail")
        setattr(holder, side, (getattr(holder, side) or "").rstrip().removesuffix("-"))


def _fill_in_glyphs(root: Element) -> None:
    """A rare character is an empty <g>. The header may give its Unicode form; else a mark holds its place."""
    forms = {}
    for char in root.iter("char"):
        form = char.xpath("string(mapping[contains(@type, 'unicode')])").strip()
        codes = form.replace("U+", " ").split()
        if form.startswith("U+") and len(codes) == 1 and codes[0].isalnum():
            form = _character(codes[0])
        normalised = char.xpath("string(charProp[localName='normalized form']/value)")
        forms["#" + char.xpath("string(@xml:id)")] = form or normalised
    for glyph in root.iter("g"):
        glyph.text = forms.get(glyph.get("ref")) or glyph.text or "〓"


def _character(code: str) -> str:
    try:
        return chr(int(code, 16))
    except (ValueError, OverflowError):
        return ""
