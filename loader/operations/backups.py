"""Carry corpora to another home: their graphs, tables and corrections, and nothing else, in one zip file."""

import json
import os
import shutil
import tempfile
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from ...common.errors import CastgraphError
from ...common.files import replacing
from ...common.home import corpus_folder, corpus_folders, home
from ...common.locks import corpus_lock, home_lock
from ...common.progress import progress, say
from ...cypher.admin.dump import dump_graph, own_properties, restore_graph
from ...cypher.corpora import all_corpora, corpus_or_none, find_corpus, refuse_newer
from ...cypher.database import Database, connect
from ...cypher.write.additions.carrying import pack_additions, restore_additions
from ...cypher.write.additions.file import ADDITIONS
from ..builds.build import Build, build_of, build_or_none, build_tables, parsed_tables
from ..builds.kept_corrections import corrections_in_force, keep_corrections, set_aside
from ..builds.pruning import RESTORING, RESTORING_LOCK, prune_tables
from ..corrections.file import Correction
from ..migrations.graphs import upgrade_graph
from ..records.document import Document
from ..runtime.store import FORMAT, Store, read_packed

MANIFEST = "castgraph.json"


def backup(file: str | os.PathLike, *, corpus: str | None = None, replace: bool = False) -> list[str]:
    """Write one corpus, or by default all, to a zip file, and return their names."""
    file = Path(file)
    if file.exists() and not replace:
        raise CastgraphError(f"{file} exists. Choose another name, or add --yes to replace it.")
    if not file.parent.is_dir():
        raise CastgraphError(f"There is no folder {file.parent} to write the backup in.")
    with connect() as db, ExitStack() as locks:
        chosen = [find_corpus(db, corpus)] if corpus else reversed(all_corpora(db))
        names = [found["corpus"] for found in chosen]
        for name in sorted(names):
            locks.enter_context(corpus_lock(name))
            upgrade_graph(db, name)
        corpora = [own_properties(find_corpus(db, name)) for name in names]
        paths = {path for properties in corpora for path in _checked_files(properties)}
        paths.update(*map(_users_work, [corpus_folder(corpus)] if corpus else corpus_folders()))
        with (
            replacing(file, durable=True) as partial,
            zipfile.ZipFile(partial, "w") as archive,
            progress("Backing up", len(names) + 1) as advance,
        ):
            archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "corpora": corpora}))
            for number, properties in enumerate(corpora):
                archive.writestr(f"graphs/{number}", dump_graph(db, properties))
                archive.writestr(f"additions/{number}", pack_additions(db, properties["corpus"]))
                advance(1)
            for path in sorted(paths):
                archive.write(path, path.relative_to(home()))
    return names


def _checked_files(properties: dict) -> list[Path]:
    """A backup of damaged tables would fail the user when it is needed."""
    name = properties["corpus"]
    if not (corpus_folder(name).exists() and "build" in properties):
        say(f"The tables of {name!r} are not in {home()}, so only its graph is saved.")
        return []
    build = build_of(properties)
    for path in (
        *(build_tables(name).path(*table) for table in build.tables),
        *(parsed_tables().path(Document, book.key) for book in build.books),
    ):
        read_packed(path)
    return _files_of(properties, home())


def _files_of(properties: dict, root: Path) -> list[Path]:
    """What belongs to a corpus in a home, or in an unpacked backup."""
    name, key = properties["corpus"], properties.get("build", "")
    builds, parsed = (
        Store(root / store.folder.relative_to(home())) for store in (build_tables(name), parsed_tables())
    )
    if not (key and builds.has(Build, key)):
        return []
    build = builds.get(Build, key)
    used = build.parsed_keys
    return [
        builds.path(Build, key),
        *(builds.path(*table) for table in build.tables),
        *(path for path in parsed.files() if path.name in used),
    ]


def _users_work(folder: Path) -> list[Path]:
    """A corpus's files that no load could make again. A dropped corpus has only these."""
    return [*folder.glob("corrections*.csv"), *folder.glob(ADDITIONS), *folder.glob("review-*.json")]


def restore(file: str | os.PathLike, *, replace: bool = False) -> list[str]:
    """Add a backup's corpora to this home, and return their names. Other corpora stay as they are."""
    with _unpacked(Path(file)) as (folder, corpora), connect() as db, ExitStack() as locks:
        names = [corpus["corpus"] for corpus in corpora]
        for name in sorted(names):
            locks.enter_context(corpus_lock(name))
            upgrade_graph(db, name)
        if not replace and (taken := sorted(set(names) & {corpus["corpus"] for corpus in all_corpora(db)})):
            raise CastgraphError(f"Restoring would replace {', '.join(taken)}. Add --yes to go ahead.")
        present = [corrections_in_force(name, corpus_or_none(db, name)) for name in names]
        tables = {path for properties in corpora for path in _files_of(properties, folder) if path.exists()}
        for path in tables.union(*map(_users_work, folder.glob("corpora/*"))):
            target = home() / path.relative_to(folder)
            if path in tables or not target.exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                path.replace(target)
        with progress("Restoring", len(corpora)) as advance:
            for number, (properties, before) in enumerate(zip(corpora, present, strict=True)):
                _switch(db, properties, (folder / "graphs" / str(number)).read_bytes(), before)
                advance(1)
        # Last, since they may join two of the corpora.
        for path in folder.glob("additions/*"):
            restore_additions(db, names[int(path.name)], path.read_bytes())
    prune_tables(wait=False)
    return names


def _switch(db: Database, properties: dict, graph: bytes, before: list[Correction]) -> None:
    name, build = properties["corpus"], build_or_none(properties)
    restored = build.corrections if build else []
    if not set(before) <= set(restored):
        set_aside(name, before, f"The present corrections of {name!r}")
    restore_graph(db, properties, graph)
    keep_corrections(name, restored, before)
    if build:
        build_tables(name).keep_only({properties["build"], *(key for _, key in build.tables)})


@contextmanager
def _unpacked(file: Path) -> Iterator[tuple[Path, list[dict]]]:
    """Unpack and so verify the whole backup, before anything is changed."""
    with home_lock(RESTORING_LOCK), tempfile.TemporaryDirectory(dir=home(), prefix=RESTORING) as folder:
        try:
            with zipfile.ZipFile(file) as archive:
                manifest = json.loads(archive.read(MANIFEST))
                refuse_newer(manifest["format"], FORMAT, str(file))
                if sum(member.file_size for member in archive.infolist()) > shutil.disk_usage(folder).free:
                    raise CastgraphError(f"There is no room in {home()} to unpack {file}.")
                archive.extractall(folder)
        except (zipfile.BadZipFile, zlib.error, KeyError, ValueError, EOFError) as error:
            raise CastgraphError(f"{file} is damaged or is not a castgraph backup.") from error
        yield Path(folder), manifest["corpora"]
