"""A build: the record of what one load or recluster made, from which the graph can be written again."""

from contextlib import suppress
from typing import ClassVar

from msgspec import Struct

from ...common.home import corpus_folder, home
from ..corrections.file import Correction
from ..records.book_facts import BookFacts, BookMentions
from ..records.catalogue import Catalogue
from ..records.document import Book
from ..records.lexicon import Entry
from ..records.outline import Outline
from ..records.questions import Questions
from ..records.settings import Settings
from ..runtime.store import DamagedTableError, Store, digest

BUILDS = "builds"


class Keys(Struct, frozen=True, array_like=True):
    """Where one book's parsed tables are stored."""

    document: str
    tokens: str
    book_names: str


class Caption(Struct, frozen=True, array_like=True):
    """A correction as a reader knows it: its people as the cast shows them, and its place in the text."""

    character: str = ""
    other_character: str = ""
    chapter: int | None = None
    start: int | None = None
    words: str = ""


class Build(Struct, frozen=True):
    stored_as: ClassVar = "build"

    settings: Settings
    books: list[Book]
    language: str
    model: str
    # Those of the user's lexicons that seed the cast.
    entries: list[Entry]
    # The rest are keys of stored tables. `sources` sums up all that the build was made from.
    sources: str
    corpus_names: str
    facts_by_book: list[str]
    vectors: str
    similarity: str
    links: str
    grouping: str
    partitions: list[tuple[float, str]] = []
    corrections: list[Correction] = []
    # For each, why it is not in force, or nothing if it is.
    causes: list[str] = []
    captions: list[Caption] = []
    # Where each trace of their anchors was found.
    hits: dict[str, list[tuple[int, int, int, int]]] = {}
    # Keys of the home's parsed tables that spare the next load its work.
    parsed: list[str] = []
    # Those of each book.
    keys: list[Keys] = []
    # For the books that corrections touch, the key of their facts as decided again.
    revised: dict[int, str] = {}

    @property
    def key(self) -> str:
        return digest(self.sources, self.corrections)

    @property
    def has_annotations(self) -> bool:
        """Whether it kept each book's parse, speeches and relatives, and the tables for quick lookups."""
        return bool(self.keys)

    @property
    def is_checked(self) -> bool:
        """Whether its corrections were anchored and checked when it was stored."""
        return len(self.causes) == len(self.corrections)

    def facts_key(self, book: int) -> str:
        return self.revised.get(book, self.facts_by_book[book])

    @property
    def parsed_keys(self) -> set[str]:
        return {*self.parsed, *(book.key for book in self.books)}

    @property
    def tables(self) -> list[tuple[type, str]]:
        # Imported here, as lookups read builds and have no time for these.
        from ..linking.decisions import Grouping, Links
        from ..mentions.corpus_names import CorpusNames
        from ..similarity.communities import Partition
        from ..similarity.graph import Similarity
        from ..similarity.vectors import Vectors

        facts = [*self.facts_by_book, *self.revised.values()]
        whole = [
            (CorpusNames, self.corpus_names),
            (Vectors, self.vectors),
            (Similarity, self.similarity),
            (Links, self.links),
            (Grouping, self.grouping),
        ]
        return [
            *whole,
            *((kind, self.key) for kind in (Catalogue, Outline, Questions) if self.has_annotations),
            *((kind, key) for key in facts for kind in (BookFacts, BookMentions)),
            *((Partition, key) for _, key in self.partitions),
        ]


class Claim(Struct, frozen=True):
    """The parsed tables of a load that has not finished, which must be kept for it to resume."""

    stored_as: ClassVar = "claim"

    keys: list[str]


def parsed_tables() -> Store:
    """Shared by all corpora of a home."""
    return Store(home() / "tables")


def build_tables(corpus: str) -> Store:
    return Store(corpus_folder(corpus) / BUILDS)


def build_of(properties: dict) -> Build:
    """The build behind a corpus in the database."""
    if not corpus_folder(properties["corpus"]).exists() or "build" not in properties:
        raise DamagedTableError(
            f"The tables of {properties['corpus']!r} are not in {home()}: "
            "set CASTGRAPH_HOME to where it was loaded, or `castgraph load` it again."
        )
    return build_tables(properties["corpus"]).get(Build, properties["build"])


def build_or_none(properties: dict | None) -> Build | None:
    with suppress(DamagedTableError):
        return build_of(properties) if properties else None
