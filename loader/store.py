"""Tables on disk, each under the hash of all that it was made from."""

import hashlib
import io
from collections.abc import Container, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
import zstandard

from ..cypher.errors import CastgraphError
from ..cypher.files import write_atomically

FORMAT = 2
_MAGIC = b"castgraph"

T = TypeVar("T")


class DamagedTableError(CastgraphError):
    pass


def digest(*parts: Any) -> str:
    packed = msgspec.msgpack.encode(parts, enc_hook=_pack, order="deterministic")
    return hashlib.sha256(packed).hexdigest()[:32]


def save(path: Path, value: Any) -> None:
    packed = msgspec.msgpack.encode(value, enc_hook=_pack)
    write_atomically(
        path, _MAGIC + bytes([FORMAT]) + zstandard.ZstdCompressor(1, write_checksum=True).compress(packed)
    )


def read_packed(path: Path) -> bytes:
    """A table's content, checked against its checksum."""
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        raise DamagedTableError(f"The table {path} is missing: run `castgraph reload` to mend all.") from None
    header = len(_MAGIC) + 1
    if content.startswith(_MAGIC) and content[header - 1 : header] > bytes([FORMAT]):
        raise CastgraphError(f"{path} was written by a newer castgraph: upgrade castgraph to read it.")
    # A damaged length may be more than the machine has.
    with suppress(zstandard.ZstdError, MemoryError):
        if content.startswith(_MAGIC):
            return zstandard.decompress(content[header:])
    raise DamagedTableError(f"The table {path} is damaged: run `castgraph reload` to mend all.")


class Store:
    """A folder of tables, by kind and hash."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, kind: type, key: str) -> Path:
        return self.folder / kind.__name__.lower() / key[:2] / key

    def has(self, kind: type, key: str) -> bool:
        """A damaged table counts as missing, so that one run makes all such again."""
        try:
            return bool(read_packed(self.path(kind, key)))
        except DamagedTableError:
            return False

    def get(self, kind: type[T], key: str) -> T:
        return _decoder(kind).decode(read_packed(self.path(kind, key)))

    def all(self, kind: type[T]) -> Iterator[T]:
        """Those that are not damaged."""
        for path in self.path(kind, "").glob("*/[!.]*"):
            with suppress(DamagedTableError):
                yield self.get(kind, path.name)

    def files(self) -> Iterator[Path]:
        """Each is named by its key."""
        return (path for path in self.folder.glob("*/*/*") if path.is_file())

    def put(self, key: str, value: Any) -> None:
        save(self.path(type(value), key), value)

    def keep_only(self, keys: Container[str]) -> None:
        for path in self.files():
            if path.name not in keys:
                path.unlink()


@cache
def _decoder(kind: type) -> msgspec.msgpack.Decoder:
    return msgspec.msgpack.Decoder(kind, dec_hook=_unpack)


def _pack(array: np.ndarray | np.generic) -> Any:
    if isinstance(array, np.generic):
        return array.item()
    buffer = io.BytesIO()
    np.save(buffer, array, allow_pickle=False)
    return buffer.getvalue()


def _unpack(kind: type, packed: bytes) -> np.ndarray:
    return np.load(io.BytesIO(packed), allow_pickle=False)


@cache
def revision() -> str:
    """Changes with the rules, so that no table made by other rules is taken for this version's."""
    sources = sorted(Path(__file__).parent.rglob("*.py"))
    return digest([source.read_bytes() for source in sources])
