"""Where notices go, and when: absences and quiet hours."""

from datetime import UTC, datetime

from bot.tables.clocks.pace import DAY, HOUR
from tests.games import PASS


async def test_being_away_stops_my_clock_and_shows_my_return(server):
    first, second = await server.begin(server.north, server.south)
    await server.skip(12 * HOUR)
    assert "at most 21 days" in (await first.slash("away", length="4 weeks")).text
    await first.slash("away", "dm", length="10 days")
    back = f"<t:{server.now + 10 * DAY:.0f}:"
    for shown in server.history()[-1], await second.slash("game status"), await second.slash("play"):
        assert back in shown.text
    assert "away" in (await second.slash("game nudge")).text
    assert await server.hours_of_pushes(first, 12) == [240 + 12, 240 + 36]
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
    assert "America/New York" in await second.suggestions("settings", "time_zone", "new y")
    assert "no time zone" in (await second.slash("settings", time_zone="Mordor")).text
    page = await second.slash("settings", time_zone="new york")
    assert "03:00" in page.text
    await second.press(page, "Quiet from", "Quiet from 22")
    await second.press(page, "Quiet until", "Quiet until 09")
    await first.slash("move", move=PASS)
    assert ("it is your turn" in server.history()[-1].text, server.history()[-1].silent) == (True, True)
    # Half the pace is 24 waking hours: 13 on the first day, and 11 on the next.
    assert await server.hours_of_pushes(second, 2) == [6, 42]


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


async def test_a_proposal_reaches_someone_who_wants_notices_by_dm(server):
    first, second = await server.begin(server.north, server.south)
    await second.press(await second.slash("settings"), "Notices", "Notices: by DM")
    await first.slash("game end")
    assert ("a question about" in second.dms[-1].text, second.dms[-1].silent) == (True, False)
