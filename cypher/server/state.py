"""Whether the local server runs, and where. Every command asks, so this module imports little."""

import json
from pathlib import Path
from typing import NamedTuple

import psutil

from ...common.errors import CastgraphError
from ...common.files import write_atomically
from ...common.home import home

HOST = "127.0.0.1"
USERNAME = "neo4j"


class Server(NamedTuple):
    pid: int
    bolt_port: int
    http_port: int
    ready: bool

    @property
    def uri(self) -> str:
        return f"bolt://{HOST}:{self.bolt_port}"

    @property
    def site(self) -> str:
        return f"http://{HOST}:{self.http_port}"


def server_folder() -> Path:
    return home() / "neo4j"


def password_file() -> Path:
    return server_folder() / "password"


def password() -> str:
    try:
        return password_file().read_text(encoding="utf-8").strip()
    except FileNotFoundError:
        raise CastgraphError(
            f"{password_file()} is gone. Run `castgraph db stop`: the next start sets a new password."
        ) from None


def log_file() -> Path:
    return server_folder() / "console.log"


def arguments_file() -> Path:
    return server_folder() / "server.args"


def last_server() -> Server | None:
    """The one last started, which may have stopped."""
    try:
        return Server(**json.loads((server_folder() / "server.json").read_bytes()))
    except (FileNotFoundError, ValueError):
        return None


def running_server() -> Server | None:
    if (server := last_server()) is None:
        return None
    try:
        # After a reboot the pid may be someone else's, so the command line must name this home.
        # It may do so by a short name, on Windows.
        named = [Path(word[1:]).resolve() for word in psutil.Process(server.pid).cmdline() if word[:1] == "@"]
        return server if arguments_file().resolve() in named else None
    except (FileNotFoundError, ValueError, psutil.Error):
        return None


def record(server: Server) -> None:
    write_atomically(server_folder() / "server.json", json.dumps(server._asdict()).encode())
