"""Real worker processes, and each way in which one can fail."""

import asyncio
import os
import signal
import sys
import time

import psutil
import pytest

from bot.jobs import JobFailed, Priority, child, pool, requesting
from bot.serve import open_service
from bot.tables import Refusal
from tests.process.club import is_alive, until

KEPT = []


async def pid(_context):
    return os.getpid()


async def fails(_context, how, tries, times):
    """It fails so many times, and counts its tries in a file."""
    with tries.open("a") as file:
        file.write(f"{os.getpid()}\n")
    if len(tries.read_text().split()) <= times:
        if how == "dies":
            os.kill(os.getpid(), signal.SIGKILL)
        elif how == "hangs":
            time.sleep(600)  # noqa: ASYNC251
        elif how == "wants all memory":
            KEPT.append(bytearray(child.MOST_MEMORY))
        else:
            raise ValueError("TOP" + "SECRET")
    return "done"


async def swells(_context):
    KEPT.append(b"x" * child.SWOLLEN)
    return os.getpid()


async def waits_for(_context, file):
    while not file.exists():
        time.sleep(0.01)  # noqa: ASYNC251


async def refuses(_context):
    raise Refusal("Not now.")


async def writes(context):
    await context.store.timers.beat(1)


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
        monkeypatch.setattr(pool, "HUNG_AFTER", 3)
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


async def test_a_refusal_arrives_as_it_was_raised(jobs):
    with pytest.raises(Refusal, match=r"^Not now\.$"):
        await jobs.run(refuses)


async def test_a_job_cannot_write(jobs):
    with pytest.raises(JobFailed, match="readonly"):
        await jobs.run(writes)


@pytest.mark.parametrize("priority", [Priority.ANSWER, Priority.SEARCH])
async def test_even_with_one_worker_a_long_job_holds_nobody_up(jobs, tmp_path, priority):
    with requesting(priority=priority, user=1):
        long = asyncio.create_task(jobs.run(waits_for, tmp_path / "go"))
    await until(lambda: jobs.load().running)
    with requesting(priority=Priority.ANSWER, user=2):
        await jobs.run(pid)
    assert (long.done(), jobs.load().processes) == (False, 2)
    (tmp_path / "go").touch()
    await long
