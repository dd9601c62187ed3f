"""`export`: the tables that scripts rely on, and the record of the run."""

import hashlib
import json
import os
import platform
from contextlib import ExitStack
from functools import partial
from importlib.metadata import version
from pathlib import Path, PureWindowsPath

import msgspec

from ...common.csvfile import has_header, open_csv, write_blocks
from ...common.files import refuse_to_overwrite, replacing
from ...common.progress import say
from ...cypher.corpora import reload_needed
from ...cypher.database import connect
from ..builds.results import Results
from ..builds.reviews import audit_reports
from ..graph.exported import corpus_tables
from ..graph.exported_text import TEXT_TABLES, write_text_tables
from ..graph.tables.entities import resolution_properties
from ..records.settings import Settings
from ..runtime.store import FORMAT
from ..runtime.workers import InProcess, Workers
from ..similarity.vectors import scaled_method
from .lookups.precomputed import causes_of
from .publishing import current_results

_LIBRARIES = (
    "castgraph",
    "spacy",
    "onnxruntime",
    "gensim",
    "python-louvain",
    "networkx",
    "rustworkx",
    "numpy",
    "pymorphy3",
    "nicknames",
)

_RECORD = "run.json"
# Up to so long a text is written sooner than workers start.
_MANY_CHARACTERS = 5_000_000


def export(
    folder: str | os.PathLike, corpus: str | None = None, *, replace: bool = False, by_chapter: bool = False
) -> None:
    """Write the tables into a folder. They replace an earlier export's only when all are written.

    Without `replace`, no file is written over unless it is as an export left it. With `by_chapter`,
    verbs.csv has a row for each chapter.
    """
    with connect() as db:
        write_export(current_results(db, corpus), Path(folder), replace=replace, by_chapter=by_chapter)


def write_export(results: Results, folder: Path, *, replace: bool, by_chapter: bool = False) -> None:
    if by_chapter and not results.build.has_annotations:
        raise reload_needed(results.corpus)
    folder.mkdir(parents=True, exist_ok=True)
    earlier = None if replace else _earlier_export(folder)
    is_large = sum(book.size for book in results.build.books) > _MANY_CHARACTERS
    with ExitStack() as written, (Workers if is_large else InProcess)(2) as workers:
        # Entered first, so that it is the last to take its place.
        record = written.enter_context(replacing(folder / _RECORD))

        def place(name: str, columns: list[str]) -> Path:
            path = folder / f"{name}.csv"
            if earlier is not None:
                refuse_to_overwrite(path, partial(_is_unchanged, earlier.get(path.name), columns))
            return written.enter_context(replacing(path))

        paths = {name: place(name, columns) for name, columns in TEXT_TABLES.items()}
        books = results.corpus, results.build, results.published_catalogue()
        text_tables = workers.submit(write_text_tables, dict(paths), *books)
        for name, columns, blocks in corpus_tables(results, by_chapter, workers):
            paths[name] = place(name, columns)
            with open_csv(paths[name]) as file:
                write_blocks(blocks, columns, file)
        text_tables.result()
        run = _run(results) | {"tables": {f"{name}.csv": _checksum(path) for name, path in paths.items()}}
        record.write_text(json.dumps(run, ensure_ascii=False, indent=2), encoding="utf-8")
    if not results.build.has_annotations:
        lacking = "quotations, scenes, narrators, relations or descriptions"
        say(f"The tables have no {lacking}. {reload_needed(results.corpus)}")


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _earlier_export(folder: Path) -> dict[str, str]:
    """The checksum of each table that an export wrote here; empty where its record has none."""
    path = folder / _RECORD
    refuse_to_overwrite(path, _is_record)
    if not (path.is_file() and path.stat().st_size):
        return {}
    return json.loads(path.read_bytes()).get("tables", {file.name: "" for file in folder.iterdir()})


def _is_record(content: bytes) -> bool:
    try:
        return "castgraph" in json.loads(content)["versions"]
    except (ValueError, LookupError, TypeError):
        return False


def _is_unchanged(checksum: str | None, columns: list[str], content: bytes) -> bool:
    if checksum == "":
        return has_header(content, columns[:3])
    return checksum == hashlib.sha256(content).hexdigest()


def _without_folders(settings: Settings) -> dict:
    """Users publish the record, and a folder's path names its owner."""

    def name(path: str) -> str:
        # A restored corpus may have another system's paths, and this kind takes either separator.
        return "~" if Path(path) == Path.home() else PureWindowsPath(path).name

    return {
        "paths": list(map(name, settings.paths)),
        "model": settings.model and name(settings.model),
        "lexicons": [(kind, name(path)) for kind, path in settings.lexicons],
    }


def _run(results: Results) -> dict:
    build = results.build
    return {
        "format": FORMAT,
        "corpus": results.corpus,
        "versions": {"python": platform.python_version()} | {name: version(name) for name in _LIBRARIES},
        "language": build.language,
        "model": build.model,
        "settings": msgspec.to_builtins(build.settings) | _without_folders(build.settings),
        "method_as_scaled": msgspec.to_builtins(scaled_method(results.corpus_names, build.settings.method)),
        **resolution_properties(results),
        "documents": [{"document": book.name, "sha256": book.sha256} for book in build.books],
        "audits": audit_reports(results.corpus, build),
        "corrections": [
            msgspec.to_builtins(correction) | {"not_in_force": cause}
            for correction, cause in zip(build.corrections, causes_of(results.corpus, build), strict=True)
        ],
    }
