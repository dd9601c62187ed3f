"""A labelled book, and passages cut from it that stand for shorter works."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

import numpy as np

from ...loader.annotate_books import stored_parse
from ...loader.annotation.book import Book, prepare
from ...loader.builds.build import parsed_tables
from ...loader.languages.base import Language
from ...loader.mentions.book_names import BookNames, count_names
from ...loader.mentions.corpus_names import total_names
from ...loader.mentions.finding import mentions_in
from ...loader.parse_books import keys_of
from ...loader.records.document import Document
from ...loader.records.mention import Kind, Mention
from ...loader.records.settings import BookContext
from ...loader.records.text import Text
from ...loader.records.tokens import DTYPES, Opens, Tokens
from ..loading import parsed

# In tokens.
_LENGTHS = (100, 100, 300, 300, 1000, 1000, 3000, 3000, 10_000, 30_000)


class Passage(NamedTuple):
    document: Document
    tokens: Tokens
    mentions: list[Mention]
    names: BookNames
    language: Language
    # Of its first letter in the book.
    offset: int = 0
    is_whole: bool = True

    def text(self) -> Text:
        return Text(self.document.text, self.tokens)

    def kinds(self) -> dict[str, Kind]:
        return total_names([self.names], self.language, [])[0].kinds

    def prepared(self, in_corpus: Mapping[str, Kind] | None = None) -> Book:
        kinds = (
            {key: in_corpus[key] for key in self.names.cues if key in in_corpus}
            if in_corpus
            else self.kinds()
        )
        context = BookContext(self.language.code, "dependency", kinds, [], [])
        return prepare(self.document, self.tokens, self.mentions, self.names.cues, context)


def passages_of(path: Path) -> Iterator[Passage]:
    """The whole book comes first."""
    sources, store = parsed(path), parsed_tables()
    keys = keys_of(sources.collection.books[0], sources)
    document, tokens, mentions, _ = stored_parse(store, keys)
    yield (whole := Passage(document, tokens, mentions, store.get(BookNames, keys.book_names), sources.rules))
    random = np.random.default_rng(len(tokens))
    edges = _paragraph_edges(tokens)
    for length in (length for length in _LENGTHS if 3 * length < len(tokens)):
        first = random.choice(edges[edges < len(tokens) - length])
        yield _cut(whole, first, int(edges[edges.searchsorted(first + length)]))


def cut_into(whole: Passage, length: int, most: int, random: np.random.Generator) -> list[Passage]:
    """Some of the parts of about this length that the book falls into."""
    edges = _paragraph_edges(whole.tokens)
    cuts = np.unique(edges[edges.searchsorted(range(0, len(whole.tokens) + 1, length))]).tolist()
    return [_cut(whole, cuts[n], cuts[n + 1]) for n in random.permutation(len(cuts) - 1)[:most]]


def _paragraph_edges(tokens: Tokens) -> np.ndarray:
    return np.append(np.flatnonzero(tokens.opens == Opens.PARAGRAPH), len(tokens))


def _cut(whole: Passage, first: int, stop: int) -> Passage:
    columns = {name: getattr(whole.tokens, name)[first:stop] for name in DTYPES}
    words, lemmas = ([whole.tokens.strings[n] for n in columns[name].tolist()] for name in ("word", "lemma"))
    offset, end = int(columns["start"][0]), int(columns["end"][-1])
    columns |= {"start": columns["start"] - offset, "end": columns["end"] - offset}
    columns["head"] = np.clip(columns["head"] - first, 0, stop - first - 1)
    text = Text(whole.document.text[offset:end], Tokens.of(words, lemmas, **columns))
    mentions = mentions_in(text, whole.language)
    names = count_names(text, mentions, whole.language)
    return Passage(Document("", text.source, []), text.tokens, mentions, names, whole.language, offset, False)
