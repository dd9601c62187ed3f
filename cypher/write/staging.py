"""Write tables under staging labels, out of readers' sight, in several transactions at once."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, suppress
from itertools import groupby

from ...common.errors import CastgraphError
from ..database import Database, DeadlockError
from ..model import LABELS, STAGED_LABELS
from .creation import create_nodes, create_relationships
from .snapshot import Table, unpack

MOST_LANES = 8
TABLES_PER_WAVE = 64
_RETRIES = 20


class Staging:
    def __init__(self, db: Database, corpus: str) -> None:
        self.db, self.corpus = db, corpus
        # Nothing is known of the cores and memory of someone else's server.
        self.lanes = min(os.cpu_count() or 1, MOST_LANES) if db.local else 1
        self.node_numbers: dict[str, int] = {}

    def send(self, tables: Iterable[Table], claim: Callable[[], AbstractContextManager]) -> list[Table]:
        """Each is sent while the next is made. `claim` keeps other writers off while a wave is under way."""
        sent: list[Table] = []
        for wave in waves(tables):
            with claim():
                pool, futures = ThreadPoolExecutor(self.lanes), []
                try:
                    for table in wave:
                        sent.append(table)
                        futures.append(pool.submit(self._send, table))
                    for future in futures:
                        self._remember(future.result())
                finally:
                    pool.shutdown(cancel_futures=True)
        return sent

    def _remember(self, nodes: list[tuple[str, int]]) -> None:
        known = len(self.node_numbers)
        self.node_numbers.update(nodes)
        if len(self.node_numbers) != known + len(nodes):
            raise ValueError("The id of a node is not unique in the corpus")

    def _send(self, table: Table) -> list[tuple[str, int]]:
        """Returns the id and number of each new node."""
        columns = unpack(table)
        if table.name in LABELS:
            numbers = create_nodes(self.db.write_once, self.corpus, STAGED_LABELS[table.name], columns)
            return list(zip(columns["id"], numbers, strict=True))
        for _ in range(_RETRIES):
            # A deadlock rolls the table back whole, so sending it again makes no duplicates.
            with suppress(DeadlockError):
                create_relationships(self.db.write_once, table.name, columns, self.node_numbers)
                return []
        raise CastgraphError("Something else keeps changing the graph while it is written. Try again.")


def waves(tables: Iterable[Table]) -> Iterator[Iterable[Table]]:
    """Runs of tables that may be written at once: relationships wait for all nodes before them."""
    number, size, has_nodes = 0, 0, False

    def wave_of(table: Table) -> int:
        nonlocal number, size, has_nodes
        if size == TABLES_PER_WAVE or (has_nodes and table.name not in LABELS):
            number, size, has_nodes = number + 1, 0, False
        size, has_nodes = size + 1, has_nodes or table.name in LABELS
        return number

    return (wave for _, wave in groupby(tables, wave_of))
