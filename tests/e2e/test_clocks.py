"""Deadlines, reminders and votes, under a controlled clock."""

from datetime import UTC, datetime

import pytest

from bot.tables.pace import DAY, HOUR, MINUTE
from bot.tables.results import result_of
from tests.engines.gizmos.positions import position

PASS = "research 1; take none"


async def times_of_pushes(server, user, days):
    """In hours from now."""
    found, seen = [], {push.id for push in server.pushes(user)}
    for hour in range(6, days * 24 + 1, 6):
        await server.skip(6 * HOUR)
        new = {push.id for push in server.pushes(user)} - seen
        found, seen = found + [hour] * len(new), seen | new
    return found


async def test_a_notice_shows_the_deadline_and_reminders_back_off_and_stop(server):
    first, _ = await server.begin(server.north, server.south)
    assert f"Due <t:{server.now + 48 * HOUR:.0f}:R>" in server.history()[-1].text
    # The votes, at the deadline and after a week, mention them too.
    assert await times_of_pushes(server, first, 40) == [24, 48, 96, 168, 192]
    assert "Your turn" in (await first.press(server.newest("A reminder"), "Play")).text
    async with server.hall.database.transaction() as store:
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
    before = len(server.history())
    await server.restart(after=30 * DAY)
    await server.skip(10 * MINUTE - 1)
    assert len(server.history()) == before
    await server.skip(1)
    assert f"Due <t:{server.now + 30 * MINUTE:.0f}:R>" in server.history()[before].text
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
    server.hall.announce()
    await server.idle()
    assert len(server.history()) == before


async def test_four_play_one_vanishes_and_the_rest_finish(server):
    first, gone, third, fourth = await server.begin(
        server.north, server.south, server.east, server.member("West")
    )
    rest = first, third, fourth
    await server.play_on(*rest)
    await server.skip(48 * HOUR)
    vote = server.history()[-1]
    assert set(vote.pings) == {user.id for user in (gone, *rest)}
    assert "about your turn" in (await gone.press(vote, "Wait")).text
    assert "no seat" in (await server.spectator.press(vote, "End")).text
    await first.press(vote, "Computer plays")
    assert (await server.look()).table.waiting == (1,)
    await third.press(vote, "Computer plays")
    assert "A computer plays this turn" in vote.text
    assert (await server.look()).table.waiting == (2,)

    await server.play_on(*rest)
    await server.skip(48 * HOUR)
    await fourth.press(server.history()[-1], "Open the seat")
    await server.skip(DAY)
    assert "open to a volunteer" in server.history()[-1].text
    assert (await server.look()).table.waiting == (1,)
    await server.skip(DAY)
    await server.play_on(*rest)
    table = (await server.look()).table
    assert (table.status, result_of(table).ranks[1]) == ("finished", 4)
    assert "voted out" in server.history()[-1].text
    assert not server.newest("open to a volunteer. ")
    board = (await first.slash("leaderboard")).text
    assert f"**4.** {table.seats[1].name}" in board


async def test_a_split_vote_waits_a_whole_pace_and_a_majority_can_end_the_game(server):
    _, second, third = await server.begin(server.north, server.south, server.east, pace="5m")
    await server.skip(5 * MINUTE)
    vote = server.history()[-1]
    await second.press(vote, "End the game")
    await third.press(vote, "Open the seat")
    assert "no majority" in vote.text
    await server.skip(5 * MINUTE - 1)
    assert not server.newest("what shall we do")
    await server.skip(1)
    await second.press(server.history()[-1], "End the game")
    await server.skip(5 * MINUTE)
    assert (await server.look()).table.status == "abandoned"


async def test_a_move_ends_the_vote_but_a_step_that_can_be_undone_does_not(server):
    state = position(gizmos=[121], ring="red blue", display=[101])
    first, second = await server.begin(server.north, server.south, state=state)
    await server.skip(48 * HOUR)
    vote = server.history()[-1]
    shown = vote.frozen()
    await first.slash("move", move="build 101")
    await first.slash("undo")
    assert vote.labels
    await first.slash("move", move=PASS)
    assert "no longer needed" in vote.text
    vote.stored.components = shown
    assert "lapsed" in (await second.press(vote, "Open the seat")).text


async def test_where_all_play_at_once_one_vote_covers_all_who_are_late(server):
    users = await server.begin(server.north, server.south, server.east, game="galaxy")
    await server.skip(3 * DAY)
    assert not server.newest("what shall we do")
    assert "A reminder" in users[0].dms[-1].text
    await server.play_on(users[0])
    await users[0].press(server.newest("what shall we do"), "Computer plays")
    assert 0 in (await server.look()).table.waiting
    assert len((await server.look()).table.humans) == 3


async def test_a_pause_stops_the_clock_where_it_stood(server):
    first, second = await server.begin(server.north, server.south)
    await server.skip(40 * HOUR)
    assert "no seat" in (await server.spectator.slash("game pause")).text
    await first.slash("game pause")
    assert await times_of_pushes(server, first, 10) == []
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


async def test_being_away_stops_my_clock_and_shows_my_return(server):
    first, second = await server.begin(server.north, server.south)
    await server.skip(12 * HOUR)
    assert "at most 21 days" in (await first.slash("away", length="4 weeks")).text
    await first.slash("away", "dm", length="10 days")
    back = f"<t:{server.now + 10 * DAY:.0f}:"
    for shown in server.history()[-1], await second.slash("game status"), await second.slash("play"):
        assert back in shown.text
    assert "away" in (await second.slash("game nudge")).text
    assert await times_of_pushes(server, first, 12) == [240 + 12, 240 + 36]
    assert "count as one" in (await first.slash("away", length="10 days")).text


async def test_a_turn_that_comes_while_i_am_away_pings_me_when_i_am_back(server):
    first, second = await server.begin(server.north, server.south)
    absence = await second.slash("away", length="2 weeks")
    await first.slash("move", move=PASS)
    await server.skip(5 * DAY)
    assert not server.pushes(second)
    await second.press(absence, "I am back")
    assert f"Due <t:{server.now + 48 * HOUR:.0f}:R>" in server.pushes(second)[0].text


async def test_quiet_hours_put_off_the_ping(server):
    first, second = await server.begin(server.north, server.south)
    assert datetime.fromtimestamp(server.now, UTC).hour == 8
    assert "America/New_York" in await second.suggestions("settings", "time_zone", "new y")
    assert "no time zone" in (await second.slash("settings", time_zone="Mordor")).text
    page = await second.slash("settings", time_zone="new york")
    assert "03:00" in page.text
    await second.press(page, "Quiet from", "Quiet from 22")
    await second.press(page, "Quiet until", "Quiet until 09")
    await first.slash("move", move=PASS)
    assert ("it is your turn" in server.history()[-1].text, server.history()[-1].silent) == (True, True)
    assert await times_of_pushes(server, second, 2) == [6, 30]


async def test_notices_go_where_i_ask(server):
    for user, kind in (server.north, "by DM"), (server.south, "by mention"):
        await user.press(await user.slash("settings"), "Notices", f"Notices: {kind}")
    await server.begin(server.north, server.south)
    await server.play_on(server.north, server.south, sittings=2)
    assert {push.stored.channel_id for push in server.pushes(server.north)} == {
        server.north.actor.user.dm_channel.id
    }
    other = server.guild.create_text_channel("other")
    await server.begin(server.north, server.south, game="galaxy", where=other)
    assert (server.south.dms[-1].silent, server.history(other)[-1].pings) == (True, [server.south.id])


async def test_a_reminder_by_dm_becomes_a_mention_when_dms_close(server):
    users = await server.begin(server.north, server.south, game="galaxy")
    users[0].close_dms()
    await server.skip(DAY)
    assert server.history()[-1].pings == [users[0].id]
    assert "do you start on" in (await users[1].press(users[1].dms[-1], "Play")).text


async def test_a_dead_lobby_expires(server):
    await server.north.slash("game new", game="gizmos")
    await server.skip(5 * DAY)
    await server.south.slash("game join")
    await server.skip(7 * DAY - 1)
    assert "Join" in server.history()[-1].labels
    await server.skip(1)
    assert "has closed" in server.history()[-1].text


async def test_a_vote_waits_until_a_voter_can_be_told_and_the_others_are_told_when_they_can_be(server):
    _, second, third = await server.begin(server.north, server.south, server.east)
    await second.slash("away", length="10 days")
    await third.slash("away", length="246 hours")
    await server.skip(10 * DAY - 1)
    assert not server.newest("what shall we do")
    await server.skip(1)
    assert (second.id in server.newest("what shall we do").pings, server.pushes(third)) == (True, [])
    await server.skip(6 * HOUR)
    assert "a question about" in server.pushes(third)[0].text


async def test_a_proposal_reaches_someone_who_wants_notices_by_dm(server):
    first, second = await server.begin(server.north, server.south)
    await second.press(await second.slash("settings"), "Notices", "Notices: by DM")
    await first.slash("game end")
    assert ("a question about" in second.dms[-1].text, second.dms[-1].silent) == (True, False)


async def test_going_away_does_not_end_a_vote_and_the_last_voter_leaving_does(server):
    late, second, third = await server.begin(server.north, server.south, server.east)
    await server.skip(2 * DAY)
    await second.press(vote := server.history()[-1], "Computer plays")
    await late.slash("away", length="1 minute")
    assert "deadline has passed" in (await late.slash("game pause")).text
    await third.press(await third.slash("game resign"), "Resign")
    assert "A computer plays this turn" in vote.text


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
