"""Joining the queue, and who is matched with whom."""

import discord
import pytest

from bot.tables.clocks.pace import DAY, HOUR, MINUTE
from bot.tables.users.rate_limits import RateLimit


@pytest.mark.parametrize(
    "_jobs", ["in this process", pytest.param("in a worker", marks=pytest.mark.real_pool)]
)
async def test_two_people_join_confirm_and_play(server, queue, pair, _jobs):
    north, south = pair
    shown = await queue.join(north)
    assert shown.private
    assert "nobody else is waiting yet" in shown.text
    assert "Gizmos: 1 is waiting" in (await south.slash("queue status")).text
    await south.press(await south.slash("queue status"), "Join the queue", "Gizmos")
    assert [len(server.pushes(each)) for each in pair] == [1, 1]
    assert "48 hours a turn" in queue.offer(north).text

    await queue.confirm(north)
    assert "Confirmed: North" in queue.offer(south).text
    assert queue.offer(north).labels == ["Decline"]
    assert not queue.threads()
    await queue.confirm(south)

    (table,), (thread,) = await queue.tables(), queue.threads()
    assert (table.status, table.rated, table.channel_id, table.pace) == ("playing", True, thread.id, 2 * DAY)
    assert {seat.user_id for seat in table.seats} == {north.id, south.id}
    assert thread.name == "Gizmos · North, South"
    assert [len(server.pushes(each)) for each in pair] == [2, 2]
    assert all(str(thread.id) in each.dms[0].text and not each.dms[0].controls for each in pair)
    assert [each.text for each in server.history()] == [thread.name]  # Discord's own note of the thread
    assert not await queue.waiting()


async def test_wishes_must_agree_and_joining_again_changes_them(server, queue, pair):
    north, south = pair
    await queue.join(north, players=3, pace="12h")
    await queue.join(south, players=2)
    await queue.join(server.east, pace="1 day", players=3)
    await server.skip(DAY)
    assert not north.dms
    assert "you keep your place" in (await queue.join(server.east, pace="any", players=3)).text
    await queue.join(south)
    assert "with 3 players" in queue.offer(north).text
    assert "12 hours a turn" in queue.offer(south).text
    assert "More players" not in queue.offer(south).text
    assert "already have a match" in (await queue.join(south)).text


async def test_only_those_who_ask_get_a_live_pace(server, queue, pair):
    await server.service.set_server(server.guild.id, pace=5 * MINUTE)
    await queue.join(server.east, pace="5 minutes")
    await queue.join(*pair)
    assert "48 hours" in queue.offer(server.north).text
    assert not server.east.dms
    await server.skip(HOUR)
    assert "expired" in server.heard(server.east)[-1]


async def test_a_new_offer_grows_and_an_older_one_does_not(server, queue, pair):
    await queue.join(*pair)
    await queue.confirm(server.north)
    assert "More players may join" in queue.offer(server.north).text
    await queue.join(server.east)
    assert "with 3 players" in queue.offer(server.north).text
    assert len(server.pushes(server.north)) == 1
    await server.skip(10 * MINUTE)
    await queue.join(server.spectator)
    await queue.confirm(server.south, server.east)
    assert [len(table.seats) for table in await queue.tables()] == [3]
    assert await queue.waiting() == [server.spectator.id]


async def test_far_ratings_wait_for_nearer_ones_but_not_for_long(server, queue, pair):
    await queue.rate(server.north, 2100)
    await queue.join(*pair, server.east, players=2)
    assert [bool(queue.offer(each)) for each in (*pair, server.east)] == [False, True, True]
    await queue.join(server.spectator)
    await server.skip(29 * MINUTE)
    assert not queue.offer(server.north)
    await server.skip(MINUTE)
    assert "Watcher" in queue.offer(server.north).text


async def test_opposite_waking_hours_wait_too(server, queue, pair):
    await queue.set_profile(server.north, quiet_from=22, quiet_until=7)
    await queue.set_profile(server.south, quiet_from=10, quiet_until=19)
    await queue.join(*pair)
    assert not queue.offer(server.north)
    await server.skip(30 * MINUTE)
    assert queue.offer(server.north)


async def test_someone_who_is_away_is_matched_on_their_return(server, queue, pair):
    await queue.set_profile(server.south, away_until=server.now + DAY)
    assert "You are away" in (await queue.join(*pair)).text
    await server.skip(DAY - 1)
    assert not server.north.dms
    await server.skip(1)
    assert queue.offer(server.south)


async def test_public_channels_share_a_queue_and_a_private_one_does_not(server, queue, pair):
    hidden = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    secret = server.guild.create_text_channel("secret", overwrites=hidden)
    other = server.guild.create_text_channel("other")
    for who in server.east, server.env.backend.bot_user:
        await server.allow(secret, who, view_channel=True)
    await queue.join(server.east, where=secret)
    await queue.join(server.south, where=other)
    await server.skip(HOUR)
    await queue.join(server.north)
    await queue.confirm(*pair)
    assert [table.parent_id for table in await queue.tables()] == [other.id]
    assert await queue.waiting() == [server.east.id]


async def test_a_forum_gets_a_post(server, queue, pair):
    post = server.thread(forum=True)
    await server.env.settle()
    await queue.join(*pair, where=post)
    await queue.confirm(*pair)
    (table,) = await queue.tables()
    assert table.channel_id != post.id
    assert table.parent_id == server.env.backend.get_channel(post.id).parent_id


async def test_leaving_one_game_or_all(server, queue):
    north = server.north
    for game in "gizmos", "galaxy", "cooper":
        shown = await queue.join(north, game=game)
    assert "left the queue for Gizmos" in (await north.use(shown, "lt:queue_leave:gizmos")).text
    assert "nothing changed" in (await north.slash("queue leave", game="gizmos")).text
    assert len(await queue.waiting()) == 2
    assert "not waiting for any game" in (await north.slash("queue leave")).text
    assert not await queue.waiting()


async def test_an_entry_expires_after_a_week_unless_it_is_renewed(server, queue, pair):
    await queue.join(server.north)
    await queue.join(server.south, game="galaxy")
    await server.skip(6 * DAY)
    await queue.join(server.south, game="galaxy")
    await server.skip(DAY)
    assert [len(server.heard(each)) for each in pair] == [1, 0]
    assert "has expired" in server.heard(server.north)[0]
    assert await queue.waiting() == [server.south.id]


async def test_bad_input_and_limits_are_explained(server, queue, monkeypatch):
    north = server.north
    for players in -1, 0, 1, 5:
        assert "2–4 players" in (await queue.join(north, game="circadians", players=players)).text
    assert "cannot read" in (await queue.join(north, pace="soon")).text
    assert "5 minutes to 7 days" in (await queue.join(north, pace="1 month")).text
    assert not await queue.waiting()

    server.rate_limits.lobbies = RateLimit(1, 300)
    await queue.join(north)
    assert "many games in a short time" in (await queue.join(north, game="galaxy")).text
    monkeypatch.setattr("bot.competitions.matchmaking.entries.MOST_ENTRIES", 1)
    assert "1 entry, which is the most" in (await queue.join(server.south)).text
    monkeypatch.setattr("bot.tables.lobby.seating.MOST_TABLES", 0)
    assert "Finish one first" in (await queue.join(server.south)).text
    assert await queue.waiting() == [north.id]


async def test_watching_for_lobbies(server, pair):
    north, south = pair
    shown = await north.slash("queue watch", game="galaxy")
    await north.use(shown, "lt:watch", "galaxy", "gizmos")
    await south.slash("game new", game="gizmos", thread=True)
    assert len(server.pushes(north)) == 1
    await north.slash("queue watch", game="galaxy", on=False)
    await south.slash("game new", game="galaxy", thread=True)
    assert len(server.pushes(north)) == 1


async def test_the_longest_names_fit_with_an_offer_for_every_game(server, queue):
    people = [server.member(f"{number}{'*_<@' * 8}"[:32]) for number in range(5)]
    await server.env.settle()
    for game in server.service.games.values():
        await queue.join(*people[: game.players[-1]], game=game.id, players=game.players[-1])
    shown = await people[0].slash("queue status")
    assert shown.labels.count("Confirm") == len(server.service.games)
    assert "*_<@" not in shown.text
    for user in people:
        await user.press(next(each for each in user.dms if "5 players" in each.text), "Confirm")
    (thread,) = queue.threads()
    assert len(thread.name) <= 100
    assert all(f"{number}*" in thread.name for number in range(5))
