"""Tables as plain columns, and the copy of the last write that the next one is compared with."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import msgspec
import zstandard

from ...common.home import corpus_folder

if TYPE_CHECKING:
    from pandas import DataFrame

Columns = dict[str, list]

SNAPSHOT = "written.msgpack"


class Table(NamedTuple):
    """Nodes of one label or relationships of one type, packed small."""

    name: str
    packed: bytes


def pack(name: str, columns: Columns) -> Table:
    return Table(name, zstandard.ZstdCompressor(level=1, write_checksum=True).compress(encode(columns)))


def unpack(table: Table) -> Columns:
    return msgspec.msgpack.decode(zstandard.decompress(table.packed))


def _from_numpy(value: Any) -> Any:
    return value.tolist()


encode = msgspec.msgpack.Encoder(enc_hook=_from_numpy).encode


def pack_frames(frames: Iterable[tuple[str, "DataFrame"]], rows_per_table: int) -> Iterator[Table]:
    for name, frame in frames:
        for start in range(0, len(frame), rows_per_table):
            part = frame.iloc[start : start + rows_per_table]
            yield pack(name, {str(title): plain_values(column) for title, column in part.items()})


def plain_values(column: Any) -> list:
    return (column.astype(object).where(column.notna(), None) if column.hasnans else column).tolist()


def _path(corpus: str) -> Path:
    return corpus_folder(corpus) / SNAPSHOT


def save_snapshot(corpus: str, revision: str, tables: list[Table]) -> None:
    _path(corpus).parent.mkdir(parents=True, exist_ok=True)
    _path(corpus).write_bytes(encode((revision, tables)))


def load_snapshot(corpus: str, revision: str | None) -> list[Table] | None:
    """What was written as this revision. A stale, cut or missing copy only costs a full write."""
    try:
        saved, tables = msgspec.msgpack.decode(_path(corpus).read_bytes(), type=tuple[str, list[Table]])
    except (FileNotFoundError, msgspec.DecodeError):
        return None
    return tables if saved == revision else None
