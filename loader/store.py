"""Tables on disk, each under the hash of all that it was made from."""

import hashlib
import io
import os
import uuid
from collections.abc import Container
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

import msgspec
import numpy as np
import zstandard

from ..cypher.errors import CastgraphError

FORMAT = 1
_MAGIC = b"castgraph"

T = TypeVar("T")


class DamagedTableError(CastgraphError):
    pass


def digest(*parts: Any) -> str:
    packed = msgspec.msgpack.encode(parts, enc_hook=_pack, order="deterministic")
    return hashlib.sha256(packed).hexdigest()[:32]


def write_atomically(path: Path, content: bytes, durable: bool = False) -> None:
    """A reader sees the old file or the new one, whatever happens to this process."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".partial-{uuid.uuid4().hex}")
    try:
        with partial.open("xb") as file:
            file.write(content)
            if durable:
                file.flush()
                os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def save(path: Path, value: Any) -> None:
    packed = msgspec.msgpack.encode(value, enc_hook=_pack)
    write_atomically(
        path, _MAGIC + bytes([FORMAT]) + zstandard.ZstdCompressor(1, write_checksum=True).compress(packed)
    )


def restore(path: Path, kind: type[T]) -> T:
    try:
        content = path.read_bytes()
    except FileNotFoundError:
        raise DamagedTableError(
            f"The table {path} is missing: run `castgraph reload` to make it again."
        ) from None
    header = len(_MAGIC) + 1
    if content.startswith(_MAGIC) and content[header - 1 : header] > bytes([FORMAT]):
        raise CastgraphError(f"{path} was written by a newer castgraph: upgrade castgraph to read it.")
    try:
        return _decoder(kind).decode(zstandard.decompress(content[header:]))
    except (zstandard.ZstdError, msgspec.DecodeError) as error:
        path.unlink(missing_ok=True)
        raise DamagedTableError(
            f"The table {path} was damaged: run `castgraph reload` to make it again."
        ) from error


class Store:
    """A folder of tables, by kind and hash."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def path(self, kind: type, key: str) -> Path:
        return self.folder / kind.__name__.lower() / key[:2] / key

    def has(self, kind: type, key: str) -> bool:
        return self.path(kind, key).exists()

    def get(self, kind: type[T], key: str) -> T:
        return restore(self.path(kind, key), kind)

    def put(self, key: str, value: Any) -> None:
        save(self.path(type(value), key), value)

    def keep_only(self, keys: Container[str]) -> None:
        for path in self.folder.glob("*/*/*"):
            if path.name not in keys and path.is_file():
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
