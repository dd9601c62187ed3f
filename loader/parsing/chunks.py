"""Cut a document into chunks for the workers, and join what they return."""

from dataclasses import dataclass

import numpy as np

from ..records.document import Document
from ..records.tidying import pieces_of
from ..records.tokens import Opens, Tokens

CHUNK_SIZE = 100_000


@dataclass
class Chunk:
    offset: int
    text: str
    paragraphs: list[tuple[int, int]]


def chunks_of(document: Document) -> list[Chunk]:
    """The cuts depend on the text alone, so the parse does not depend on the number of workers."""
    groups: list[list[tuple[int, int]]] = []
    text, paragraphs = document.for_parser()
    for paragraph in paragraphs:
        for piece in pieces_of(text, *paragraph):
            if not groups or piece[1] - groups[-1][0][0] > CHUNK_SIZE:
                groups.append([])
            groups[-1].append(piece)
    return [_chunk(text, group) for group in groups]


def _chunk(text: str, pieces: list[tuple[int, int]]) -> Chunk:
    offset = pieces[0][0]
    return Chunk(
        offset, text[offset : pieces[-1][1]], [(start - offset, end - offset) for start, end in pieces]
    )


def join_chunks(parts: list[Tokens], offsets: list[int], paragraph_starts: list[int]) -> Tokens:
    tokens = Tokens.join(parts, offsets)
    # The pieces of a long paragraph are one paragraph again.
    tokens.opens[tokens.opens == Opens.PARAGRAPH] = Opens.SENTENCE
    firsts = np.searchsorted(tokens.start, paragraph_starts)
    tokens.opens[firsts[firsts < len(tokens)]] = Opens.PARAGRAPH
    return tokens
