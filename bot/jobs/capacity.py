"""The workers that this machine has room for, within the limits of any container or service."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil

MB = 2**20
BOT_MEMORY, WORKER_MEMORY = 350 * MB, 160 * MB  # the second includes a worker's share of the searches
LEAST_CACHE, MOST_CACHE = 32 * MB, 160 * MB  # WORKER_MEMORY allows for the first
MOST_BY_DEFAULT = 4  # which is well past what Discord's rate limit can keep busy


def default_workers(root: Path = Path("/")) -> int:
    """One for each core, as far as the memory allows. `root` is where /proc and /sys are."""
    cores, memory = _cores_and_memory(root)
    return max(1, min(cores, (memory - BOT_MEMORY) // WORKER_MEMORY, MOST_BY_DEFAULT))


def drawing_cache(workers: int, root: Path = Path("/")) -> int:
    """The bytes of drawn pieces that each worker may keep. Together they take half the spare memory."""
    spare = _cores_and_memory(root)[1] - BOT_MEMORY - workers * WORKER_MEMORY
    return min(LEAST_CACHE + max(0, spare) // workers // 2, MOST_CACHE)


def _cores_and_memory(root: Path) -> tuple[int, int]:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    memory = psutil.virtual_memory().total
    for group in _control_groups(root):
        # Version 2 of control groups, and then version 1. With no limit a file says "max" or -1.
        for names in ["cpu.max"], ["cpu.cfs_quota_us", "cpu.cfs_period_us"]:
            if len(share := _numbers(group, names)) == 2:
                cores = min(cores, round(share[0] / share[1]))
        memory = min([memory, *_numbers(group, ["memory.max", "memory.high", "memory.limit_in_bytes"])])
    return cores, memory


def _control_groups(root: Path) -> Iterator[Path]:
    """The folders of this process's control groups, and of those that contain them."""
    with suppress(OSError):  # only Linux has them
        for line in (root / "proc/self/cgroup").read_text(encoding="utf-8").splitlines():
            _number, controllers, path = line.split(":", 2)
            own = Path(path.lstrip("/"))
            for group in own, *own.parents:
                yield root / "sys/fs/cgroup" / controllers / group


def _numbers(group: Path, names: list[str]) -> list[int]:
    words = []
    for name in names:
        with suppress(OSError):
            words += (group / name).read_text(encoding="utf-8").split()
    return [int(word) for word in words if word.isdecimal()]
