"""Zip files, which EPUB and DOCX are too, opened within the limits. Nothing is written to disk."""

import lzma
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO
from zipfile import BadZipFile, ZipFile

from ...cypher.errors import CastgraphError
from .limits import ARCHIVE_MEMBERS, BOOK_BYTES, check_size

# What zipfile lets through on a damaged, encrypted or exotic archive.
ZIP_FAULTS = (BadZipFile, zlib.error, lzma.LZMAError, EOFError, RuntimeError, ValueError, OSError)


@contextmanager
def zip_faults() -> Iterator[None]:
    try:
        yield
    except ZIP_FAULTS as error:
        cause = "it needs a password" if "password" in str(error) else " ".join(str(error).split())
        raise CastgraphError(f"cannot be unpacked: {cause or 'it is cut short'}") from error


def open_zip(stream: IO[bytes], limit: int) -> ZipFile:
    with zip_faults():
        archive = ZipFile(stream)
    members = archive.infolist()
    if len(members) > ARCHIVE_MEMBERS:
        raise CastgraphError(f"holds {len(members):,} files, over the limit of {ARCHIVE_MEMBERS:,}; split it")
    # zipfile never unpacks more than a member declares, so the declared sizes can be trusted.
    check_size(sum(member.file_size for member in members), limit, "its unpacked size")
    return archive


def read_member(archive: ZipFile, name: str) -> bytes:
    if name not in archive.NameToInfo:
        raise CastgraphError(f"damaged: it lacks its part {name!r}")
    with zip_faults(), archive.open(name) as member:
        return member.read(BOOK_BYTES)
