"""`load`, `reload` and `recluster`."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from importlib import import_module
from pathlib import Path
from typing import Any

from msgspec import structs

from ..cypher.corpora import corpus_lock, corpus_or_none, find_corpus, mark_loaded
from ..cypher.database import Database, connect
from ..cypher.errors import CastgraphError
from ..cypher.progress import say
from .build import Build, Edition, build_tables
from .document import Skipped
from .mention import Kind
from .pipeline import make_build, remake_build
from .publishing import editing, publish, stored_corrections
from .settings import Method, Settings, checked
from .sources import gather_sources
from .store import digest
from .workers import Workers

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
    **method: Any,
) -> Summary:
    """Make a corpus hold these files. `method` takes the fields of `settings.Method`.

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
        "method": Method().changed(**method),
    }
    settings: Settings = checked(Settings, values)
    name = corpus or _default_name(absolute)
    with corpus_lock(name):
        if corpus is None and (build_tables(name).folder.exists() or "NEO4J_URI" in os.environ):
            _ask_before_replacing(name, settings, confirm)
        return _load(name, settings, workers, scheduler)


def reload(corpus: str | None = None, *, workers: int | None = None, scheduler: str | None = None) -> Summary:
    """Load the corpus's paths again with its settings, parsing only what changed."""
    with editing(corpus) as (_, edition):
        return _load(edition.corpus, edition.build.settings, workers, scheduler)


def recluster(corpus: str | None = None, **method: Any) -> Summary:
    """Redo similarity, communities and characters. Parameters not given keep their last values."""
    started = time.monotonic()
    with editing(corpus) as (db, old):
        settings = structs.replace(old.build.settings, method=old.build.settings.method.changed(**method))
        sources = old.build.sources if settings == old.build.settings else digest(old.build.sources, settings)
        build = structs.replace(
            old.build, settings=settings, sources=sources, corrections=stored_corrections(old.corpus)
        )
        edition = remake_build(old.corpus, build)
        publish(db, edition)
        return _summary(find_corpus(db, old.corpus), edition, [], started)


def _load(corpus: str, settings: Settings, worker_count: int | None, scheduler: str | None) -> Summary:
    started = time.monotonic()
    corrections = stored_corrections(corpus)
    with Workers(worker_count) as workers, ThreadPoolExecutor(1) as background:
        sources = gather_sources(settings, workers)
        for skipped in sources.shelf.skipped:
            say(f"Skipped {skipped.name}: {skipped.cause}")
        for notice in sources.shelf.notices:
            say(notice)
        store, key = build_tables(corpus), digest(sources.key, corrections)
        if store.has(Build, key) and all(store.has(*table) for table in store.get(Build, key).tables):
            with connect() as db:
                if (properties := corpus_or_none(db, corpus)) and properties["build"] == key:
                    say("Nothing has changed.")
                    mark_loaded(db, corpus)
                    return _summary(properties, None, sources.shelf.skipped, started)

        # The server starts while the books are parsed; one that someone else runs is tried first.
        # Dask imports pandas too, which two threads must not do at once.
        connecting = background.submit(_warm_connection)
        if "NEO4J_URI" in os.environ or scheduler:
            connecting.result()
        edition = make_build(corpus, sources, workers, scheduler)
        edition.build.corrections = corrections
        workers.stop()
        with connecting.result() as db:
            publish(db, edition, is_load=True)
            return _summary(find_corpus(db, corpus), edition, sources.shelf.skipped, started)


def _warm_connection() -> Database:
    from ..cypher.preparation import prepare

    db = connect()
    prepare(db)
    # What the last steps import, while the loader has nothing else to do.
    for module in ("community", "castgraph.cypher.writer", "castgraph.loader.graph.tables"):
        import_module(module)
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


def _summary(properties: dict, edition: Edition | None, skipped: list[Skipped], started: float) -> Summary:
    leading = (
        [member.name for member in edition.cast.members if member.kind == Kind.PERSON][:5] if edition else []
    )
    figures = (properties[name] for name in ("corpus", "language", "documents", "tokens", "characters"))
    return Summary(*figures, seconds=time.monotonic() - started, skipped=skipped, leading=leading)  # pyright: ignore
