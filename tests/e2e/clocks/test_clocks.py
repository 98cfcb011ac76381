"""Deadlines, reminders and pauses, under a controlled clock."""

import pytest

from bot.tables.clocks.pace import DAY, HOUR, MINUTE


async def test_a_notice_shows_the_deadline_and_reminders_back_off_and_stop(server):
    first, _ = await server.begin(server.north, server.south)
    assert f"Due <t:{server.now + 48 * HOUR:.0f}:R>" in server.history()[-1].text
    # The votes, at the deadline and after a week, mention them too.
    assert await server.hours_of_pushes(first, 40) == [24, 48, 96, 168, 192]
    assert "Your turn" in (await first.press(server.newest("A reminder"), "Play")).text
    async with server.service.database.transaction() as store:
        assert await store.timers.earliest("clock", "vote") is None


async def test_a_relaxed_table_has_reminders_and_a_vote_only_after_a_silent_week(server):
    await server.begin(server.north, server.south, pace="relaxed")
    assert "Due" not in server.history()[-1].text
    await server.skip(7 * DAY - 1)
    assert server.newest("A reminder")
    assert not server.newest("what shall we do")
    await server.skip(1)
    assert server.newest("what shall we do")


async def test_against_computers_there_is_no_deadline_and_a_deserted_channel_can_be_cleared(server):
    await server.begin(server.north, computers=1)
    assert "Due" not in server.history()[-1].text
    await server.skip(7 * DAY - 1)
    assert "consent" in (await server.south.slash("game end")).text
    await server.skip(1)
    assert not server.newest("what shall we do")
    await server.south.press(await server.south.slash("game end"), "End it now")
    assert "lobby is open" in (await server.south.slash("game new", game="gizmos")).text


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("5 min", "5 minutes a turn"),
        ("1d 12H", "36 hours a turn"),
        ("4m", "from 5 minutes"),
        ("12", "Give a unit"),
    ],
)
async def test_a_typed_pace(server, typed, said):
    reply = await server.north.slash("game new", game="gizmos", pace=typed)
    assert said in (server.history() or [reply])[-1].text


async def test_the_lobby_changes_the_pace_and_suggests_paces(server):
    assert list(await server.north.suggestions("game new", "pace", "3")) == ["3 minutes", "3 hours", "3 days"]
    await server.north.slash("game new", game="gizmos")
    lobby = server.history()[-1]
    await server.north.press(await server.north.press(lobby, "Options"), "Pace", "1 hour")
    assert "Pace: 1 hour a turn" in lobby.text


async def test_time_while_the_bot_was_down_counts_against_nobody(server):
    await server.begin(server.north, server.south, pace="1 hour")
    await server.skip(20 * MINUTE)
    notice = server.history()[-1]
    await server.restart(after=30 * DAY)
    await server.skip(10 * MINUTE - 1)
    assert server.history()[-1].id == notice.id
    await server.skip(1)
    assert f"Due <t:{server.now + 30 * MINUTE:.0f}:R>" in server.newest("A reminder").text
    await server.skip(30 * MINUTE)
    await server.restart(after=DAY)
    await server.skip(HOUR - 1)
    assert "what shall we do" in server.history()[-1].text


async def test_time_without_the_gateway_counts_against_nobody(server):
    await server.begin(server.north, server.south, pace="1 hour")
    before = len(server.history())
    await server.bot.on_shard_disconnect(0)
    server.skipped += 2 * HOUR
    await server.bot.on_shard_resumed(0)
    server.service.announce()
    await server.idle()
    assert len(server.history()) == before


async def test_a_pause_stops_the_clock_where_it_stood(server):
    first, second = await server.begin(server.north, server.south)
    await server.skip(40 * HOUR)
    assert "no seat" in (await server.spectator.slash("game pause")).text
    await first.slash("game pause")
    assert await server.hours_of_pushes(first, 10) == []
    await server.restart(after=DAY)
    assert "paused" in (await second.slash("game nudge")).text
    await second.slash("game resume")
    assert f"Due <t:{server.now + 8 * HOUR:.0f}:R>" in server.history()[-1].text
    await server.skip(8 * HOUR)
    assert "deadline has passed" in (await first.slash("game pause")).text


async def test_a_nudge_is_rate_limited_and_calls_a_vote_on_someone_late(server):
    first, second = await server.begin(server.north, server.south)
    assert "No other player" in (await first.slash("game nudge")).text
    await second.slash("game nudge")
    assert ("A nudge" in server.history()[-1].text, server.history()[-1].pings) == (True, [first.id])
    assert f"<t:{server.now + 12 * HOUR:.0f}:R>" in (await second.slash("game nudge")).text
    await server.skip(20 * DAY)
    await second.slash("game nudge")
    assert "what shall we do" in server.history()[-1].text


async def test_a_dead_lobby_expires(server):
    await server.north.slash("game new", game="gizmos")
    await server.skip(5 * DAY)
    await server.south.slash("game join")
    await server.skip(7 * DAY - 1)
    assert "Join" in server.history()[0].labels
    await server.skip(1)
    assert ["has closed" in each.text for each in server.history()] == [True]


async def test_an_absence_during_a_pause_is_not_counted_twice(server):
    first, second = await server.begin(server.north, server.south)
    await first.slash("away", length="14 days")
    await second.slash("game pause")
    await server.skip(14 * DAY)
    await second.slash("game resume")
    assert f"due <t:{server.now + 48 * HOUR:.0f}:R>" in (await second.slash("game status")).text
    before = len(server.pushes(first))
    for name in ["pause", "resume"] * 3:
        await second.slash(f"game {name}")
    assert len(server.pushes(first)) == before


async def test_an_absence_can_be_dictated(server):
    assert f"<t:{server.now + 14 * 86400:.0f}" in (await server.north.slash("away", length="Two weeks")).text
    assert "Welcome back" in (await server.north.slash("away", length="Back.")).text
