"""From sources to a build. Each step stores its table under the hash of its inputs."""

from dataclasses import astuple

from msgspec import structs

from .accounts.tasks import start_accounts
from .build import Build, Claim, Edition, build_tables, parsed_tables
from .census import Census
from .characters.across_books import link_books
from .characters.decisions import Links, World
from .characters.world import find_world
from .embedding.communities import Partition, find_communities, resolutions
from .embedding.tasks import get_ready, start_embedding
from .parse_books import keys_of, parse_books
from .sources import Sources
from .steps import Steps
from .store import digest, revision
from .survey import survey
from .workers import Workers

_LARGE_CORPUS = 10_000_000
# Louvain is done with this many edges sooner than workers import it.
_FEW_EDGES = 5_000


def make_build(corpus: str, sources: Sources, workers: Workers, scheduler: str | None) -> Edition:
    settings, parsed, store = sources.settings, parsed_tables(), build_tables(corpus)
    # Word2Vec has a process to itself, where it runs beside the reading and linking of the books.
    with Workers(1) as aside:
        aside.submit(get_ready)
        books = [keys_of(book, sources) for book in sources.shelf.books]
        claimed = sorted({*sources.shelf.tables, *(key for book in books for key in astuple(book))})
        store.put(digest(claimed), Claim(claimed))
        parse_books(sources, parsed, workers, scheduler)

        censuses = (parsed.get(Census, book.census) for book in books)
        surveyed, names = survey(censuses, sources.rules, sources.seeds)
        store.put(survey_key := digest(surveyed, revision()), surveyed)

        embedding, reading = Steps(store, aside), Steps(store, workers)
        vectors, similarity = start_embedding(embedding, survey_key, settings.method)
        accounts = start_accounts(reading, sources, surveyed, books, names)
        reading.finish("Finding characters")
        if sum(surveyed.tokens) > _LARGE_CORPUS:
            # Linking needs the memory that the workers' parsers hold. Those that start next will have none.
            workers.stop()

        build = Build(
            settings, sources.shelf.books, sources.language, sources.model_identity, sources.seeds,
            sources.key, survey_key, accounts, vectors, similarity, parsed=claimed,
        )  # fmt: skip
        edition = Edition(corpus, build)
        _link(edition)
        embedding.finish("Comparing names")
    return _group(edition, workers)


def remake_build(corpus: str, build: Build) -> Edition:
    """Similarity, communities and characters, after the method's settings have changed."""
    keys = start_embedding(Steps(build_tables(corpus)), build.survey, build.settings.method)
    edition = Edition(corpus, structs.replace(build, vectors=keys[0], similarity=keys[1]))
    _link(edition)
    return _group(edition, None)


def _link(edition: Edition) -> None:
    build = edition.build
    build.links = digest(build.accounts, build.settings.separate, revision())
    Steps(edition.store).start(
        (Links,), build.links, lambda: link_books(edition.ledger, edition.language, build.settings.separate)
    )


def _group(edition: Edition, workers: Workers | None) -> Edition:
    """The communities of names, and the characters of the whole corpus."""
    build, similarity, method = edition.build, edition.similarity, edition.build.settings.method
    louvain = Steps(edition.store, workers if len(similarity.pairs) > _FEW_EDGES else None)
    build.partitions = [(r, digest(build.similarity, r)) for r in resolutions(similarity, method)]
    for resolution, key in build.partitions:
        louvain.start((Partition,), key, find_communities, similarity, resolution, method.seed)
    build.world = digest(build.links, build.similarity)
    Steps(edition.store).start((World,), build.world, _world_of, edition)
    louvain.finish("Finding communities")
    return edition


def _world_of(edition: Edition) -> World:
    build, entities = edition.build, edition.survey.interactions.entities
    kindred = [] if build.settings.separate else edition.similarity.kindred(entities)
    return find_world(edition.ledger, edition.store.get(Links, build.links), edition.language, kindred)
