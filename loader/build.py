"""A build: the record of what one load or recluster made, from which the graph can be written again."""

from contextlib import suppress
from functools import cached_property

from msgspec import Struct, structs

from ..cypher.books import choose_book
from ..cypher.corpora import corpus_folder
from ..cypher.home import home
from .accounts.records import Account, Placings
from .characters.cast import Cast
from .characters.decisions import Links, World
from .corrections.anchors import Anchors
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
from .store import DamagedTableError, Store, digest
from .survey import Survey

BUILDS = "builds"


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
    # The usage that each of their anchors was found at.
    anchors: dict[str, int] = {}
    # Keys of the home's parsed tables that spare the next load its work.
    parsed: list[str] = []

    @property
    def key(self) -> str:
        return digest(self.sources, self.corrections)

    @property
    def parsed_keys(self) -> set[str]:
        return {*self.parsed, *(book.key for book in self.books)}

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
            *((kind, key) for key in self.accounts for kind in (Account, Placings)),
            *((Partition, key) for _, key in self.partitions),
        ]


class Claim(Struct):
    """The parsed tables of a load that has not finished, which must be kept for it to resume."""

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


class Edition:
    """A build with its corrections applied. Tables are read when first needed."""

    def __init__(self, corpus: str, build: Build) -> None:
        self.corpus, self.build, self.store = corpus, build, build_tables(corpus)
        self.language = language_for(build.language)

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
        anchors = Anchors(self.ledger, self.build.anchors, lambda n: (self.document(n), self.placings(n)))
        corrector = Corrector(cast, [book.name for book in self.build.books], anchors)
        for correction in self.build.corrections:
            corrector.apply(correction)
        cast.finish()
        return corrector

    @property
    def cast(self) -> Cast:
        return self.corrector.cast

    def with_corrections(self, corrections: list[Correction]) -> "Edition":
        build = structs.replace(self.build, corrections=corrections, anchors=self.corrector.anchors.known)
        edition = Edition(self.corpus, build)
        edition.ledger, edition.world = self.ledger, self.world
        return edition

    def anchored(self) -> "Edition":
        """With each correction tied to its bearers, and a record of where they were found."""
        corrector = self.corrector
        if (corrector.anchored, corrector.anchors.known) == (self.build.corrections, self.build.anchors):
            return self
        edition = self.with_corrections(corrector.anchored)
        if corrector.anchored == self.build.corrections:
            edition.corrector = corrector
        return edition

    def placings(self, book: int) -> Placings:
        return self.store.get(Placings, self.build.accounts[book])

    def document(self, book: int) -> Document:
        return parsed_tables().get(Document, self.build.books[book].key)

    def find_book(self, wanted: str) -> int:
        """By its file name or title, or by a part of either that fits only one book."""
        return choose_book([(book.name, book.title) for book in self.build.books], wanted, self.corpus)
