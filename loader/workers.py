"""The processes that do the heavy work."""

import os
import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import BrokenExecutor, Future
from typing import Any, Self

from ..cypher.errors import CastgraphError
from ..cypher.progress import progress

_ONE_THREAD = dict.fromkeys(
    ["OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"], "1"
)
# Without these, glibc hands every large array back to the system and pays to fault it in again.
_KEEP_MEMORY = {"MALLOC_TRIM_THRESHOLD_": str(2**28), "MALLOC_MMAP_THRESHOLD_": str(2**25)}


# loky would take a worker's model for a leak, and restart it.
_NO_RESTARTS = {"LOKY_MAX_MEMORY_LEAK_SIZE": str(2**50)}


class Workers:
    """Started only when first given a task, and gone when the block ends, however it ends."""

    def __init__(self, count: int | None = None) -> None:
        from loky import cpu_count

        if count is not None and count < 1:
            raise CastgraphError(f"The number of workers must be 1 or more, not {count}.")
        self.count = count or cpu_count()
        self._pool: Any = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type | None, error: BaseException | None, trace: object) -> None:
        self.stop()
        if isinstance(error, BrokenExecutor):
            raise CastgraphError(
                "A worker was killed, perhaps for lack of memory. Run the command again: "
                "a load keeps the files that it finished, and needs less with fewer --workers."
            ) from None

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(kill_workers=True)
            self._pool = None

    def submit(self, task: Callable, *arguments: Any) -> Future:
        if not self._pool:
            from loky import ProcessPoolExecutor

            self._pool = ProcessPoolExecutor(
                self.count,
                initializer=_serve,
                initargs=(os.getpid(),),
                env=_ONE_THREAD | _KEEP_MEMORY | _NO_RESTARTS,
            )
        return self._pool.submit(task, *arguments)


def in_order(futures: Iterable[Future], ahead: int) -> Iterator[Any]:
    """Results in the tasks' order, with only so many submitted ahead, which bounds the memory."""
    waiting: deque[Future] = deque()
    for future in futures:
        waiting.append(future)
        if len(waiting) > ahead:
            yield waiting.popleft().result()
    while waiting:
        yield waiting.popleft().result()


def wait_for(futures: list[Future], label: str) -> None:
    if futures:
        with progress(label, len(futures)) as advance:
            for future in futures:
                future.result()
                advance(1)


def _serve(loader: int) -> None:
    """Leave Ctrl-C to the loader, and never outlive it."""
    import gc

    def watch() -> None:
        while os.getppid() == loader:
            time.sleep(0.5)
        os._exit(1)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
    # The tasks make millions of objects and hardly a cycle.
    gc.set_threshold(200_000, 50, 100)
