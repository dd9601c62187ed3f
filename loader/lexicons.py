"""Lists of known names and terms: tables of `id` and `name`, or one name a line."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import msgspec

from ..cypher.errors import CastgraphError
from .readers.decoding import decode
from .readers.faults import faults_in
from .readers.spreadsheet import DELIMITERS, read_rows

KINDS = ("person", "place", "term")
STORED = "authority.json"


class Entry(NamedTuple):
    kind: str
    # Names with one id have one referent. Empty in a plain list.
    id: str
    name: str


@dataclass(eq=False)
class Authority:
    entries: list[Entry] = field(default_factory=list)
    # The inflections of names in a model's language, so that "Ивану" finds "Иванъ".
    endings: list[str] = field(default_factory=list)

    def save(self, model_folder: Path) -> None:
        (model_folder / STORED).write_bytes(msgspec.json.encode(self))


def load_authority(lexicons: Sequence[tuple[str, Path]], model_folder: Path | None = None) -> Authority:
    """The entries of these lists, then those that a trained model keeps."""
    given = [entry for kind, path in lexicons for entry in read_lexicon(kind, Path(path))]
    stored = _read_stored(model_folder / STORED) if model_folder else Authority()
    return Authority(list(dict.fromkeys(given + stored.entries)), stored.endings)


def read_lexicon(kind: str, path: Path) -> list[Entry]:
    if kind not in KINDS:
        raise CastgraphError(f"A lexicon cannot be of kind {kind!r}: choose {', '.join(KINDS)}.")
    entries = [Entry(kind, id_, " ".join(name.split())) for id_, name in _read_pairs(path) if name.strip()]
    if not entries:
        raise CastgraphError(f"{path} lists no names; give one a line, or the columns id and name.")
    return entries


def _read_pairs(path: Path) -> Iterable[tuple[str, str]]:
    with faults_in(path):
        lines = decode(path.read_bytes()).splitlines()
    if any("\t" in line.strip() or "name" in _cells(line) for line in lines[:20]):
        return ((row.get("id", ""), row["name"]) for row in read_rows(path, ["name"]))
    return (("", line.strip(DELIMITERS + '" ')) for line in lines if not line.startswith("#"))


def _cells(line: str) -> list[str]:
    cells = line.lower().translate(dict.fromkeys(map(ord, DELIMITERS), "\t")).split("\t")
    return [cell.strip('" ') for cell in cells]


def _read_stored(path: Path) -> Authority:
    try:
        return msgspec.json.decode(path.read_bytes(), type=Authority)
    except (OSError, msgspec.DecodeError) as error:
        raise CastgraphError(f"{path} is missing or damaged; train the model again.") from error
