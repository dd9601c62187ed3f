"""Text that is already parsed, as CoNLL-U."""

from collections.abc import Iterator

from ...common.errors import CastgraphError
from ..records.document import Document
from .conllu import read_conllu
from .decoding import PROSE_ENCODINGS, decode
from .garbling import refuse_garbled


def read(data: bytes, name: str) -> Iterator[Document]:
    text = decode(data, PROSE_ENCODINGS)
    refuse_garbled(text)
    documents = list(read_conllu(text, name))
    if not documents:
        raise CastgraphError("no sentences in it")
    yield from documents
