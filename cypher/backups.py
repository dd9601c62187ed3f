"""Carry a home's corpora to another: graphs, parsed tables, builds and corrections, in one zip file.

Graphs are read and written through Cypher. So any server will do, it keeps running, and other people's
nodes are neither copied nor overwritten.
"""

import json
import os
import shutil
import tempfile
import zipfile
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import msgspec

from .corpora import CORRECTIONS, all_corpora, corpus_folder, corpus_lock, find_corpus, refuse_newer
from .database import Database, connect
from .errors import CastgraphError
from .home import home
from .model import FORMAT, LABELS, RELATIONSHIP_TYPES
from .progress import progress, say
from .snapshot import SNAPSHOT, Table, encode, pack
from .writer import ROWS_PER_TRANSACTION, write_tables

MANIFEST = "castgraph.json"
_WRITER_STATE = ("corpus", "revision", "writer", "switching")


def backup(file: str | os.PathLike, *, corpus: str | None = None, replace: bool = False) -> list[str]:
    """Write one corpus, or by default all, to a zip file, and return their names."""
    file = Path(file)
    if file.exists() and not replace:
        raise CastgraphError(f"{file} exists. Choose another name, or add --yes to replace it.")
    if not file.parent.is_dir():
        raise CastgraphError(f"There is no folder {file.parent} to write the backup in.")
    with connect() as db, ExitStack() as stack:
        chosen = [find_corpus(db, corpus)] if corpus else reversed(all_corpora(db))
        names = [found["corpus"] for found in chosen]
        for name in sorted(names):
            stack.enter_context(corpus_lock(name))
        partial = Path(stack.enter_context(tempfile.TemporaryDirectory(dir=file.parent, prefix="."))) / "zip"
        with zipfile.ZipFile(partial, "w") as archive, progress("Backing up", len(names) + 1) as advance:
            corpora = [find_corpus(db, name) for name in names]
            archive.writestr(MANIFEST, json.dumps({"format": FORMAT, "corpora": corpora}))
            for number, name in enumerate(names):
                archive.writestr(f"graphs/{number}", encode(list(_read_tables(db, name))))
                advance(1)
            folders = [home() / "tables", corpus_folder(corpus) if corpus else home() / "corpora"]
            for path in _files(folders):
                archive.write(path, path.relative_to(home()))
        partial.replace(file)
    return names


def _files(folders: list[Path]) -> list[Path]:
    paths = (path for folder in folders for path in sorted(folder.rglob("*")))
    return [path for path in paths if path.is_file() and path.name != SNAPSHOT]


def _read_tables(db: Database, corpus: str) -> Iterator[Table]:
    nodes = "UNWIND $numbers AS number MATCH (n) WHERE id(n) = number"
    numbers = []
    for label in LABELS:
        (row,) = db.read(
            f"MATCH (n:Castgraph:{label} {{corpus: $corpus}}) RETURN collect(id(n)) AS all", corpus=corpus
        )
        yield from _tables(db, label, f"{nodes} RETURN n {{.*, corpus: null}} AS row", row["all"])
        numbers += row["all"] if label != "Passage" else []
    for kind in RELATIONSHIP_TYPES:
        ends = f"{nodes} MATCH (n)-[r:{kind}]->(m:Castgraph) WHERE m.corpus = n.corpus"
        yield from _tables(db, kind, f"{ends} RETURN r {{.*, source: n.id, target: m.id}} AS row", numbers)


def _tables(db: Database, name: str, cypher: str, numbers: list[int]) -> Iterator[Table]:
    for some in _batches(numbers):
        for rows in _batches([found["row"] for found in db.read(cypher, numbers=some)]):
            titles = sorted({title for row in rows for title, value in row.items() if value is not None})
            yield pack(name, {title: [row.get(title) for row in rows] for title in titles})


def _batches(items: list) -> Iterator[list]:
    return (items[at : at + ROWS_PER_TRANSACTION] for at in range(0, len(items), ROWS_PER_TRANSACTION))


def restore(file: str | os.PathLike, *, replace: bool = False) -> list[str]:
    """Add a backup's corpora to this home, and return their names. Other corpora stay as they are."""
    with _unpacked(Path(file)) as (folder, corpora), connect() as db, ExitStack() as locks:
        names = [corpus["corpus"] for corpus in corpora]
        for name in sorted(names):
            locks.enter_context(corpus_lock(name))
        if not replace and (taken := sorted(set(names) & {corpus["corpus"] for corpus in all_corpora(db)})):
            raise CastgraphError(f"Restoring would replace {', '.join(taken)}. Add --yes to go ahead.")
        _set_corrections_aside(folder, names)
        for path in _files([folder / "tables", folder / "corpora"]):
            target = home() / path.relative_to(folder)
            # Corrections of a corpus that the backup holds no graph of must not undo newer ones.
            if not (target.name == CORRECTIONS and target.exists()):
                target.parent.mkdir(parents=True, exist_ok=True)
                path.replace(target)
        with progress("Restoring", len(corpora)) as advance:
            for number, corpus in enumerate(corpora):
                tables = msgspec.msgpack.decode(
                    (folder / "graphs" / str(number)).read_bytes(), type=list[Table]
                )
                properties = {key: value for key, value in corpus.items() if key not in _WRITER_STATE}
                write_tables(db, corpus["corpus"], properties, tables)
                advance(1)
    return names


def _set_corrections_aside(folder: Path, names: list[str]) -> None:
    for name in names:
        present = corpus_folder(name) / CORRECTIONS
        restored = folder / present.relative_to(home())
        if present.exists() and not (restored.exists() and restored.read_bytes() == present.read_bytes()):
            kept = present.with_name(f"corrections-{present.stat().st_mtime_ns}.csv")
            say(f"The present corrections of {name!r} are kept as {present.replace(kept)}.")


@contextmanager
def _unpacked(file: Path) -> Iterator[tuple[Path, list[dict]]]:
    """Unpack and so verify the whole backup, before anything is changed."""
    home().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=home(), prefix="restoring-") as folder:
        try:
            with zipfile.ZipFile(file) as archive:
                manifest = json.loads(archive.read(MANIFEST))
                refuse_newer(manifest["format"], str(file))
                if sum(member.file_size for member in archive.infolist()) > shutil.disk_usage(folder).free:
                    raise CastgraphError(f"There is no room in {home()} to unpack {file}.")
                archive.extractall(folder)
        except (zipfile.BadZipFile, KeyError, ValueError, EOFError) as error:
            raise CastgraphError(f"{file} is damaged or is not a castgraph backup.") from error
        yield Path(folder), manifest["corpora"]
