"""Grouping for tables of integers, which are too many and too small for pandas to be quick."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np


def table(rows: Sequence[Sequence[int]], width: int) -> np.ndarray:
    return np.array(rows, np.int32).reshape(-1, width)


def ordered(rows: np.ndarray, keys: int) -> np.ndarray:
    """Sorted by the first `keys` columns; equal rows keep their order."""
    return rows[np.lexsort(rows[:, :keys].T[::-1])]


def run_starts(rows: np.ndarray, keys: int) -> np.ndarray:
    """In an ordered table, where each group of rows with the same first `keys` columns begins."""
    return np.flatnonzero(
        np.concatenate([[True], (rows[1:, :keys] != rows[:-1, :keys]).any(axis=1)])[: len(rows)]
    )


def summed(rows: np.ndarray, keys: int | None = None, counts: int = 1) -> np.ndarray:
    """A row per group: its keys, the sums of the next `counts` columns, and the rest from its first row."""
    keys = keys or int(rows.shape[1]) - counts
    rows = ordered(rows, keys)
    starts = run_starts(rows, keys)
    result = rows[starts]
    if len(rows):
        result[:, keys : keys + counts] = np.add.reduceat(rows[:, keys : keys + counts], starts)
    return result


def lists(values: Sequence, starts: np.ndarray, most: int | None = None) -> list[list]:
    """Each group's values, or the first of them."""
    values = list(values)
    return [values[start:stop][:most] for start, stop in pairwise([*starts.tolist(), len(values)])]


def rank_in_group(starts: np.ndarray, size: int) -> np.ndarray:
    return np.arange(size) - np.repeat(starts, np.diff(starts, append=size))
