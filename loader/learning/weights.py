"""Find a fitted model by its name."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, Protocol

import numpy as np

from .features import Features
from .lookup import Lookup
from .network import Network
from .trees import Trees

SHIPPED = Path(__file__).with_name("weights")
# Each file names its class in the array `kind`.
_CLASSES = {own.__name__: own for own in (Lookup, Network, Trees)}

_folders = [SHIPPED]


class Model(Protocol):
    @property
    def features(self) -> Sequence[str]: ...

    def scores(self, features: Features, /) -> np.ndarray: ...

    def contributions(self, features: Features, /) -> np.ndarray: ...

    def save(self, path: Path, /) -> None: ...


@cache
def model(name: str) -> Any:
    """A `Model`, of whichever class was fitted."""
    for folder in _folders:
        if (path := folder / f"{name}.npz").exists():
            with np.load(path) as stored:
                return _CLASSES[stored["kind"].item()].load(path)
    raise LookupError(f"The model {name!r} has not been fitted yet.")


def use_weights(*folders: Path) -> None:
    """Use these folders alone, so that a held-out text never meets weights that were fitted on it."""
    _folders[:] = folders
    model.cache_clear()
