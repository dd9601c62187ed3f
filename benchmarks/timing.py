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


def measure(*command: object) -> Cost:
    started, peak = time.perf_counter(), 0
    with tempfile.TemporaryFile() as said:
        process = subprocess.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=said)
        waiting = threading.Thread(target=process.wait)
        waiting.start()
        while waiting.is_alive():
            with contextlib.suppress(psutil.Error):
                parent = psutil.Process(process.pid)
                peak = max(peak, sum(p.memory_info().rss for p in [parent, *parent.children(True)]))
            waiting.join(0.5)
        seconds = time.perf_counter() - started
        if process.returncode:
            said.seek(0)
            sys.exit(said.read().decode())
    return Cost(seconds, peak / 1e9)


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
