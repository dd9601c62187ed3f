"""Start a process that outlives this command and its Ctrl-C, and ask it to end."""

import subprocess
import sys
from typing import Any

import psutil

if sys.platform == "win32":
    from ...common import windows


def start_detached(command: list[str], **options: Any) -> subprocess.Popen:
    if sys.platform == "win32":
        return windows.start_detached(command, **options)
    return subprocess.Popen(command, start_new_session=True, **options)


def ask_to_end(process: psutil.Process) -> None:
    # On Windows, `terminate` kills, and Neo4j would have to recover at its next start.
    if not (sys.platform == "win32" and windows.send_ctrl_c(process.pid)):
        process.terminate()
