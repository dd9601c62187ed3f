"""Progress and notices, on standard error."""

import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Control characters would drive the terminal, and direction overrides would reorder the line.
UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def printable(text: str) -> str:
    return text if text.isprintable() else UNPRINTABLE.sub("\ufffd", text)


def say(message: str) -> None:
    print(printable(message), file=sys.stderr, flush=True)


@contextmanager
def progress(label: str, total: float | None = None) -> Iterator[Callable[[float], None]]:
    """Show a bar with the time left, and yield the function that advances it."""
    if not sys.stderr.isatty():
        say(f"{label}...")
        yield lambda _: None
        return
    from rich import progress as bars
    from rich.console import Console

    label_column = bars.TextColumn("{task.description}", markup=False)
    columns = (label_column, bars.BarColumn(), bars.TaskProgressColumn(), bars.TimeRemainingColumn())
    with bars.Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task(label, total=total)
        yield lambda amount: bar.advance(task, amount)
