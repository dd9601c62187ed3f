"""Failures of the connection, against the real server and through a relay that breaks it."""

import select
import socket
import threading
from contextlib import suppress

import pytest
from castgraph.common.errors import CastgraphError
from castgraph.cypher import database
from castgraph.cypher.database import Database
from castgraph.cypher.server import state
from castgraph.cypher.write.writer import write_corpus

COMMIT = b"\x00\x02\xb0\x12\x00\x00"


class Relay:
    """Cuts the connection that sends `trigger`, before the server gets it or once the server has answered."""

    def __init__(self, port):
        self.port, self.listener = port, socket.create_server(("127.0.0.1", 0))
        self.uri = f"bolt://127.0.0.1:{self.listener.getsockname()[1]}"
        self.trigger, self.delivers, self.skip, self.cuts = None, False, 0, 0
        threading.Thread(target=self.accept, daemon=True).start()

    def accept(self):
        with suppress(OSError):
            while True:
                threading.Thread(target=self.pass_on, args=[self.listener.accept()[0]], daemon=True).start()

    def pass_on(self, client):
        with suppress(OSError), client, socket.create_connection(("127.0.0.1", self.port)) as server:
            while data := (source := select.select([client, server], [], [])[0][0]).recv(65536):
                if source is client and self.trigger and self.trigger in data:
                    self.skip -= 1
                    if self.skip < 0:
                        self.trigger, self.cuts = None, self.cuts + 1
                        if self.delivers:
                            server.sendall(data)
                            server.recv(65536)
                        return
                (server if source is client else client).sendall(data)


def reach(uri, local=False):
    return Database(uri, state.USERNAME, state.password(), "neo4j", local=local)


@pytest.fixture
def relay(server, monkeypatch):
    monkeypatch.setattr(database, "RETRY_SECONDS", (0, 0.1))
    relay = Relay(server.bolt_port)
    with relay.listener:
        yield relay


@pytest.fixture
def remote(relay):
    with reach(relay.uri) as db:
        db.read("RETURN 1")
        yield db


@pytest.fixture
def no_waiting(monkeypatch):
    monkeypatch.setattr(database, "RETRY_SECONDS", ("a wait would fail",))


@pytest.mark.parametrize("scheme", ["bolt", "neo4j"])
def test_a_failure_to_connect_names_its_cause_at_once(server, scheme, monkeypatch, no_waiting):
    def complaint(uri):
        with reach(uri) as db, pytest.raises(CastgraphError) as error:
            db.read("RETURN 1")
        assert "\n" not in str(error.value)
        return str(error.value)

    def unknown(*_, **__):
        raise socket.gaierror(code, "No such name")

    assert "TLS handshake" in complaint(f"{scheme}+s://127.0.0.1:{server.bolt_port}")
    assert "Bolt port" in complaint(f"{scheme}://127.0.0.1:{server.http_port}")
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        assert "refused" in complaint(f"{scheme}://127.0.0.1:{unused.getsockname()[1]}")
    monkeypatch.setattr(socket, "getaddrinfo", unknown)
    for code in (socket.EAI_NONAME, socket.EAI_SERVICE):  # noqa: B007
        assert "cannot be resolved (No such name)" in complaint(f"{scheme}://localhost:{server.bolt_port}")


def test_connections_by_routing_share_bookmarks(server, corpus, graph, contents, harbour):
    with reach(uri := f"neo4j://127.0.0.1:{server.bolt_port}") as first, reach(uri) as second:
        write_corpus(first, corpus, {}, graph.items())
        assert second._bookmarks and second._bookmarks.get_bookmarks()
        assert contents(second, corpus) == contents(second, harbour)


def test_a_read_is_tried_again(relay, remote):
    relay.trigger = b"RETURN 2"
    assert (remote.read("RETURN 2 AS n"), relay.cuts) == ([{"n": 2}], 1)


def test_the_local_server_is_not_waited_for(relay):
    with reach(relay.uri, local=True) as db, pytest.raises(CastgraphError, match="Run the command again"):
        db.read("RETURN 1")
        relay.trigger = b"RETURN 2"
        db.read("RETURN 2")


def test_a_statement_is_run_again_only_if_it_cannot_have_committed(relay, remote, corpus):
    create = "CREATE (:Tally {of: $corpus})"
    relay.trigger, relay.delivers = b"Tally", True
    remote.write(create, corpus=corpus)
    for write, relay.trigger in ((remote.write, COMMIT), (remote.write_once, b"Tally")):
        with pytest.raises(CastgraphError, match="may or may not"):
            write(create, corpus=corpus)
    (row,) = remote.read("MATCH (n:Tally {of: $corpus}) RETURN count(*) AS n", corpus=corpus)
    assert relay.cuts == 3 and row["n"] in (2, 3)


@pytest.mark.parametrize(
    ("trigger", "skip"),
    [(b"CastgraphNextVerb {", 0), (b"`TIED_TO`", 0), *((COMMIT, n) for n in (1, 5, 6, 7, 8))],
)
def test_a_write_starts_afresh(relay, remote, db, corpus, graph, contents, harbour, trigger, skip):
    relay.trigger, relay.skip, relay.delivers = trigger, skip, True
    write_corpus(remote, corpus, {}, iter(graph.items()))
    assert relay.cuts == 1
    assert contents(db, corpus) == contents(db, harbour)
