"""Tasks whose results are stored tables, so that none is done twice."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any

from .store import Store
from .workers import Workers, do_task, wait_for


class Steps:
    """Run by the workers if there are any, and else at once."""

    def __init__(self, store: Store, workers: Workers | None = None) -> None:
        self.store, self.workers = store, workers
        self.running: list[Future] = []

    def start(self, kinds: tuple[type, ...], key: str, task: Callable, *arguments: Any) -> None:
        """The task returns a table of each kind."""
        if not all(self.store.has(kind, key) for kind in kinds):
            self.run(_run_and_store, self.store, key, task, *arguments)

    def run(self, task: Callable, *arguments: Any) -> None:
        """The task stores its own tables."""
        if self.workers:
            self.running.append(self.workers.submit(task, *arguments))
        else:
            do_task(task, *arguments)

    def finish(self, label: str) -> None:
        wait_for(self.running, label)
        self.running = []


def _run_and_store(store: Store, key: str, task: Callable, *arguments: Any) -> None:
    made = task(*arguments)
    for table in made if isinstance(made, tuple) else [made]:
        store.put(key, table)
