"""Text that is already parsed, as CoNLL-U."""

from collections.abc import Iterator

from ...common.errors import CastgraphError
from ..records.document import Document
from .conllu import read_conllu
from .decoding import PROSE_ENCODINGS, decode_sound


def read(data: bytes, name: str) -> Iterator[Document]:
    documents = list(read_conllu(decode_sound(data, PROSE_ENCODINGS), name))
    if not documents:
        raise CastgraphError("no sentences in it")
    yield from documents
