"""XML without external entities, network access or unbounded nesting."""

from lxml import etree  # pyright: ignore[reportAttributeAccessIssue]

from ...cypher.errors import CastgraphError

Element = etree._Element


def parse_xml(data: bytes) -> Element:
    """The root element. Tags lose their namespace, so `root.iter("p")` finds TEI's paragraphs."""
    # libxml2 itself refuses nesting past 256 levels and entities that multiply.
    parser = etree.XMLParser(
        resolve_entities="internal", no_network=True, load_dtd=False, remove_comments=True, remove_pis=True
    )
    try:
        root = etree.fromstring(data.lstrip(b" \t\r\n"), parser)
    except etree.XMLSyntaxError as error:
        raise CastgraphError(f"damaged or over-limit XML: {' '.join(error.msg.split())}") from error
    for element in root.iter(etree.Element):
        element.tag = element.tag.rpartition("}")[2]
    return root


def text_of(element: Element | None) -> str:
    """All the text inside an element, on one line."""
    return "" if element is None else " ".join("".join(element.itertext()).split())
