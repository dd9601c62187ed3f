"""A real Dask scheduler and two worker processes, on loopback."""

import json
import shutil
import subprocess
import sys
import time
import uuid
from concurrent.futures import ThreadPoolExecutor

import castgraph
import pytest
from castgraph.loader.parsing.models import locate


@pytest.fixture
def cluster(tmp_path):
    def dask(*arguments):
        command = [sys.executable, "-m", "dask", *arguments, "--scheduler-file", tmp_path / "scheduler.json"]
        local = ["--host", "127.0.0.1", "--no-dashboard", "--dashboard-address", "127.0.0.1:0"]
        return subprocess.Popen([*command, *local], cwd=tmp_path, stderr=subprocess.DEVNULL)

    processes = [dask("scheduler", "--port", "0")]
    processes += [dask("worker", "--nthreads", "1", "--no-nanny") for _ in range(2)]
    try:
        from distributed import Client

        with Client(scheduler_file=str(tmp_path / "scheduler.json"), timeout=120) as client:
            client.wait_for_workers(2, timeout=120)
        yield json.loads((tmp_path / "scheduler.json").read_text())["address"], processes[1:]
    finally:
        for process in processes:
            process.kill()
            process.wait()


def test_the_result_equals_the_local_one_though_a_worker_is_killed(
    server, books, home, cluster, exported, tmp_path
):
    address, workers = cluster
    for number in range(6):
        (books / f"more-{number}.txt").write_text(
            f"Septimus Crake sold {uuid.uuid4().int} of the eels to Hugh Ashby.\n\n" * 2500
        )
    # A model in a folder has to travel to the workers, and its parses are stored apart from the local ones.
    model = shutil.copytree(locate("en_core_web_sm"), tmp_path / "model")
    known = len(list(home.glob("tables/tokens/*/*")))
    with ThreadPoolExecutor(1) as thread:
        loading = thread.submit(castgraph.load, books, corpus="remote", model=model, scheduler=address)
        while len(list(home.glob("tables/tokens/*/*"))) < known + 4 and not loading.done():
            time.sleep(0.02)
        workers[0].kill()
        assert loading.result(timeout=300).documents == 9
    castgraph.load(books, corpus="local")
    assert exported("remote") == exported("local")
