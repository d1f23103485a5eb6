"""How many processor cores, and how much memory, this process may really use.

A container, a batch scheduler or systemd may each set a limit, at any level of either version of
cgroups.
"""

import math
import os
import sys
from pathlib import Path

_OWN_CGROUPS = Path("/proc/self/cgroup")
_CGROUP_ROOT = Path("/sys/fs/cgroup")
_UNLIMITED = ("max", "-1")


def usable_cores() -> int:
    """Threads past a container's CPU limit are throttled, which is worse than not having them."""
    cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
    quotas = _limits("", "cpu.max") + _limits("cpu", "cpu.cfs_quota_us", "cpu.cfs_period_us")
    return min([cores, *(math.ceil(quota / period) for quota, period in quotas)])


def usable_memory_bytes() -> int:
    limits = _limits("", "memory.max") + _limits("memory", "memory.limit_in_bytes")
    installed = os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES")
    return min([installed, *(limit for [limit] in limits)])


def _limits(controller: str, *names: str) -> list[list[int]]:
    """The numbers in these files, for each cgroup above this process that sets them."""
    lines = _OWN_CGROUPS.read_text().splitlines() if _OWN_CGROUPS.exists() else []
    own = [Path(line.split(":", 2)[2]) for line in lines]
    groups = {group for path in own for group in (path, *path.parents)}
    folders = [_CGROUP_ROOT / controller / group.relative_to("/") for group in groups]
    found = [
        [word for name in names for word in (folder / name).read_text().split()]
        for folder in folders
        if (folder / names[0]).exists()
    ]
    return [list(map(int, words)) for words in found if words[0] not in _UNLIMITED]
