"""Time and memory of whole processes."""

import contextlib
import json
import os
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

import psutil

CASTGRAPH = Path(sys.executable).with_name("castgraph")


class Cost(NamedTuple):
    seconds: float
    # The peak of the resident memory of the process and its workers together.
    gigabytes: float
    # Each line of standard error, and when it came.
    said: list[tuple[float, str]]


def measure(*command: object) -> Cost:
    started, peak, said = time.perf_counter(), 0, []
    process = subprocess.Popen(
        list(map(str, command)), stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    )

    def listen() -> None:
        said.extend((time.perf_counter() - started, line.rstrip()) for line in process.stderr or ())
        process.wait()

    (listener := threading.Thread(target=listen)).start()
    while listener.is_alive():
        with contextlib.suppress(psutil.Error):
            parent = psutil.Process(process.pid)
            peak = max(peak, sum(p.memory_info().rss for p in [parent, *parent.children(True)]))
        listener.join(0.5)
    if process.returncode:
        sys.exit("\n".join(line for _, line in said))
    return Cost(time.perf_counter() - started, peak / 1e9, said)


def castgraph(*arguments: object) -> Cost:
    return measure(CASTGRAPH, *arguments)


def leading_ids() -> list[str]:
    """Not by `cast`, whose first run is to be timed."""
    cypher = "MATCH (c:Character {corpus: $corpus}) RETURN c.id AS id ORDER BY c.mentions DESC, id LIMIT 20"
    listed = subprocess.run([CASTGRAPH, "query", cypher, "--format", "json"], capture_output=True, check=True)
    return [row["id"] for row in json.loads(listed.stdout)]


@contextlib.contextmanager
def fresh_home() -> Iterator[Path]:
    """An empty home whose server is up, and has loaded the examples."""
    with tempfile.TemporaryDirectory() as folder:
        os.environ["CASTGRAPH_HOME"] = str(Path(folder) / "home")
        os.environ.pop("NEO4J_URI", None)
        try:
            castgraph("db", "start")
            castgraph("load", Path(__file__).parents[1] / "examples")
            yield Path(folder)
        finally:
            castgraph("db", "stop")
