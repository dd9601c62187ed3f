"""Time each shipped query, warm, and the lookup commands as whole processes.

uv run python benchmarks/queries.py [CORPUS]     a loaded corpus; by default the last
uv run python benchmarks/queries.py --synthetic  a made-up graph, whose writing is timed too
"""

import argparse
import statistics
import subprocess
import sysconfig
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from castgraph.cypher.corpora import find_corpus
from castgraph.cypher.database import Database, connect
from castgraph.cypher.library import ask, query_names, shipped
from castgraph.cypher.read.names import find_entity
from castgraph.cypher.standalone import standalone
from castgraph.cypher.write.writer import write_corpus
from castgraph.loader.operations.drop import drop
from synthetic import synthetic_graph

SYNTHETIC = "synthetic benchmark"


def report(label: str, work: Callable[[], object], warm_ups: int = 0, runs: int = 1) -> None:
    seconds = []
    for _ in range(warm_ups + runs):
        start = time.perf_counter()
        work()
        seconds.append(time.perf_counter() - start)
    print(f"{label:24}{1000 * statistics.median(seconds[warm_ups:]):9.1f} ms", flush=True)


def time_reading(db: Database, corpus: str) -> None:
    """The arguments are the leading characters and place, which have the most edges."""
    who, other = ask(db, "cast", corpus, limit=2)
    arguments = {
        "who": who["id"],
        "other": other["id"],
        "key": who["name"],
        "entity": find_entity(db, corpus, who["id"])["id"],
        "place": ask(db, "cast", corpus, label="Place", limit=1)[0]["id"],
    }
    for name in query_names():
        given = {key: value for key, value in arguments.items() if key in shipped(name).parameters}
        report(name, partial(ask, db, name, corpus, **given), warm_ups=5, runs=15)
    for name in ("ties", "community"):
        query = shipped(name)
        given = query.defaults | dict.fromkeys(query.names, who["name"])
        pasted = partial(db.read, standalone(query), corpus=corpus, **given)
        report(f"{name}, the file", pasted, warm_ups=5, runs=15)
    program = Path(sysconfig.get_path("scripts")) / "castgraph"
    at = ["--corpus", corpus]
    for command in (["--help"], ["cast", *at], ["aliases", who["name"], *at], ["profile", who["name"], *at]):
        whole = partial(subprocess.run, [program, *command], capture_output=True, check=True)
        report(f"castgraph {command[0]}", whole, warm_ups=1, runs=7)


def time_writing(db: Database, scale: float) -> None:
    graph = synthetic_graph(scale)
    print(f"{sum(map(len, graph.values())):,} nodes and relationships")
    report("whole write", lambda: write_corpus(db, SYNTHETIC, {}, graph.items()))
    for kind, column in (("TIED_TO", "weight"), ("DOES", "count")):
        graph[kind].loc[:200, column] = 99
    report("400 rows changed", lambda: write_corpus(db, SYNTHETIC, {}, graph.items()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", nargs="?")
    parser.add_argument("--synthetic", type=float, nargs="?", const=1, metavar="SCALE")
    options = parser.parse_args()
    with connect() as db:
        if options.synthetic:
            time_writing(db, options.synthetic)
            time_reading(db, SYNTHETIC)
            report("drop", lambda: drop(SYNTHETIC))
        else:
            time_reading(db, find_corpus(db, options.corpus)["corpus"])


if __name__ == "__main__":
    main()
