"""Write tables under staging labels, out of readers' sight, in several transactions at once."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from itertools import groupby

from .database import Database, DeadlockError
from .model import LABELS, quoted
from .snapshot import Columns, Table, unpack

MOST_LANES = 8
_TABLES_PER_WAVE = 64
_ATTEMPTS = 20


class Staging:
    def __init__(self, db: Database, corpus: str) -> None:
        self.db, self.corpus = db, corpus
        # Nothing is known of the cores and memory of someone else's server.
        self.lanes = min(os.cpu_count() or 1, MOST_LANES) if db.local else 1
        # Finding a node by its internal number is several times as fast as by an index.
        self.node_numbers: dict[str, int] = {}

    def send(self, tables: Iterable[Table], claim: Callable[[], AbstractContextManager]) -> list[Table]:
        """Each is sent while the next is made. `claim` keeps other writers off while a wave is under way."""
        sent: list[Table] = []
        for wave in _waves(tables):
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
            properties = _properties(columns, "corpus: $corpus")
            (row,) = self.db.write(
                "UNWIND range(0, size($columns[0]) - 1) AS i "
                f"CREATE (n:Castgraph:CastgraphNext{table.name} {{{properties}}}) "
                "RETURN collect(id(n)) AS numbers",
                corpus=self.corpus,
                columns=list(columns.values()),
            )
            return list(zip(columns["id"], row["numbers"], strict=True))
        self._send_relationships(table.name, columns)
        return []

    def _send_relationships(self, kind: str, columns: Columns) -> None:
        ends = {f"{end}s": [self.node_numbers[id] for id in columns.pop(end)] for end in ("source", "target")}
        cypher = (
            "UNWIND range(0, size($sources) - 1) AS i "
            "MATCH (a) WHERE id(a) = $sources[i] MATCH (b) WHERE id(b) = $targets[i] "
            f"CREATE (a)-[:{quoted(kind)} {{{_properties(columns)}}}]->(b)"
        )
        for attempt in range(1, _ATTEMPTS + 1):
            try:
                self.db.write(cypher, columns=list(columns.values()), **ends)
                return
            except DeadlockError:
                # It was rolled back whole, so sending it again makes no duplicates.
                if attempt == _ATTEMPTS:
                    raise


def _waves(tables: Iterable[Table]) -> Iterator[Iterable[Table]]:
    """Runs of tables that may be written at once: relationships wait for all nodes before them."""
    number, size, has_nodes = 0, 0, False

    def wave_of(table: Table) -> int:
        nonlocal number, size, has_nodes
        if size == _TABLES_PER_WAVE or (has_nodes and table.name not in LABELS):
            number, size, has_nodes = number + 1, 0, False
        size, has_nodes = size + 1, has_nodes or table.name in LABELS
        return number

    return (wave for _, wave in groupby(tables, wave_of))


def _properties(columns: Columns, *more: str) -> str:
    """Cypher for row i of the columns. Columns are far cheaper to send and read than a map per row."""
    return ", ".join([*more, *(f"{quoted(title)}: $columns[{n}][i]" for n, title in enumerate(columns))])
