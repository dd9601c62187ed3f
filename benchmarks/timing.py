"""Time and memory of whole processes."""

import contextlib
import os
import subprocess
import sys
import tempfile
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
        process = psutil.Popen(list(map(str, command)), stdout=subprocess.DEVNULL, stderr=said)
        while True:
            try:
                status = process.wait(0.25)
                break
            except psutil.TimeoutExpired:
                with contextlib.suppress(psutil.Error):
                    peak = max(peak, sum(p.memory_info().rss for p in [process, *process.children(True)]))
        seconds = time.perf_counter() - started
        if status:
            said.seek(0)
            sys.exit(said.read().decode())
    return Cost(seconds, peak / 1e9)


def castgraph(*arguments: object) -> Cost:
    return measure(CASTGRAPH, *arguments)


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
