"""From the tables of format 2, which release 0.2 stored, to those of format 3."""

from typing import Any

import numpy as np
from msgspec import structs

from ..records.mention import NOBODY
from ..records.ruling import Ruling


def upgrade(table: str, old: dict[str, Any]) -> dict[str, Any]:
    """`table` is a record's `stored_as`. A field that was dropped, or added with a default, needs no step."""
    if table == "book-facts":
        return old | {"contacts": _with_column(old["contacts"], "confidence", 100), "least_stated": 0.0}
    if table == "book-mentions" and "quotes" in old:
        return old | {"quotes": _with_column(old["quotes"], "within", NOBODY)}
    return old


def ruling_as_keyed(ruling: Ruling) -> dict[str, Any]:
    """Books that format 2 decided again stay under their keys. A usage's phrase follows from the rest."""
    fields = structs.asdict(ruling) | {"usages": [structs.astuple(own)[:-1] for own in ruling.usages]}
    return {name: own for name, own in fields.items() if own or name != "marks"}


def _with_column(columns: dict[str, Any], name: str, value: int) -> dict[str, Any]:
    """A column is packed as its type, shape and bytes, unless the step before has made it."""
    start = columns["start"]
    return columns | {
        name: np.full(start.shape if isinstance(start, np.ndarray) else start[1], value, np.int32)
    }
