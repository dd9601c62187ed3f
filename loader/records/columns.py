"""Lists of records and of strings, as arrays."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Self

import numpy as np

from .table import Table


class Fields(Table, frozen=True):
    """Each column is the field of that name in a list of records."""

    @classmethod
    def read(cls, records: Sequence[object]) -> Self:
        fields = map(attrgetter, cls.__struct_fields__)
        return cls(*(np.fromiter(map(field, records), int, len(records)) for field in fields))


class MentionColumns(Fields, frozen=True):
    first: np.ndarray
    stop: np.ndarray
    head: np.ndarray
    form: np.ndarray
    kind: np.ndarray
    gender: np.ndarray
    person: np.ndarray
    plural: np.ndarray
    definite: np.ndarray


def numbered(strings: Sequence[str]) -> tuple[list[str], np.ndarray]:
    """The distinct strings in the order of their first use, and each one's number among them."""
    numbers = {string: number for number, string in enumerate(dict.fromkeys(strings))}
    return list(numbers), np.fromiter(map(numbers.__getitem__, strings), int, len(strings))
