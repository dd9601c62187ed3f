"""Start and stop the local server."""

import secrets
import shutil
import socket
import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil
from filelock import FileLock

from ...common.errors import CastgraphError
from ...common.files import replacing
from ...common.home import make_private
from ...common.interrupts import uninterrupted
from ...common.progress import say
from .jars import server_jars
from .java import java_command, java_environment, java_path, write_private
from .processes import ask_to_end, start_detached
from .settings import configuration
from .site import write_browser_jar
from .state import (
    HOST,
    Server,
    arguments_file,
    last_server,
    log_file,
    password_file,
    record,
    running_server,
    server_folder,
)

USUAL_PORTS = (7687, 7474)
ANY_PORTS = (0, 0)
START_SECONDS = 300
STOP_SECONDS = 30


def start() -> Server:
    """The running server, started if need be. Commands that ask at once share one."""
    with _lock():
        server = running_server() or _launch(USUAL_PORTS)
        if not _comes_up(server):
            # Another program can take a port between our check and the server's use of it.
            port_was_taken = "already in use" in _log()
            if not (port_was_taken and _comes_up(server := _launch(ANY_PORTS))):
                raise CastgraphError(f"Neo4j did not start: {_last_complaint()} See {log_file()}.")
        record(server := server._replace(ready=True))
        return server


def stop() -> bool:
    """Stop the server, and tell whether it was running."""
    with _lock():
        server = running_server()
        if server is None:
            return False
        with suppress(psutil.NoSuchProcess):
            process = psutil.Process(server.pid)
            ask_to_end(process)
            if not _ends_in_time():
                # A server that cannot write never finishes stopping. Its log recovers what was committed.
                process.kill()
                if not _ends_in_time():
                    raise CastgraphError(f"Neo4j (process {server.pid}) does not stop. See {log_file()}.")
        return True


def _ends_in_time() -> bool:
    deadline = time.monotonic() + STOP_SECONDS
    while running_server() and time.monotonic() < deadline:
        time.sleep(0.05)
    return running_server() is None


def _lock() -> FileLock:
    make_private()
    return FileLock(server_folder() / "control.lock")


def _launch(preferred_ports: tuple[int, int]) -> Server:
    folder, jars = server_folder(), server_jars()
    browser = write_browser_jar(folder / "browser.jar")
    say("Starting Neo4j...")
    bolt_port, http_port = preferred_ports
    # Browser keeps its history and settings for one port, so a server that had to move stays where it went.
    moved_to = last_server() if http_port else None
    server = Server(
        0, _free_port(bolt_port), _free_port(http_port, moved_to.http_port if moved_to else 0), ready=False
    )
    (folder / "conf").mkdir(exist_ok=True)
    (folder / "conf" / "neo4j.conf").write_text(configuration(server), encoding="utf-8")
    if not password_file().exists():
        _set_password(jars)
    command = java_command(
        arguments_file(),
        [*jars, browser],
        "org.neo4j.server.CommunityEntryPoint",
        f"--home-dir={java_path(folder)}",
        f"--config-dir={java_path(folder / 'conf')}",
        "--console-mode",
    )
    # A server that ran unrecorded could not be stopped, and would lock the next one out.
    with log_file().open("wb") as log, uninterrupted():
        process = start_detached(
            command, cwd=folder, env=java_environment(), stdin=subprocess.DEVNULL, stdout=log, stderr=log
        )
        record(server := server._replace(pid=process.pid))
    return server


def _comes_up(server: Server) -> bool:
    deadline = time.monotonic() + START_SECONDS
    while not server.ready and " Started." not in _log():
        time.sleep(0.05)
        if running_server() is None:
            return False
        if time.monotonic() > deadline:
            raise CastgraphError(f"Neo4j is still starting after {START_SECONDS} s. See {log_file()}.")
    return True


def _log() -> str:
    return log_file().read_text(encoding="utf-8", errors="replace")


def _last_complaint() -> str:
    complaints = [line for line in _log().splitlines() if "ERROR" in line or line.startswith("Caused by")]
    return complaints[-1].rstrip(".") + "." if complaints else "its process ended."


def _free_port(*preferred: int) -> int:
    for port in preferred:
        with suppress(OSError), socket.create_server((HOST, port)) as probe:
            return probe.getsockname()[1]
    with socket.create_server((HOST, 0)) as probe:
        return probe.getsockname()[1]


def _set_password(jars: list[Path]) -> None:
    folder, password = server_folder(), secrets.token_hex(16)
    # Users live in the system database. Neo4j makes it anew, which also mends a lost password file.
    for part in ("databases", "transactions"):
        shutil.rmtree(folder / "data" / part / "system", ignore_errors=True)
    arguments = folder / "admin.args"
    command = java_command(
        arguments, jars, "org.neo4j.cli.AdminTool", "dbms", "set-initial-password", password
    )
    environment = java_environment() | {"NEO4J_HOME": str(folder), "NEO4J_CONF": str(folder / "conf")}
    done = subprocess.run(command, env=environment, capture_output=True, text=True, errors="replace")
    arguments.unlink()
    if done.returncode:
        cause = done.stderr.replace(password, "...").strip().partition("\n")[0]
        raise CastgraphError(f"Cannot set up Neo4j in {folder}: {cause}")
    with replacing(password_file()) as partial:
        write_private(partial, password)
