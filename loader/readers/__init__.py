"""Files to documents. Each format is one module with `read(data, name)`, listed in `formats`."""

import os
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from ...common.errors import CastgraphError
from ..records.document import Document, Skipped
from .formats import is_hidden, is_paperwork, read_stream


def find_files(paths: list[Path]) -> list[tuple[Path, str]]:
    """Every file under `paths` with its document name, sorted by that name."""
    names: dict[Path, str] = {}
    # A folder sorts before its contents, so a file given twice keeps its name within the folder.
    for root in sorted(set(map(_absolute, paths))):
        if not os.path.exists(root):  # noqa: PTH110 (Path.exists raises where a folder is closed to us)
            raise CastgraphError(f"{root}: no such file or folder")
        for file in _walk(root) if root.is_dir() else [root]:
            names.setdefault(file, file.name if file == root else file.relative_to(root).as_posix())
    return sorted(_told_apart(names).items(), key=lambda item: item[1])


def paperwork_among(files: list[tuple[Path, str]], paths: list[Path]) -> set[str]:
    """The names of the READMEs and their like, unless the user named them in `paths`."""
    named = set(map(_absolute, paths))
    return {name for file, name in files if is_paperwork(name) and file not in named}


def read_file(path: Path, name: str) -> Iterator[Document | Skipped]:
    """The stories in a file. Whatever cannot be read, the whole file or a part, comes as `Skipped`."""
    try:
        if path.is_dir():
            next(path.iterdir(), None)  # a folder is listed as a file only when it cannot be opened
        if path.exists() and not path.is_file():
            raise CastgraphError("not a regular file")
        with path.open("rb") as stream:
            yield from read_stream(stream, path.stat().st_size, name)
    except OSError as error:
        yield Skipped(name, error.strerror or str(error))
    except CastgraphError as error:
        yield Skipped(name, str(error))


def _absolute(path: Path) -> Path:
    return Path(os.path.normpath(path.expanduser().absolute()))


def _walk(root: Path) -> list[Path]:
    files: list[Path] = []
    seen: set[Path] = set()
    closed: list[OSError] = []
    for folder, subfolders, filenames in os.walk(root, followlinks=True, onerror=closed.append):
        real = Path(folder).resolve()
        if real in seen:  # a link back to a folder already read
            subfolders.clear()
            continue
        seen.add(real)
        subfolders[:] = sorted(name for name in subfolders if not is_hidden(name))
        files += [Path(folder, name) for name in filenames if not is_hidden(name)]
    return files + [Path(error.filename) for error in closed]


def _told_apart(names: dict[Path, str]) -> dict[Path, str]:
    """Put parent folders before the names that clash, until none does."""
    while True:
        uses = Counter(names.values())
        clashing = [file for file, name in names.items() if uses[name] > 1]
        if not clashing:
            # A file name need not be valid UTF-8, but a document's name must be.
            return {file: os.fsencode(name).decode(errors="backslashreplace") for file, name in names.items()}
        for file in clashing:
            names[file] = Path(*file.parts[-names[file].count("/") - 2 :]).as_posix()
