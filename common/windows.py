"""What Windows does in its own way: consoles instead of signals, and code pages. See docs/install.md."""

import ctypes
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32")
_CTRL_C_EVENT = 0
_LONGEST_PATH = 32_768


def short_path(path: Path) -> Path:
    """The ASCII (8.3) name of an existing path, if its disk keeps such names."""
    name = ctypes.create_unicode_buffer(_LONGEST_PATH)
    return Path(name.value) if _kernel.GetShortPathNameW(str(path), name, len(name)) else path


@contextmanager
def ctrl_c_ignored() -> Iterator[None]:
    """Processes started meanwhile inherit this."""
    _kernel.SetConsoleCtrlHandler(None, True)
    try:
        yield
    finally:
        _kernel.SetConsoleCtrlHandler(None, False)


def start_detached(command: list[str], **options: Any) -> subprocess.Popen:
    """In a hidden console of its own, and outside the job that some terminals kill when a command ends.

    A new process group, or no console at all, would put the process beyond `send_ctrl_c`.
    """
    hidden = subprocess.CREATE_NO_WINDOW
    try:
        return subprocess.Popen(
            command, creationflags=hidden | subprocess.CREATE_BREAKAWAY_FROM_JOB, **options
        )
    except PermissionError:  # the job lets nothing leave
        return subprocess.Popen(command, creationflags=hidden, **options)


def send_ctrl_c(pid: int) -> bool:
    """Only a process in the same console can, so this file is run as one. Tells whether it was sent."""
    command = [sys.executable, "-I", __file__, str(pid)]
    done = subprocess.run(command, capture_output=True, creationflags=subprocess.CREATE_NO_WINDOW)
    return done.returncode == 0


def _press_ctrl_c(pid: int) -> bool:
    _kernel.FreeConsole()
    # Every process in the console gets it, so there must be none but that one and this.
    if not _kernel.AttachConsole(pid) or _kernel.GetConsoleProcessList((ctypes.c_ulong * 2)(), 2) != 2:
        return False
    _kernel.SetConsoleCtrlHandler(None, True)
    return bool(_kernel.GenerateConsoleCtrlEvent(_CTRL_C_EVENT, 0))


if __name__ == "__main__":
    sys.exit(0 if _press_ctrl_c(int(sys.argv[1])) else 1)
