import asyncio

import pytest

from bot.jobs import Priority, fair_queue
from bot.jobs.fair_queue import FairQueue
from bot.jobs.requester import Requester


class Jobs:
    """Jobs that hold their place until they are told to end."""

    def __init__(self, queue):
        self.queue, self.begun, self.tasks = queue, [], {}

    async def add(self, name, priority=Priority.ANSWER, **whose):
        async def job():
            async with self.queue.turn(Requester(priority, **whose)):
                self.begun.append(name)
                await asyncio.Event().wait()

        self.tasks[name] = asyncio.create_task(job())
        await asyncio.sleep(0.001)

    async def end(self, name):
        self.tasks.pop(name).cancel()
        await asyncio.sleep(0.001)

    async def order(self):
        while self.tasks:
            await self.end(next(name for name in self.begun if name in self.tasks))
        return self.begun


async def test_people_come_first():
    jobs = Jobs(FairQueue(1))
    for priority in Priority.SEARCH, *reversed(Priority):
        await jobs.add(f"{priority.name} {len(jobs.tasks)}", priority)
    assert [name.split()[0] for name in await jobs.order()] == ["SEARCH", *(each.name for each in Priority)]


async def test_servers_take_turns_and_so_do_a_servers_users():
    jobs = Jobs(FairQueue(1))
    for name, server, user in [("a1", 1, 11), ("a2", 1, 11), ("a3", 1, 11), ("b", 1, 12), ("c", 2, 13)]:
        await jobs.add(name, server=server, user=user)
    assert await jobs.order() == ["a1", "c", "b", "a2", "a3"]


async def test_a_user_holds_one_place_at_most():
    jobs = Jobs(FairQueue(2))
    for name, user in ("a1", 1), ("a2", 1), ("b", 2):
        await jobs.add(name, user=user)
    assert jobs.begun == ["a1", "b"]
    assert await jobs.order() == ["a1", "b", "a2"]


async def test_a_server_of_slow_jobs_leaves_room_for_other_servers(monkeypatch):
    monkeypatch.setattr(fair_queue, "SLOW_AFTER", 0)
    jobs = Jobs(FairQueue(1, spares=2))
    for number in range(1, 6):
        await jobs.add(f"slow {number}", server=1, user=number, table=(number + 1) // 2)
    await jobs.add("other", server=2)
    assert jobs.begun == ["slow 1", "slow 3", "other"]
    await jobs.order()


async def test_one_tables_slow_jobs_leave_room_for_the_rest_of_its_server(monkeypatch):
    monkeypatch.setattr(fair_queue, "SLOW_AFTER", 0.05)
    jobs = Jobs(FairQueue(2, spares=2))
    await asyncio.gather(jobs.add("panel", server=1, table=1), jobs.add("board", server=1, table=1))
    await asyncio.sleep(0.1)
    await jobs.add("another of its own", server=1, table=1)
    await jobs.add("neighbour", server=1, table=2)
    assert jobs.begun == ["panel", "board", "neighbour"]
    await jobs.order()


@pytest.mark.parametrize(("starved_after", "second"), [(60, "answer"), (0, "board")])
async def test_a_board_that_has_waited_long_is_passed_by_nothing(monkeypatch, starved_after, second):
    monkeypatch.setattr(fair_queue, "STARVED_AFTER", starved_after)
    jobs = Jobs(FairQueue(1))
    for name, priority in ("first", Priority.ANSWER), ("board", Priority.POST), ("answer", Priority.ANSWER):
        await jobs.add(name, priority)
    assert (await jobs.order())[1] == second


async def test_a_job_that_is_cancelled_while_it_waits_takes_no_place():
    jobs = Jobs(FairQueue(1))
    for name in "abc":
        await jobs.add(name)
    await jobs.end("b")
    assert await jobs.order() == ["a", "c"]
    assert (jobs.queue.waiting, jobs.queue.running) == ([], [])
