"""`load`, `reload` and `recluster`."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec import json, structs

from ...common.errors import CastgraphError
from ...common.home import corpus_folder, home
from ...common.locks import corpus_lock
from ...common.progress import say
from ...cypher.corpora import corpus_or_none, find_corpus, mark_loaded
from ...cypher.database import Database, connect
from ..builds.build import Build, build_or_none, build_tables
from ..builds.kept_corrections import kept_corrections, set_aside
from ..builds.pruning import prune_tables
from ..builds.results import Results
from ..characters.corrections.file import Correction
from ..pipeline import make_build, remake_build
from ..records.document import Skipped
from ..records.mention import Kind
from ..records.settings import Method, Settings, checked
from ..runtime.store import digest
from ..runtime.workers import Workers
from ..sources import Sources, gather_sources
from .publishing import anchored_corrections, editing, publish

PathLike = str | os.PathLike[str]


@dataclass
class Summary:
    corpus: str
    language: str
    documents: int
    tokens: int
    characters: int
    seconds: float
    # Files that were not loaded, with the cause.
    skipped: list[Skipped]
    leading: list[str]
    # The books of each world, the largest first. Empty if nothing had changed.
    worlds: list[list[str]] = field(default_factory=list)


def load(
    paths: PathLike | Iterable[PathLike],
    *,
    corpus: str | None = None,
    lang: str | None = None,
    model: PathLike | None = None,
    lexicons: Sequence[tuple[str, PathLike]] = (),
    separate: bool = False,
    strategy: str = "dependency",
    workers: int | None = None,
    scheduler: str | None = None,
    confirm: Callable[[str], None] | None = None,
    method: str | None = None,
    **parameters: Any,
) -> Summary:
    """Make a corpus hold these files. `parameters` are the fields of `settings.Method`.

    Unless `corpus` is given, a different collection of the same name is replaced only if `confirm` returns.
    """
    given = [paths] if isinstance(paths, str | os.PathLike) else list(paths)
    if (
        not given
        or not all(str(path).strip() for path in given)
        or (corpus is not None and not corpus.strip())
    ):
        raise CastgraphError("A path or corpus name is empty: name the books to load.")
    absolute = sorted({_absolute(path) for path in given})
    if missing := [path for path in absolute if not Path(path).exists()]:
        raise CastgraphError(f"{missing[0]}: no such file or folder.")
    values = {
        "paths": absolute,
        "language": lang and lang.lower(),
        "model": model and (_absolute(model) if Path(model).expanduser().is_dir() else str(model)),
        "lexicons": [(kind, _absolute(path)) for kind, path in lexicons],
        "separate": separate,
        "strategy": strategy,
        "method": Method().changed(recipe=method, **parameters),
    }
    settings: Settings = checked(Settings, values)
    name = corpus or _default_name(absolute)
    with corpus_lock(name):
        if corpus is None and (build_tables(name).folder.exists() or "NEO4J_URI" in os.environ):
            _ask_before_replacing(name, settings, confirm)
        return _load(name, settings, workers, scheduler)


def reload(corpus: str | None = None, *, workers: int | None = None, scheduler: str | None = None) -> Summary:
    """Load the corpus's paths again with its settings, parsing only what changed."""
    with connect() as db:
        name = find_corpus(db, corpus)["corpus"]
        with corpus_lock(name):
            return _load(name, _settings_of(find_corpus(db, name)), workers, scheduler)


def recluster(corpus: str | None = None, *, method: str | None = None, **parameters: Any) -> Summary:
    """Redo the similarity graph and its communities. Parameters not given keep their last values."""
    started = time.monotonic()
    with editing(corpus) as (db, old):
        changed = old.build.settings.method.changed(recipe=method, **parameters)
        settings = structs.replace(old.build.settings, method=changed)
        sources = old.build.sources if settings == old.build.settings else digest(old.build.sources, settings)
        corrections = anchored_corrections(old.corpus, find_corpus(db, old.corpus))
        build = structs.replace(old.build, settings=settings, sources=sources, corrections=corrections)
        results = publish(db, remake_build(old.corpus, build))
        return _summary(find_corpus(db, old.corpus), results, [], started)


def _load(corpus: str, settings: Settings, worker_count: int | None, scheduler: str | None) -> Summary:
    started = time.monotonic()
    try:
        with Workers(worker_count) as workers:
            if not (settings.model or scheduler or build_tables(corpus).folder.exists()):
                # A new corpus will most likely need parsing. spaCy's commands are a quarter of its imports.
                workers.get_ready(
                    "castgraph.loader.parsing.fast_spacy.parser", ("spacy.cli", "spacy.cli.info")
                )
            sources = gather_sources(settings, workers)
            for skipped in sources.collection.skipped:
                say(f"Skipped {skipped.name}: {skipped.cause}")
            for notice in sources.collection.notices:
                say(notice)
            if properties := _unchanged(corpus, sources):
                say("Nothing has changed.")
                return _summary(properties, None, sources.collection.skipped, started)
            properties, results = _build_and_publish(corpus, sources, workers, scheduler)
    except CastgraphError:
        prune_tables(wait=False)
        raise
    prune_tables(wait=False)
    return _summary(properties, results, sources.collection.skipped, started)


def _unchanged(corpus: str, sources: Sources) -> dict | None:
    """The corpus's properties, if its graph was made from the same sources and its tables are whole."""
    store = build_tables(corpus)
    if not any(build.sources == sources.key for build in store.all(Build)):
        return None
    with connect() as db:
        build = build_or_none(properties := corpus_or_none(db, corpus))
        if not (build and build.sources == sources.key and all(store.has(*table) for table in build.tables)):
            return None
        mark_loaded(db, corpus)
        return properties


def _build_and_publish(
    corpus: str, sources: Sources, workers: Workers, scheduler: str | None
) -> tuple[dict, Results]:
    with ThreadPoolExecutor(1) as background:
        # The server starts while the books are parsed; one that someone else runs is tried first.
        # Dask imports pandas too, which two threads must not do at once.
        connecting = background.submit(_warm_connection)
        if "NEO4J_URI" in os.environ or scheduler:
            connecting.result()
        results = make_build(corpus, sources, workers, scheduler)
        workers.stop()
        with connecting.result() as db:
            results = publish(db, results.with_corrections(_corrections_to_carry(db, corpus)), is_load=True)
            return find_corpus(db, corpus), results


def _corrections_to_carry(db: Database, corpus: str) -> list[Correction]:
    if properties := corpus_or_none(db, corpus):
        return anchored_corrections(corpus, properties)
    kept = kept_corrections(corpus)
    if not all(correction.is_anchored for correction in kept):
        # Nothing shows that the rest were made for these books.
        set_aside(corpus, kept, f"The corrections of an earlier {corpus!r}")
    return [correction for correction in kept if correction.is_anchored]


def _settings_of(properties: dict) -> Settings:
    """The graph has a copy, since the build may be what is damaged."""
    if build := build_or_none(properties):
        return structs.replace(build.settings, method=build.settings.method.changed())
    if "settings" in properties and corpus_folder(properties["corpus"]).exists():
        return json.decode(properties["settings"], type=Settings)
    raise CastgraphError(
        f"The settings of {properties['corpus']!r} are not in {home()}. Set CASTGRAPH_HOME to where it was "
        f"loaded, or `castgraph load` it again from {', '.join(properties.get('paths', ['its books']))}."
    )


def _warm_connection() -> Database:
    from ...cypher.write.preparation import prepare

    db = connect()
    prepare(db)
    # What the last steps import, while the loader has nothing else to do.
    for module in ("loader.characters.across_books", "loader.graph.tables", "cypher.write.writer"):
        import_module(f"castgraph.{module}")
    return db


def _ask_before_replacing(corpus: str, settings: Settings, confirm: Callable[[str], None] | None) -> None:
    with connect() as db:
        existing = corpus_or_none(db, corpus)
    if existing and not set(existing["paths"]) <= set(settings.paths):
        question = f"The corpus {corpus!r} holds {', '.join(existing['paths'])}. Replace it?"
        if confirm is None:
            raise CastgraphError(f"{question} Pass corpus= to go ahead, or to choose another name.")
        confirm(question)


def _absolute(path: PathLike) -> str:
    return os.path.normpath(Path(path).expanduser().absolute())


def _default_name(paths: list[str]) -> str:
    shared = Path(os.path.commonpath(paths))
    return (shared.name if shared.is_dir() else shared.stem) or "corpus"


def _summary(properties: dict, results: Results | None, skipped: list[Skipped], started: float) -> Summary:
    if results and results.build.settings.method.is_published and not len(results.similarity.edges):
        say("The published method linked no names: it needs a large collection. Try --method extended.")
    leading = (
        [character.name for character in results.cast.characters if character.kind == Kind.PERSON][:5]
        if results
        else []
    )
    figures = (properties[name] for name in ("corpus", "language", "documents", "tokens", "characters"))
    worlds = _worlds(results) if results else []
    return Summary(*figures, time.monotonic() - started, skipped, leading, worlds)  # pyright: ignore


def _worlds(results: Results) -> list[list[str]]:
    books, by_world = results.build.books, {}
    for book, world in zip(books, results.worlds, strict=True):
        by_world.setdefault(world, []).append(book.name)
    return sorted(by_world.values(), key=len, reverse=True)
