"""Ctrl-C: a command ends soon and in silence, and a process is never left half started."""

import os
import signal
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NoReturn

INTERRUPTED = 130
# For tidying up. Whatever is stored survives a kill, so a thread that is still at work is not waited for.
GRACE_SECONDS = 3

_not_now = threading.RLock()


@contextmanager
def quiet_interrupts() -> Iterator[None]:
    """For a whole program. A library may turn KeyboardInterrupt into another error, or swallow it."""
    if signal.getsignal(signal.SIGINT) == signal.SIG_IGN:  # a shell's background job
        yield
        return
    # loky's tracker removes the semaphores of a program that ends abruptly, and need not say so.
    sys.warnoptions.append("ignore:resource_tracker")
    signal.signal(signal.SIGINT, _interrupt)
    try:
        yield
    finally:
        if signal.getsignal(signal.SIGINT) == _already_ending:
            sys.exit(INTERRUPTED)
        signal.signal(signal.SIGINT, signal.SIG_DFL)


@contextmanager
def uninterrupted() -> Iterator[None]:
    """Ctrl-C takes effect only after this short block."""
    with _not_now:
        if threading.current_thread() is not threading.main_thread() or not signal.getsignal(signal.SIGINT):
            yield
            return
        pressed = []
        handler = signal.signal(signal.SIGINT, lambda *_: pressed.append(True))
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, handler)
            if pressed:
                signal.raise_signal(signal.SIGINT)


@contextmanager
def shielded_children() -> Iterator[None]:
    """Processes started in this block are deaf to Ctrl-C from their first instruction."""
    with uninterrupted():
        if sys.platform == "win32":
            from .windows import ctrl_c_ignored

            with ctrl_c_ignored():
                yield
        else:
            mask = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
            try:
                yield
            finally:
                signal.pthread_sigmask(signal.SIG_SETMASK, mask)


def _interrupt(*_: object) -> NoReturn:
    signal.signal(signal.SIGINT, _already_ending)
    sys.excepthook = sys.unraisablehook = threading.excepthook = _already_ending
    threading.Thread(target=_end_after_grace, daemon=True).start()
    raise KeyboardInterrupt


def _already_ending(*_: object) -> None:
    pass


def _end_after_grace() -> None:
    import logging

    logging.disable()
    time.sleep(GRACE_SECONDS)
    with _not_now:
        try:
            if console := sys.modules.get("rich.console"):  # a progress bar hides the cursor
                console.Console(file=sys.__stderr__).show_cursor()
        finally:
            os._exit(INTERRUPTED)
