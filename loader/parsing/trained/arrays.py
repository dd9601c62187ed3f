"""Parts of a model that are nothing but named arrays."""

from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

import numpy as np

Part = TypeVar("Part")


def save_arrays(part: Any, path: Path) -> None:
    np.savez_compressed(path, **{field.name: getattr(part, field.name) for field in fields(part)})


def load_arrays(kind: type[Part], path: Path) -> Part:
    with np.load(path, allow_pickle=False) as arrays:
        return kind(**{field.name: arrays[field.name] for field in fields(kind)})  # pyright: ignore
