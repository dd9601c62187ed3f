"""Tables of integers with named columns. They are too many and too small for pandas to be quick."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, pairwise
from typing import Any, Self

import numpy as np
from msgspec import Struct, structs


class Table(Struct, frozen=True, eq=False):
    """Each field of a subclass is a column: an array with a value for every row."""

    def __len__(self) -> int:
        return len(structs.astuple(self)[0])

    def __getitem__(self, rows: np.ndarray | slice) -> Self:
        return type(self)(*(column[rows] for column in structs.astuple(self)))

    @classmethod
    def of(cls, rows: Sequence[Sequence[int]]) -> Self:
        return cls(*columns_of(rows, len(cls.__struct_fields__)))

    @classmethod
    def joined(cls, parts: Iterable[Self]) -> Self:
        """One after another, in 32 bits."""
        columns = zip(*map(structs.astuple, [cls.of([]), *parts]), strict=True)
        return cls(*(np.concatenate(column, dtype=np.int32) for column in columns))

    def replaced(self, **columns: np.ndarray) -> Self:
        return structs.replace(self, **columns)

    def shifted(self, **amounts: int) -> Self:
        return self.replaced(**{name: getattr(self, name) + amount for name, amount in amounts.items()})

    def rows(self, *names: str) -> Iterator[Any]:
        return zip(*(getattr(self, name).tolist() for name in names), strict=True)

    def sorted_by(self, *names: str) -> Self:
        """Equal rows keep their order."""
        return self[np.lexsort([getattr(self, name) for name in reversed(names)])]

    def group_starts(self, *names: str) -> np.ndarray:
        """In a table sorted by these columns, where each group of rows that agree in them begins."""
        is_start = np.arange(len(self)) == 0
        for column in (getattr(self, name) for name in names):
            is_start[1:] |= column[1:] != column[:-1]
        return np.flatnonzero(is_start)

    def grouped(self, *names: str, sums: Sequence[str] = ()) -> Self:
        """A row per group, in order: the sums of some columns, and the rest as in its first row."""
        ordered = self.sorted_by(*names)
        starts = ordered.group_starts(*names)
        totals = {name: np.add.reduceat(getattr(ordered, name), starts, dtype=np.int32) for name in sums}
        return ordered[starts].replaced(**totals)


class Pairs(Table, frozen=True):
    one: np.ndarray
    other: np.ndarray
    count: np.ndarray


def columns_of(rows: Sequence[Sequence[int]], width: int) -> np.ndarray:
    return np.fromiter(chain.from_iterable(rows), np.int32).reshape(-1, width).T


def lists(values: Sequence, starts: np.ndarray, most: int | None = None) -> list[list]:
    """Each group's values, or the first of them."""
    values = list(values)
    return [values[start:stop][:most] for start, stop in pairwise([*starts.tolist(), len(values)])]


def group_sizes(starts: np.ndarray, size: int) -> np.ndarray:
    return np.diff(starts, append=size)


def group_numbers(starts: np.ndarray, size: int) -> np.ndarray:
    """For each row, the number of its group."""
    return np.repeat(np.arange(len(starts)), group_sizes(starts, size))
