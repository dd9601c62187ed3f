"""How much memory is free, within the limits of a container or a batch job."""

from collections.abc import Iterator
from pathlib import Path

import psutil

_OWN_GROUPS = Path("/proc/self/cgroup")
_GROUPS = Path("/sys/fs/cgroup")
# By controller (cgroups 2 name none): the limit's file, and the count of what the kernel cannot drop.
_FILES = {"": ("memory.max", "anon"), "memory": ("memory.limit_in_bytes", "total_rss")}


def free_memory() -> int:
    return min([psutil.virtual_memory().available, *_left_in_groups()])


def _left_in_groups() -> Iterator[int]:
    """psutil sees the whole machine. Linux may limit our control group, or any that holds it."""
    for line in _OWN_GROUPS.read_bytes().splitlines() if _OWN_GROUPS.exists() else []:
        _, controller, path = line.decode(errors="surrogateescape").split(":", 2)
        if controller not in _FILES:
            continue
        limit_file, held = _FILES[controller]
        own = Path(path.lstrip("/"))
        for group in (own, *own.parents):
            folder = _GROUPS / controller / group
            try:
                counts = dict(map(str.split, (folder / "memory.stat").read_text().splitlines()))
                yield int((folder / limit_file).read_text()) - int(counts.get(held, 0))
            except (OSError, ValueError):  # hidden from a container, or "max"
                continue
