"""Errors that say which file they are about."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ...common.errors import CastgraphError


@contextmanager
def faults_in(source: Path | str) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise CastgraphError(f"{source}: {error.strerror}") from error
    except CastgraphError as error:
        raise CastgraphError(f"{source}: {error}") from error
