"""Someone at many tables gets one reminder for them all."""

import pytest

from bot.tables import Person
from bot.tables.clocks.pace import HOUR
from bot.tables.users import profiles


async def awaited_at(server, count, apart=0):
    """North is awaited at so many tables, whose turns begin so many seconds apart."""
    channels = [server.guild.create_text_channel("table") for _table in range(count)]
    for channel in channels:
        await server.skip(apart)
        await server.begin(server.north, server.south, where=channel)
        await server.play_on(server.south, where=channel)
    return channels


async def set_north(server, **settings):
    for name, value in settings.items():
        await profiles.change(server.service, Person(server.north.id, "North"), name, str(value))


@pytest.mark.parametrize("apart", [0, HOUR])
async def test_one_reminder_lists_them_all(server, apart):
    channels = await awaited_at(server, 4, apart)
    server.notifications.clear()
    await server.skip(30 * HOUR)
    (reminder,) = server.heard(server.north)
    assert "3 other tables wait for you too" in reminder
    assert all(f"<#{channel.id}>" in reminder for channel in channels)


@pytest.mark.parametrize("why", ["chosen", "closed"])
async def test_a_mention_counts_the_others_but_does_not_say_where_they_are(server, why):
    await set_north(server, notices="mention" if why == "chosen" else "either")
    server.north.close_dms()
    await awaited_at(server, 3)
    server.notifications.clear()
    await server.skip(30 * HOUR)
    (reminder,) = server.pushes(server.north)
    assert ("2 other tables" in reminder.text, "<#" in reminder.text) == (True, False)
    assert "3 waiting for you" in (await server.north.press(reminder, "My games")).text


async def test_after_quiet_hours_there_is_one_ping_and_every_clock_runs(server):
    hour = int(server.now // HOUR % 24)
    await set_north(server, quiet_from=hour, quiet_until=hour + 6)
    channels = await awaited_at(server, 3)
    assert not server.pushes(server.north)
    await server.skip(7 * HOUR)
    (ping,) = server.heard(server.north)
    assert "2 other tables" in ping
    await server.skip(24 * 3 * HOUR)
    assert all(server.newest("what shall we do", channel) for channel in channels)
