from types import SimpleNamespace

import pytest

from bot.jobs.capacity import MB, default_workers, drawing_cache

SERVICE = "0::/system.slice/longtable.service"
OLD = "4:memory:/docker/a\n3:cpu,cpuacct:/docker/a"


@pytest.mark.parametrize(
    ("cores", "megabytes", "groups", "limits", "workers"),
    [
        (1, 512, None, {}, 1),
        (2, 1024, None, {}, 2),
        (8, 512, None, {}, 1),
        (8, 256, None, {}, 1),
        (64, 65536, None, {}, 4),
        (64, 65536, "0::/", {"cpu.max": "max 100000", "memory.max": "max"}, 4),
        (64, 65536, "0::/", {"cpu.max": "200000 100000"}, 2),
        (64, 65536, "0::/", {"cpu.max": "25000 100000"}, 1),
        (64, 65536, "0::/", {"memory.max": 512 * MB}, 1),
        (64, 65536, SERVICE, {"system.slice/longtable.service/memory.high": 700 * MB}, 2),
        (64, 65536, SERVICE, {"system.slice/cpu.max": "300000 100000"}, 3),
        (64, 65536, OLD, {"memory/memory.limit_in_bytes": 512 * MB}, 1),
        (64, 65536, OLD, {"cpu,cpuacct/cpu.cfs_quota_us": 200, "cpu,cpuacct/cpu.cfs_period_us": 100}, 2),
        (64, 65536, OLD, {"cpu,cpuacct/cpu.cfs_quota_us": -1, "cpu,cpuacct/cpu.cfs_period_us": 100}, 4),
    ],
)
def test_the_default_fits_the_machine(tmp_path, monkeypatch, cores, megabytes, groups, limits, workers):
    monkeypatch.setattr("os.sched_getaffinity", lambda _pid: range(cores), raising=False)
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=megabytes * MB))
    files = {f"sys/fs/cgroup/{name}": text for name, text in limits.items()}
    for name, text in (files | ({"proc/self/cgroup": groups} if groups else {})).items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(f"{text}\n")
    assert default_workers(tmp_path) == workers


@pytest.mark.parametrize(
    ("megabytes", "workers", "cache"),
    [(256, 1, 32), (512, 1, 33), (512, 4, 32), (1024, 2, 120), (65536, 4, 160)],
)
def test_the_drawing_cache_grows_only_into_spare_memory(tmp_path, monkeypatch, megabytes, workers, cache):
    monkeypatch.setattr("psutil.virtual_memory", lambda: SimpleNamespace(total=megabytes * MB))
    assert drawing_cache(workers, tmp_path) // MB == cache
