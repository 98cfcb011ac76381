"""Nobody's time runs out before they could have known. The clock stands at 08:00 UTC."""

import pytest

from bot.tables.clocks.pace import DAY, HOUR, MINUTE
from tests.games import PASS


async def sleep(user, begins, ends):
    page = await user.slash("settings")
    await user.press(page, "Quiet from", f"Quiet from {begins:02}")
    await user.press(page, "Quiet until", f"Quiet until {ends:02}")


async def vote_opens_after(server, seconds):
    await server.skip(seconds - 1)
    early = server.newest("what shall we do")
    await server.skip(1)
    return not early and bool(server.newest("what shall we do"))


async def test_quiet_hours_stop_the_clock_and_the_ping_comes_when_they_end(server):
    first, second = await server.begin(server.north, server.south, pace="4 hours")
    await sleep(second, 8, 17)
    await first.slash("move", move=PASS)
    assert f"Due <t:{server.now + 13 * HOUR:.0f}" in server.history()[-1].text
    await server.skip(9 * HOUR - 1)
    assert not server.heard(second)
    await server.skip(1)
    assert "it is your turn" in server.heard(second)[0]
    assert await vote_opens_after(server, 4 * HOUR)


async def test_longer_quiet_hours_stop_it_for_ten_and_do_not_mute_the_last_warning(server):
    first, second = await server.begin(server.north, server.south, pace="4 hours")
    await sleep(second, 8, 4)
    await first.slash("move", move=PASS)
    await server.skip(12 * HOUR - 1)
    assert not server.heard(second)
    await server.skip(1)
    assert "it is your turn" in server.heard(second)[0]
    assert await vote_opens_after(server, 2 * HOUR)


async def test_at_a_live_pace_quiet_hours_neither_stop_the_clock_nor_mute_the_ping(server):
    first, second = await server.begin(server.north, server.south, pace="59 minutes")
    await sleep(second, 8, 17)
    await first.slash("move", move=PASS)
    assert "it is your turn" in server.heard(second)[0]
    assert await vote_opens_after(server, 59 * MINUTE)


@pytest.mark.parametrize("asleep", [0, 2])
async def test_the_clock_waits_for_a_notice_or_a_ping_that_discord_does_not_take(server, asleep):
    first, second = await server.begin(server.north, server.south, pace="1 hour")
    if asleep:
        await sleep(second, 8, 8 + asleep)
        await first.slash("move", move=PASS)
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=503, times=None)
    if not asleep:
        await first.slash("move", move=PASS)
    await server.skip(asleep * HOUR + 90 * MINUTE)
    await first.slash("game nudge")
    server.env.backend.faults.clear()
    await server.skip(5 * MINUTE)
    assert server.heard(second)
    assert await vote_opens_after(server, HOUR)


async def test_opening_the_panel_starts_the_clock_without_the_notice(server):
    first, second = await server.begin(server.north, server.south, pace="1 hour")
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", status=503, times=None)
    await first.slash("move", move=PASS)
    await server.skip(20 * MINUTE)
    due = f"due <t:{server.now + HOUR:.0f}"
    assert due in (await second.slash("play")).text
    await server.skip(20 * MINUTE)
    assert due in (await first.slash("game status")).text


@pytest.mark.parametrize("used", [0, DAY])
async def test_a_pause_inside_an_absence_counts_once(server, used):
    first, second = await server.begin(server.north, server.south)
    began = server.now
    await server.skip(used)
    await first.slash("away", length="5 days")
    for command in "game pause", "game resume":
        await server.skip(DAY)
        await second.slash(command)
    await server.restart(after=DAY)
    assert f"due <t:{began + 168 * HOUR:.0f}" in (await second.slash("game status")).text


async def test_a_nudge_waits_for_the_end_of_quiet_hours(server):
    first, second = await server.begin(server.north, server.south, pace="12 hours")
    await server.skip(7 * HOUR)
    await sleep(first, 15, 20)
    before = len(server.heard(first))
    await second.slash("game nudge")
    await server.skip(5 * HOUR - 1)
    assert server.heard(first)[before:] == []
    await server.skip(1)
    assert "A nudge" in server.heard(first)[before]


async def test_going_away_during_a_vote_promises_no_new_deadline(server):
    first, second = await server.begin(server.north, server.south, pace="4 hours")
    await server.skip(4 * HOUR + MINUTE)
    assert "can claim the win at once" in server.newest("what shall we do").text
    for answer in await first.slash("away", length="3 days"), await first.slash("games"):
        assert "vote goes on until you play" in answer.text
        assert "due <t:" not in answer.text
    assert "**to play**, out of time, and the others are voting" in (await second.slash("game status")).text


async def test_whoever_brings_their_deadline_forward_is_told_the_new_one(server):
    first, _ = await server.begin(server.north, server.south, pace="4 hours")
    await sleep(first, 10, 18)
    assert f"due <t:{server.now + 12 * HOUR:.0f}" in (await first.slash("settings")).text
    soon = f"due <t:{server.now + 4 * HOUR:.0f}"
    assert soon in (await first.slash("settings", time_zone="Australia/Sydney")).text
    for _ in range(2):
        assert "You are away" in (await first.slash("away", length="3 days")).text
    assert soon in (await first.slash("away", length="back")).text


async def test_a_question_or_an_ousting_is_one_push_for_those_who_take_notices_by_dm(server):
    first, second = await server.begin(server.north, server.south, pace="4 hours")
    for user in first, second:
        await user.press(await user.slash("settings"), "Notices", "Notices: by DM")
    await server.skip(4 * HOUR)
    assert "Your time is up" in first.dms[-1].text
    assert len(server.heard(second)) == 1
    before = len(server.heard(first))
    await second.press(server.newest("what shall we do"), "Open the seat")
    (told,) = server.heard(first)[before:]
    assert "or the last player claims the win" in told
