"""The connection to Neo4j, with every failure put in one line."""

import logging
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, Self

from .errors import CastgraphError
from .server import state

# The driver, and the pandas that it imports, would hold up the start of a load and of each worker.
if TYPE_CHECKING:
    import neo4j
    from neo4j.exceptions import DriverError, Neo4jError

Row = dict[str, Any]
Run = Callable[..., list[Row]]

CONNECT_SECONDS = 10

# The driver logs what it also raises, and the user should read it once.
logging.getLogger("neo4j").addHandler(logging.NullHandler())


class DeadlockError(CastgraphError):
    """The server rolled a transaction back, to let another go on."""


class Database:
    """A server and a database on it. Any thread may use it."""

    def __init__(self, uri: str, username: str, password: str, name: str | None, *, local: bool) -> None:
        import neo4j

        self.uri, self.username, self.name, self.local = uri, username, name, local
        if "@" in uri:
            raise CastgraphError("NEO4J_URI must not hold a login: use NEO4J_USERNAME and NEO4J_PASSWORD.")
        malformed = CastgraphError(f"NEO4J_URI is {uri!r}, not an address like bolt://host:7687.")
        if not uri.startswith(("bolt", "neo4j")):
            raise malformed
        try:
            self._driver = neo4j.GraphDatabase.driver(
                uri,
                auth=(username, password),
                connection_timeout=CONNECT_SECONDS,
                notifications_min_severity="OFF",
                telemetry_disabled=True,
            )
        except (neo4j.exceptions.DriverError, ValueError) as error:
            raise malformed from error

    def read(self, cypher: str, /, **parameters: Any) -> list[Row]:
        """Run a query that the server will not let write."""
        with self._session("READ") as session:
            return _rows(session, cypher, parameters)

    def write(self, cypher: str, /, **parameters: Any) -> list[Row]:
        with self._session("WRITE") as session:
            return _rows(session, cypher, parameters)

    @contextmanager
    def transaction(self) -> Iterator[Run]:
        """Yield a function that runs statements. They commit together, and are never retried."""
        with self._session("WRITE") as session, session.begin_transaction() as transaction:
            yield lambda cypher, /, **parameters: _rows(transaction, cypher, parameters)

    def close(self) -> None:
        self._driver.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    @contextmanager
    def _session(self, mode: str) -> Iterator["neo4j.Session"]:
        from neo4j.exceptions import DriverError, Neo4jError

        try:
            with self._driver.session(database=self.name, default_access_mode=mode, fetch_size=-1) as session:
                yield session
        except (Neo4jError, DriverError) as error:
            is_deadlock = getattr(error, "code", "") == "Neo.TransientError.Transaction.DeadlockDetected"
            raise (DeadlockError if is_deadlock else CastgraphError)(self._explain(error)) from error
        except OverflowError as error:
            raise CastgraphError("A number is too large for Neo4j, whose integers have 64 bits.") from error

    def _explain(self, error: "Neo4jError | DriverError") -> str:
        from neo4j.exceptions import AuthError, ClientError, DriverError

        if isinstance(error, AuthError):
            way_out = (
                f"Delete {state.password_file()} and run `castgraph db stop`: the next start sets a new one."
                if self.local
                else "Check NEO4J_USERNAME and NEO4J_PASSWORD."
            )
            return f"Neo4j at {self.uri} refused the password. {way_out}"
        if isinstance(error, DriverError):
            way_out = (
                "Run the command again, which restarts it."
                if self.local
                else "Start it, or unset NEO4J_URI to use castgraph's own server."
            )
            return f"Neo4j at {self.uri} does not answer. {way_out}"
        if error.code == "Neo.ClientError.Statement.AccessMode":
            return "This query would change the database. Add --write to allow that."
        cause = "Neo4j: " + (error.message or str(error)).strip().partition("\n")[0]
        if self.local and not isinstance(error, ClientError):
            return f"{cause.rstrip('.')}. If the disk is full, make room. Run `castgraph db stop` and retry."
        return cause


def _rows(runner: Any, cypher: str, parameters: Row) -> list[Row]:
    result = runner.run(cypher, parameters)
    columns = result.keys()
    return [dict(zip(columns, record, strict=True)) for record in result]


def connect() -> Database:
    """The server that NEO4J_URI names, or else the local one, which is started if need be."""
    if uri := os.environ.get("NEO4J_URI"):
        username = os.environ.get("NEO4J_USERNAME") or state.USERNAME
        password = os.environ.get("NEO4J_PASSWORD", "")
        return Database(uri, username, password, os.environ.get("NEO4J_DATABASE") or None, local=False)
    server = state.running_server()
    if server is None or not server.ready:
        from .server.control import start

        server = start()
    return Database(server.uri, state.USERNAME, state.password(), "neo4j", local=True)
