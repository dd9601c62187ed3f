"""A build: the record of what one load or recluster made, from which the graph can be written again."""

from functools import cached_property
from pathlib import Path

from msgspec import Struct

from ..cypher.corpora import corpus_folder
from ..cypher.errors import CastgraphError
from ..cypher.home import home
from ..cypher.keys import search_key
from .accounts.records import Account
from .characters.cast import Cast
from .characters.decisions import Links, World
from .corrections.applying import Corrector
from .corrections.file import Correction
from .document import Document
from .embedding.communities import Partition, Similarity
from .embedding.vectors import Vectors
from .languages import language_for
from .ledger import Ledger
from .lexicons import Entry
from .settings import Settings
from .shelf import Book
from .store import Store, digest
from .survey import Survey


class Build(Struct):
    settings: Settings
    books: list[Book]
    language: str
    model: str
    # Those of the user's lexicons that seed the cast.
    entries: list[Entry]
    # The rest are keys of stored tables. `sources` sums up all that the build was made from.
    sources: str
    survey: str
    accounts: list[str]
    vectors: str
    similarity: str
    links: str = ""
    partitions: list[tuple[float, str]] = []
    world: str = ""
    corrections: list[Correction] = []

    @property
    def key(self) -> str:
        return digest(self.sources, self.corrections)

    @property
    def tables(self) -> list[tuple[type, str]]:
        whole = [
            (Survey, self.survey),
            (Vectors, self.vectors),
            (Similarity, self.similarity),
            (Links, self.links),
            (World, self.world),
        ]
        return [
            *whole,
            *((Account, key) for key in self.accounts),
            *((Partition, key) for _, key in self.partitions),
        ]


def parsed_tables() -> Store:
    """Shared by all corpora of a home."""
    return Store(home() / "tables")


def build_tables(corpus: str) -> Store:
    return Store(corpus_folder(corpus) / "builds")


def build_of(properties: dict) -> Build:
    """The build behind a corpus in the database."""
    store, key = build_tables(properties["corpus"]), properties.get("build", "")
    if not key or not store.has(Build, key):
        raise CastgraphError(
            f"The tables of {properties['corpus']!r} are not in {home()}: "
            "set CASTGRAPH_HOME to where it was loaded, or `castgraph load` it again."
        )
    return store.get(Build, key)


class Edition:
    """A build with its corrections applied. Tables are read when first needed."""

    def __init__(self, corpus: str, build: Build) -> None:
        self.corpus, self.build, self.store = corpus, build, build_tables(corpus)
        self.language = language_for(build.language)
        self.unapplied: list[Correction] = []

    @cached_property
    def ledger(self) -> Ledger:
        return Ledger(self.store.get(Account, key) for key in self.build.accounts)

    @cached_property
    def survey(self) -> Survey:
        return self.store.get(Survey, self.build.survey)

    @cached_property
    def world(self) -> World:
        return self.store.get(World, self.build.world)

    @cached_property
    def vectors(self) -> Vectors:
        return self.store.get(Vectors, self.build.vectors)

    @cached_property
    def similarity(self) -> Similarity:
        return self.store.get(Similarity, self.build.similarity)

    @cached_property
    def partitions(self) -> dict[float, dict[int, int]]:
        """For each resolution, each entity's community."""
        stored = ((resolution, self.store.get(Partition, key)) for resolution, key in self.build.partitions)
        return {resolution: dict(zip(p.entities, p.communities, strict=True)) for resolution, p in stored}

    @cached_property
    def corrector(self) -> Corrector:
        cast = Cast(self.ledger, self.world, self.language)
        cast.seed(self.build.entries, self.build.settings.separate)
        corrector = Corrector(cast, [book.name for book in self.build.books])
        self.unapplied = [
            correction for correction in self.build.corrections if not corrector.apply(correction)
        ]
        cast.finish()
        return corrector

    @property
    def cast(self) -> Cast:
        return self.corrector.cast

    def document(self, book: int) -> Document:
        return parsed_tables().get(Document, self.build.books[book].key)

    def find_book(self, wanted: str) -> int:
        """By its file name or title, or by a part of either that fits only one book."""
        labels = [
            (search_key(book.name), search_key(book.title), search_key(Path(book.name).stem))
            for book in self.build.books
        ]
        key = search_key(wanted)
        found = [n for n, book in enumerate(self.build.books) if book.name == wanted]
        found = found or [n for n, own in enumerate(labels) if key in own]
        found = found or [n for n, own in enumerate(labels) if key in " ".join(own)]
        if len(found) != 1:
            listed = ", ".join(self.build.books[number].name for number in (found or range(len(labels)))[:8])
            raise CastgraphError(
                f"{wanted!r} fits {len(found)} books of {self.corpus!r}. Choose one, such as: {listed}."
            )
        return found[0]
