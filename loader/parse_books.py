"""Parse the books that have no table of tokens yet, and take each one's census."""

from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import ExitStack
from dataclasses import dataclass
from functools import partial

from ..cypher.progress import progress
from .census import Census, Mentions, take_census
from .document import Document
from .languages import language_for
from .mentions import mentions_in
from .parsing import models
from .parsing.chunks import Chunk, chunks_of, join_chunks
from .parsing.conllu import parse_conllu
from .parsing.parsers import parse_chunk
from .parsing.tokens import Tokens
from .shelf import Book
from .store import Store, digest, revision
from .text import Text
from .workers import Workers, in_order

# Raise this when the same model would give other tokens: all else is redone whenever the code changes.
PARSE_VERSION = 1


@dataclass(frozen=True)
class Keys:
    """Where one book's tables are stored."""

    document: str
    tokens: str
    census: str


def keys_of(book: Book, model_identity: str, language: str) -> Keys:
    tokens = digest(book.key, "" if book.is_parsed else model_identity, PARSE_VERSION)
    return Keys(book.key, tokens, digest(tokens, language, revision()))


def parse_books(
    books: list[Book],
    language: str,
    model: tuple[models.ModelChoice, str],
    store: Store,
    workers: Workers,
    scheduler: str | None,
) -> int:
    """Returns how many books had to be parsed."""
    choice, identity = model
    keys = {book.name: keys_of(book, identity, language) for book in books}
    unparsed = [
        book for book in books if not book.is_parsed and not store.has(Tokens, keys[book.name].tokens)
    ]
    counting: list[Future] = []

    def count(book: Book) -> None:
        if not (store.has(Census, keys[book.name].census) and store.has(Mentions, keys[book.name].census)):
            counting.append(workers.submit(_take_census, store, keys[book.name], language))

    waiting = {book.name for book in unparsed}
    for book in books:
        if book.name not in waiting:
            count(book)
    if unparsed:
        with ExitStack() as stack:
            if scheduler:
                from .cluster import cluster_at

                cluster = stack.enter_context(cluster_at(scheduler, choice, identity))
                submit, width = cluster.parse, cluster.count
            else:
                if not models.is_trained_model(choice.name):
                    models.locate(choice.name)
                width = workers.count
                submit = partial(workers.submit, parse_chunk, choice, identity)
            for book, tokens in _parsed(unparsed, store, submit, width):
                store.put(keys[book.name].tokens, tokens)
                count(book)
    for future in counting:
        future.result()
    return len(unparsed)


def _parsed(
    books: list[Book], store: Store, submit: Callable[[Chunk], Future], width: int
) -> Iterator[tuple[Book, Tokens]]:
    """Chunks of the next books are already with the workers while one book's are joined."""
    layouts: deque[tuple[Book, list[int], list[int]]] = deque()

    def submitted() -> Iterator[Future]:
        for book in books:
            document = store.get(Document, book.key)
            chunks = chunks_of(document)
            layouts.append(
                (book, [chunk.offset for chunk in chunks], [start for start, _ in document.paragraphs])
            )
            yield from map(submit, chunks)

    parts: list[Tokens] = []
    with progress("Parsing", sum(book.size for book in books)) as advance:
        for part in in_order(submitted(), 4 * width):
            book, offsets, paragraph_starts = layouts[0]
            parts.append(part)
            advance(book.size / len(offsets))
            if len(parts) == len(offsets):
                layouts.popleft()
                yield book, join_chunks(parts, offsets, paragraph_starts)
                parts = []


def _take_census(store: Store, keys: Keys, language: str) -> None:
    document = store.get(Document, keys.document)
    if document.conllu:
        store.put(keys.tokens, parse_conllu(document))
    text = Text(document.text, store.get(Tokens, keys.tokens))
    mentions = mentions_in(text, language_for(language))
    store.put(keys.census, Mentions(mentions))
    store.put(keys.census, take_census(text, mentions, language_for(language)))
