"""Parsing on a Dask cluster, whose workers need castgraph installed but share no disk with the loader."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path
from typing import Any

from ...common.errors import CastgraphError
from ..records.tokens import Tokens
from ..runtime.revisions import parser_revision
from .chunks import Chunk
from .models import ModelChoice
from .parsers import parse_chunk

_CONNECT_SECONDS = 10
_WORKER_SECONDS = 120


class Cluster:
    def __init__(self, client: Any, choice: ModelChoice, identity: str) -> None:
        self.client, self.choice, self.identity = client, choice, identity
        self.count = sum(client.nthreads().values())
        self.files = client.scatter([_files_of(choice)], broadcast=True, hash=False)[0]

    def parse(self, chunk: Chunk) -> Any:
        return self.client.submit(_parse, self.choice, self.identity, self.files, chunk, pure=False)


@contextmanager
def cluster_at(address: str, choice: ModelChoice, identity: str) -> Iterator[Cluster]:
    try:
        from distributed import Client, KilledWorker
        from distributed.client import FutureCancelledError
    except ImportError:
        raise CastgraphError("--scheduler needs Dask: install castgraph with its `cluster` extra.") from None
    try:
        client = Client(address, timeout=_CONNECT_SECONDS, set_as_default=False)  # pyright: ignore
    except (OSError, ValueError) as error:
        raise CastgraphError(f"No Dask scheduler answers at {address}: check the address.") from error
    with client:
        try:
            client.wait_for_workers(1, timeout=_WORKER_SECONDS)
            if set(client.run(parser_revision).values()) != {parser_revision()}:  # pyright: ignore
                raise CastgraphError(
                    f"The workers at {address} would parse differently: "
                    "give them this machine's versions of castgraph, spaCy, ONNX Runtime and NumPy."
                )
            yield Cluster(client, choice, identity)
        except (KilledWorker, FutureCancelledError, TimeoutError) as error:
            raise CastgraphError(
                f"The cluster at {address} has lost its workers. "
                "Finished files are kept: run the command again."
            ) from error


def _files_of(choice: ModelChoice) -> dict[str, bytes]:
    """A model that is a folder travels with the tasks; a named one each worker fetches for itself."""
    folder = Path(choice.name)
    if not folder.is_absolute():
        return {}
    files = {
        f"model/{file.relative_to(folder).as_posix()}": file for file in folder.rglob("*") if file.is_file()
    }
    files |= {f"lexicon-{number}": Path(path) for number, (_, path) in enumerate(choice.lexicons)}
    return {name: file.read_bytes() for name, file in files.items()}


@cache
def _folder_for(identity: str) -> tempfile.TemporaryDirectory:
    return tempfile.TemporaryDirectory(prefix="castgraph-")


def _parse(choice: ModelChoice, identity: str, files: dict[str, bytes], chunk: Chunk) -> Tokens:
    from filelock import FileLock
    from threadpoolctl import threadpool_limits

    folder = Path(_folder_for(identity).name)
    # A parser serves one thread at a time.
    with FileLock(folder / "lock"), threadpool_limits(1):
        if files:
            if not (folder / "model").exists():
                for name, content in files.items():
                    (folder / name).parent.mkdir(parents=True, exist_ok=True)
                    (folder / name).write_bytes(content)
            lexicons = ((kind, str(folder / f"lexicon-{n}")) for n, (kind, _) in enumerate(choice.lexicons))
            choice = ModelChoice(str(folder / "model"), tuple(lexicons))
        return parse_chunk(choice, identity, chunk)
