"""Text that is already parsed, as CoNLL-U."""

from collections.abc import Iterator

from ..document import Document
from ..parsing.conllu import read_conllu
from .decoding import decode


def read(data: bytes, name: str) -> Iterator[Document]:
    return read_conllu(decode(data), name)
