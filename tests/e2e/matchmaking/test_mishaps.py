"""Whatever happens, the queue goes on, and opens each table once."""

import asyncio
from unittest.mock import patch

import pytest

from bot.competitions.matchmaking import avoids, entries, opening, search
from bot.competitions.matchmaking.opening import MatchThread
from bot.tables.clocks.pace import DAY, HOUR, MINUTE
from bot.tables.users import privacy
from bot.workers import backups
from db import files


async def rows(server):
    """What is left of the queue in the database."""
    async with server.service.database.read() as store:
        guild_id = server.guild.id
        left = await store.matchmaking.entries(guild_id), await store.matchmaking.offers(guild_id)
        return *left, await store.bulletins.about("offer"), await store.timers.due(guild_id, "queue")


async def agree_with_no_workers(server, queue, pair):
    await queue.join(*pair)
    await server.restart(workers=False)
    for user in pair:
        await user.press(await user.slash("queue status"), "Confirm")


async def test_a_restart_between_the_last_confirm_and_the_table(server, queue, pair):
    await agree_with_no_workers(server, queue, pair)
    assert "opening the table" in (await server.north.slash("queue status")).text
    await server.restart(after=3 * DAY)
    await server.restart()
    assert (len(await queue.tables()), len(queue.threads())) == (1, 1)
    await server.skip(DAY)
    assert await rows(server) == ([], [], [], None)


@pytest.mark.parametrize("is_filled", [False, True])
async def test_a_crash_after_the_thread_is_made_leaves_one_thread_and_one_table(
    server, queue, pair, is_filled
):
    await agree_with_no_workers(server, queue, pair)
    fill, reached = MatchThread.fill, asyncio.Event()

    async def hang(*arguments):
        if is_filled:
            await fill(*arguments)
        reached.set()
        await asyncio.Event().wait()

    with patch.object(MatchThread, "fill", hang):
        async with server.bot.working():
            await asyncio.wait_for(reached.wait(), 30)
    await server.restart()
    assert [table.channel_id for table in await queue.tables()] == [thread.id for thread in queue.threads()]
    assert len(queue.threads()) == 1


async def test_an_outage_does_not_count_against_an_answer(server, queue, pair):
    await queue.join(*pair)
    await server.restart(after=2 * DAY)
    await server.skip(11 * HOUR)
    await queue.confirm(*pair)
    assert len(await queue.tables()) == 1


async def test_an_erasure_in_mid_offer_frees_the_others(server, queue, pair):
    east = server.east
    await queue.set_profile(east, notices="mention")
    await queue.join(*pair, east)
    await queue.confirm(server.north, east)
    await east.erase()
    assert "with 2 players" in queue.offer(server.north).text
    assert not any("East" in each.text for user in pair for each in user.dms)
    assert str(east.id).encode() not in server.path.read_bytes()
    await queue.confirm(*pair)
    assert [len(table.seats) for table in await queue.tables()] == [2]


@pytest.mark.parametrize("how", ["leaves", "is erased"])
async def test_no_table_opens_for_someone_who_goes_while_it_is_being_dealt(server, queue, pair, how):
    run = server.service.jobs.run

    async def overtaken(job, *arguments):
        if job.__name__ == "_on_table" and server.south.id in await queue.waiting():
            if how == "leaves":
                await entries.leave(server.service, server.guild.id, server.south.id, None)
            else:
                await privacy.erase(server.service, server.south.id)
        return await run(job, *arguments)

    await queue.join(*pair)
    with patch.object(server.service.jobs, "run", overtaken):
        await queue.confirm(*pair)
    assert not await queue.tables()
    assert await queue.waiting() == [server.north.id]
    assert "You keep your place" in server.heard(server.north)[-1]


@pytest.mark.parametrize("change", ["leaves", "avoids", "goes away"])
async def test_a_match_that_is_outdated_when_its_job_ends_is_not_offered(server, queue, pair, change):
    north, south = pair
    run = server.service.jobs.run

    async def overtaken(job, *arguments):
        found = await run(job, *arguments)
        if job is search.find and found.matches:
            if change == "leaves":
                await entries.leave(server.service, server.guild.id, south.id, None)
            elif change == "avoids":
                await avoids.add(server.service, north.id, south.id)
            else:
                await queue.set_profile(south, away_until=server.now + DAY)
        return found

    with patch.object(server.service.jobs, "run", overtaken):
        await queue.join(north, south)
    assert not north.dms
    await queue.join(server.east)
    assert "East" in queue.offer(north).text


@pytest.mark.parametrize(("status", "code"), [(403, 50013), (400, 160006)])
async def test_a_refused_thread_is_explained_and_does_not_loop(server, queue, pair, status, code):
    north, south = pair
    other = server.guild.create_text_channel("other")
    await server.env.settle()
    await queue.join(north)
    await queue.join(south, where=other)
    path = f"/channels/{server.channel.id}/threads"
    server.env.inject_error("POST", path, status=status, code=code, times=None)
    await queue.confirm(north, south)
    await server.skip(DAY)
    assert all("would not let me open a thread" in server.heard(each)[-1] for each in pair)
    assert [len(server.heard(each)) for each in pair] == [2, 2]
    assert await queue.waiting() == [south.id]


async def test_a_thread_that_is_refused_once_is_tried_again(server, queue, pair):
    await queue.join(*pair)
    server.env.inject_error("POST", f"/channels/{server.channel.id}/threads", status=403, code=50013, times=1)
    await queue.confirm(*pair)
    await server.skip(MINUTE)
    assert len(await queue.tables()) == 1


async def test_a_server_that_is_no_longer_admitted_gets_no_table_and_its_queue_is_cleared(
    server, queue, pair
):
    await queue.join(server.east, server.spectator, game="galaxy")
    await agree_with_no_workers(server, queue, pair)
    server.service.guilds = [1]
    assert "no longer run games" in (await server.east.press(queue.offer(server.east), "Confirm")).text
    await server.start_workers()
    await server.skip(2 * DAY)
    assert not queue.threads()
    assert await rows(server) == ([], [], [], None)


async def test_a_lost_order_for_a_thread_is_made_again(server, queue, pair):
    await agree_with_no_workers(server, queue, pair)
    async with server.service.write() as store:
        (order,) = await store.outbox.unsent(0, server.guild.id)
        assert order.kind == opening.MatchThread.kind
        await store.outbox.remove(order)
    await server.start_workers()
    await server.skip(12 * HOUR)
    assert len(await queue.tables()) == 1


async def test_a_restore_brings_back_the_queue_and_its_avoids(server, tmp_path):
    await server.north.slash("queue avoid", player=server.south.actor)
    await server.north.slash("queue join", game="gizmos", players=2)
    files.back_up(server.path, tmp_path / "copy.db")
    await server.north.slash("queue leave")
    await server.restart(meanwhile=lambda: backups.restore(tmp_path / "copy.db", server.path))
    for user in server.south, server.east:
        await user.slash("queue join", game="gizmos", players=2)
    assert [len(server.pushes(user)) for user in (server.north, server.south, server.east)] == [1, 0, 1]
