"""Real worker processes, and each way in which one can fail."""

import asyncio
import os
import signal
import sys

import psutil
import pytest

from bot.jobs import JobFailed, Priority, lane, requesting
from bot.serve import open_service
from bot.tables import Refusal
from tests.bot.jobs.sample_jobs import fails, pid, refuses, swells, waits_for, writes
from tests.process.club import is_alive, until


@pytest.fixture
async def jobs(tmp_path):
    async with open_service(tmp_path / "games.db", 1, {}) as service:
        yield service.jobs
        last = psutil.Process(await service.jobs.run(pid))
    assert not is_alive(last)


ONLY_LINUX = pytest.mark.skipif(sys.platform != "linux", reason="needs Linux's limits and forking")


@pytest.mark.parametrize(
    "how", ["dies", "hangs", "raises", pytest.param("wants all memory", marks=ONLY_LINUX)]
)
async def test_a_failure_costs_one_retry_and_a_second_only_its_own_job(jobs, tmp_path, monkeypatch, how):
    await jobs.run(fails, how, tmp_path / "never", 0)
    if how == "hangs":
        monkeypatch.setattr(jobs._quick, "_seconds", 3)
    assert await jobs.run(fails, how, tmp_path / "once", 1) == "done"
    with pytest.raises(JobFailed) as failure:
        await jobs.run(fails, how, tmp_path / "always", 99)
    tried_by = [int(each) for each in (tmp_path / "always").read_text().split()]
    assert (len(tried_by), "TOPSECRET" in str(failure.value)) == (2, False)
    if how != "raises":
        await until(lambda: not any(map(psutil.pid_exists, tried_by)))


async def test_a_worker_that_has_swollen_gives_its_answer_and_is_replaced(jobs):
    first = await jobs.run(pid)
    assert await jobs.run(swells) == first != await jobs.run(pid)
    await until(lambda: not psutil.pid_exists(first))


@ONLY_LINUX
async def test_the_process_that_starts_workers_can_be_killed_too(jobs):
    worker = psutil.Process(await jobs.run(pid))
    worker.parent().kill()
    await until(lambda: not is_alive(worker))
    assert await jobs.run(pid) != worker.pid


async def test_a_job_outlives_the_death_of_every_worker(tmp_path):
    async with open_service(tmp_path / "games.db", 3, {}) as service:
        pids = await asyncio.gather(*(service.jobs.run(pid) for _ in range(3)))
        for each in pids:
            os.kill(each, signal.SIGKILL)
        assert await service.jobs.run(pid) not in pids


@ONLY_LINUX
async def test_an_idle_worker_that_has_frozen_counts_as_hung(jobs, monkeypatch):
    frozen = await jobs.run(pid)
    os.kill(frozen, signal.SIGSTOP)
    monkeypatch.setattr(jobs._quick, "_seconds", 3)
    async with asyncio.timeout(lane.TO_START / 2):
        assert await jobs.run(pid) != frozen
    await until(lambda: not psutil.pid_exists(frozen))


async def test_a_refusal_arrives_as_it_was_raised(jobs):
    with pytest.raises(Refusal, match=r"^Not now\.$"):
        await jobs.run(refuses)


async def test_a_job_cannot_write(jobs):
    with pytest.raises(JobFailed, match="readonly"):
        await jobs.run(writes)


@pytest.mark.parametrize(
    ("priority", "other"),
    [(Priority.ANSWER,) * 2, (Priority.SEARCH, Priority.ANSWER), (Priority.CHORE, Priority.HINT)],
)
async def test_even_with_one_worker_a_long_job_holds_nobody_up(jobs, tmp_path, priority, other):
    with requesting(priority=priority, user=1):
        long = asyncio.create_task(jobs.run(waits_for, tmp_path / "go"))
    await until(lambda: jobs.load().running)
    with requesting(priority=other, user=2):
        await jobs.run(pid)
    assert not long.done()
    (tmp_path / "go").touch()
    await long
