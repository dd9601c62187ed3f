"""Text that is already parsed, as CoNLL-U."""

from collections.abc import Iterator

from ...cypher.errors import CastgraphError
from ..document import Document
from ..parsing.conllu import read_conllu
from .decoding import decode


def read(data: bytes, name: str) -> Iterator[Document]:
    documents = list(read_conllu(decode(data), name))
    if not documents:
        raise CastgraphError("no sentences in it")
    yield from documents
