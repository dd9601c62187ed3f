"""Annotate each book in a worker, unless its tables are stored. `annotation/book.py` has the passes."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from msgspec import msgpack, structs

from .annotation.annotation import Annotation
from .annotation.book import Book, annotate, annotate_with_cast, prepare
from .annotation.discourse import Discourse
from .annotation.marks import with_marked_speeches
from .builds.build import Keys, parsed_tables
from .builds.results import Results
from .corrections.knowledge import (
    known_bonds,
    known_mentions,
    known_speakers,
    marks_in_tokens,
    own_usages,
    ruled_naming,
    with_ruled_kinds,
    without_the_silent,
)
from .mentions.book_names import BookNames, Cues, Mentions
from .mentions.corpus_names import CorpusNames
from .migrations.format_2 import ruling_as_keyed
from .profiles.counting import count_facts
from .profiles.places import needs_markers
from .profiles.usages import Numbering
from .records.book_facts import BookFacts, BookMentions, MentionRows, Passages
from .records.document import Document
from .records.lexicon import Lexicon
from .records.mention import Mention
from .records.ruling import Marking, Ruling
from .records.settings import BookContext, Settings
from .records.tokens import Tokens
from .runtime.steps import Steps
from .runtime.store import Store, digest
from .sources import Sources, lexicon_for

_TABLES = (BookFacts, BookMentions)


def prepare_stored(results: Results, book: int) -> Book:
    return prepare(*stored_parse(parsed_tables(), results.build.keys[book]), _stored_context(results, book))


def annotate_stored(results: Results, book: int) -> Annotation:
    build = results.build
    return _annotate(
        parsed_tables(), build.keys[book], _stored_context(results, book), lexicon_for(build.settings)
    )


def start_again(steps: Steps, results: Results, book: int, ruling: Ruling) -> str:
    """Decide a book's speakers and pronouns under the user's corrections. Returns the key of its facts."""
    keys, first = results.build.keys[book], results.build.facts_by_book[book]
    key = digest(first, msgpack.encode(ruling_as_keyed(ruling)))
    if not all(steps.store.has(kind, key) for kind in _TABLES):
        rows = results.store.get(BookMentions, first).rows
        steps.start(
            _TABLES, key, _read_again, parsed_tables(), keys, _stored_context(results, book), rows, ruling
        )
    return key


def _read_again(
    parsed: Store, keys: Keys, context: BookContext, rows: MentionRows, ruling: Ruling
) -> tuple[BookFacts, BookMentions]:
    plain = _kept_discourse(parsed.folder, keys, msgpack.encode(context))
    plain = with_marked_speeches(plain, marks_in_tokens(plain, ruling))

    def read(ruling: Ruling) -> Discourse:
        return plain.with_mentions(with_ruled_kinds(plain.mentions, rows, ruling))

    discourse = read(ruling)
    if (settled := without_the_silent(discourse, rows, ruling)) != ruling:
        discourse = read(ruling := settled)
    own = own_usages(discourse, rows, ruling)
    naming = ruled_naming(own, ruling)
    speakers, in_tales = known_speakers(discourse, naming, ruling)
    meant, bonds = known_mentions(discourse, naming, ruling), known_bonds(naming, ruling)
    marks = marks_in_tokens(discourse, ruling, naming)
    annotation = annotate_with_cast(discourse, naming, speakers, in_tales, meant, bonds, marks)
    facts, mentions = count_facts(annotation, context, Numbering(ruling.usages, own, ruling.narrators))
    checked = [(0, start, end) for marking, start, end, _ in ruling.marks if marking == Marking.CHECKED]
    return facts, structs.replace(mentions, checked=Passages.of(checked))


def prepare_again(results: Results, book: int) -> None:
    """Do what can be done before the correction is known."""
    context = msgpack.encode(_stored_context(results, book))
    _kept_discourse(parsed_tables().folder, results.build.keys[book], context)


@lru_cache(maxsize=1)
def _kept_discourse(folder: Path, keys: Keys, context: bytes) -> Discourse:
    """A reader makes one correction after another in the same book."""
    return prepare(*stored_parse(Store(folder), keys), msgpack.decode(context, type=BookContext)).discourse


def _stored_context(results: Results, book: int) -> BookContext:
    build = results.build
    names = parsed_tables().get(BookNames, build.keys[book].book_names).cues
    return book_context(build.settings, build.language, results.corpus_names, book, names)


def start_books(
    steps: Steps, sources: Sources, corpus_names: CorpusNames, books: list[Keys], names: list[list[str]]
) -> list[str]:
    """Returns the key of each book's facts. It changes with the kind of any name in that book."""
    settings, lexicon, parsed = sources.settings, digest(sources.lexicon), parsed_tables()
    keys = [""] * len(books)
    # The longest first, so that the workers finish together.
    for number in sorted(range(len(books)), key=lambda number: -corpus_names.tokens[number]):
        context = book_context(settings, sources.language, corpus_names, number, names[number])
        keys[number] = digest(books[number].book_names, context, lexicon)
        steps.start(_TABLES, keys[number], _read, parsed, books[number], context, settings, lexicon)
    return keys


def book_context(
    settings: Settings, language: str, corpus_names: CorpusNames, book: int, names: Iterable[str]
) -> BookContext:
    kinds = corpus_names.kinds_for(book, names)
    markers = corpus_names.markers if needs_markers(settings.strategy, language) else []
    return BookContext(
        language, settings.strategy, kinds, sorted(kinds.keys() & corpus_names.listed), markers
    )


def _read(
    parsed: Store, keys: Keys, context: BookContext, settings: Settings, lexicon: str
) -> tuple[BookFacts, BookMentions]:
    return count_facts(_annotate(parsed, keys, context, _kept_lexicon(settings, lexicon)), context)


def _annotate(parsed: Store, keys: Keys, context: BookContext, lexicon: Lexicon) -> Annotation:
    return annotate(prepare(*stored_parse(parsed, keys), context), lexicon)


def stored_parse(parsed: Store, keys: Keys) -> tuple[Document, Tokens, list[Mention], Cues]:
    return (
        parsed.get(Document, keys.document),
        parsed.get(Tokens, keys.tokens),
        parsed.get(Mentions, keys.book_names).mentions,
        parsed.get(BookNames, keys.book_names).cues,
    )


@lru_cache(maxsize=1)
def _kept_lexicon(settings: Settings, key: str) -> Lexicon:
    return lexicon_for(settings)
