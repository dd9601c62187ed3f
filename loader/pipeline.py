"""From files to a build. Each step stores its table under the hash of its inputs, and is not done twice."""

from collections.abc import Callable
from concurrent.futures import Future
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec import structs

from ..cypher.progress import progress
from .accounts.reading import Brief, read_book
from .accounts.records import Account, Placings
from .build import Build, Edition, build_tables, parsed_tables
from .census import Census, Mentions
from .characters.decisions import World
from .characters.world import find_world
from .document import Document
from .embedding.communities import Partition, Similarity, find_communities, find_similarity, resolutions
from .embedding.vectors import Vectors, train_vectors
from .languages import language_for
from .lexicons import Authority, load_authority
from .parse_books import Keys, keys_of, parse_books
from .parsing import models
from .parsing.tokens import Tokens
from .settings import Method, Settings
from .shelf import Shelf, read_shelf, settle_language
from .store import Store, digest, revision
from .survey import Survey, survey
from .workers import Workers

_KINDRED_COSINE = 0.6
_LARGE_CORPUS = 10_000_000


@dataclass
class Sources:
    """What a load starts from."""

    settings: Settings
    shelf: Shelf
    language: str
    model: models.ModelChoice
    model_identity: str
    authority: Authority

    @property
    def key(self) -> str:
        return digest(
            self.settings, self.shelf.books, self.language, self.model_identity, self.authority, revision()
        )


def gather_sources(settings: Settings, workers: Workers) -> Sources:
    authority = _authority(settings.lexicons, settings.model)
    shelf = read_shelf([Path(path) for path in settings.paths], parsed_tables(), workers)
    language = settle_language(
        shelf, settings.language or (settings.model and models.language_of_model(settings.model))
    )
    if all(book.is_parsed for book in shelf.books):
        return Sources(settings, shelf, language, models.ModelChoice(""), "CoNLL-U", authority)
    model = models.choose_model(language, settings.model, settings.lexicons)
    return Sources(settings, shelf, language, model, models.identity(model), authority)


def make_build(corpus: str, sources: Sources, workers: Workers, scheduler: str | None) -> Edition:
    settings, books, language = sources.settings, sources.shelf.books, language_for(sources.language)
    parsed, store = parsed_tables(), build_tables(corpus)
    parse_books(books, language.code, (sources.model, sources.model_identity), parsed, workers, scheduler)

    keys = [keys_of(book, sources.model_identity, language.code) for book in books]
    entries = sources.authority.entries if language.has_name_rules else []
    surveyed, names = survey((parsed.get(Census, key.census) for key in keys), language, entries)
    survey_key = digest(surveyed, revision())
    store.put(survey_key, surveyed)

    steps = _Steps(store, workers)
    vectors_key = _vectors_key(survey_key, settings.method)
    steps.start(Vectors, vectors_key, _train, store, survey_key, settings.method)
    authority_key, listed, accounts = digest(sources.authority), set(surveyed.listed), []
    for key, own in zip(keys, names, strict=True):
        kinds = {name: surveyed.kinds[name] for name in own if name in surveyed.kinds}
        brief = Brief(
            language.code, settings.strategy, kinds, sorted(listed & kinds.keys()), surveyed.markers
        )
        accounts.append(digest(key.census, brief, authority_key))
        steps.start(Account, accounts[-1], _read, parsed, key, brief, settings, authority_key)
    steps.finish("Finding characters")
    if sum(surveyed.tokens) > _LARGE_CORPUS:
        # Linking needs the memory that the workers' parsers hold. Those that start next will have none.
        workers.stop()

    build = Build(
        settings, books, language.code, sources.model_identity, entries, sources.key, survey_key, accounts
    )
    return cluster(corpus, build, workers)


def cluster(corpus: str, build: Build, workers: Workers | None = None) -> Edition:
    """Similarity, communities, and the characters of the whole corpus."""
    store, method = build_tables(corpus), build.settings.method
    steps = _Steps(store, workers)
    vectors = _vectors_key(build.survey, method)
    similarity = digest(vectors, structs.replace(method, resolutions=()), revision())
    world = digest(build.accounts, similarity, build.settings.separate)
    edition = Edition(
        corpus, structs.replace(build, vectors=vectors, similarity=similarity, world=world, partitions=[])
    )

    if not store.has(Vectors, vectors):
        store.put(vectors, _train(store, build.survey, method))
    if not store.has(Similarity, similarity):
        store.put(similarity, find_similarity(edition.survey, edition.vectors, method))
    for resolution in resolutions(edition.similarity, method):
        key = digest(similarity, resolution)
        edition.build.partitions.append((resolution, key))
        steps.start(Partition, key, find_communities, edition.similarity, resolution, method.seed)
    if not store.has(World, world):
        store.put(
            world, find_world(edition.ledger, edition.language, build.settings.separate, _kindred(edition))
        )
    steps.finish("Finding communities")
    return edition


class _Steps:
    """Tasks whose results are stored, run by the workers if there are any."""

    def __init__(self, store: Store, workers: Workers | None) -> None:
        self.store, self.workers = store, workers
        self.running: list[Future] = []

    def start(self, kind: type, key: str, task: Callable, *arguments: Any) -> None:
        if self.store.has(kind, key) and (kind is not Account or self.store.has(Placings, key)):
            return
        if self.workers:
            self.running.append(self.workers.submit(_run_and_store, self.store, key, task, *arguments))
        else:
            _run_and_store(self.store, key, task, *arguments)

    def finish(self, label: str) -> None:
        if self.running:
            with progress(label, len(self.running)) as advance:
                for future in self.running:
                    future.result()
                    advance(1)


def _run_and_store(store: Store, key: str, task: Callable, *arguments: Any) -> None:
    made = task(*arguments)
    for table in made if isinstance(made, tuple) else [made]:
        store.put(key, table)


def _vectors_key(survey_key: str, method: Method) -> str:
    return digest(survey_key, method.epochs, method.min_count, method.dimensions, method.seed, revision())


def _train(store: Store, survey_key: str, method: Method) -> Vectors:
    return train_vectors(store.get(Survey, survey_key), method)


def _read(
    parsed: Store, keys: Keys, brief: Brief, settings: Settings, authority_key: str
) -> tuple[Account, Placings]:
    document, tokens = parsed.get(Document, keys.document), parsed.get(Tokens, keys.tokens)
    mentions, cues = parsed.get(Mentions, keys.census).mentions, parsed.get(Census, keys.census).cues
    return read_book(
        document,
        tokens,
        mentions,
        cues,
        brief,
        _kept_authority(settings.lexicons, settings.model, authority_key),
    )


def _authority(lexicons: tuple[tuple[str, str], ...], model: str | None) -> Authority:
    folder = Path(model) if model and models.is_trained_model(model) else None
    return load_authority([(kind, Path(path)) for kind, path in lexicons], folder)


@lru_cache(maxsize=1)
def _kept_authority(lexicons: tuple[tuple[str, str], ...], model: str | None, key: str) -> Authority:
    return _authority(lexicons, model)


def _kindred(edition: Edition) -> list[tuple[str, str, float]]:
    entities, similarity = edition.survey.interactions.entities, edition.similarity
    close = similarity.cosines >= _KINDRED_COSINE
    pairs = zip(similarity.pairs[close].tolist(), similarity.cosines[close].tolist(), strict=True)
    return [(entities[one], entities[other], cosine) for (one, other), cosine in pairs]
