"""What the bot does for a game that Gizmos is not like: simultaneous, with dealt secrets and long lists."""

import json
import subprocess
import sys

import pytest

pytestmark = pytest.mark.usefixtures("sixth_game")


async def test_a_dm_is_the_notice_unless_dms_are_closed(server):
    server.south.close_dms()
    await server.begin(server.north, server.south, server.east, game="bids")
    assert len(server.history()[-1].pings) == 3
    for user in server.north, server.south, server.east:
        await user.slash("bids bid", amount="1")
    assert [dm.silent for dm in server.north.dms + server.east.dms] == [False, True]
    assert server.history()[-1].pings == [server.south.id]
    assert "press Play" in server.history()[-1].text


async def test_a_long_list_is_paged(server):
    users = await server.begin(server.north, server.south, game="bids")
    panel = await users[0].slash("play")
    await users[0].press(panel, "Bid", "More")
    await users[0].press(panel, "Bid", "Bid 29")
    assert (await server.look()).state.bids == [29, None]


async def test_numbers_and_words_as_options(server):
    await server.north.slash("game new", game="bids")
    page = await server.north.press(server.history()[0], "Options")
    await server.north.press(page, "Rounds", "5")
    await server.north.press(page, "Mood", "Cut throat")
    assert "Rounds 5, Mood cut throat" in server.history()[0].text


@pytest.mark.real_pool
async def test_worker_processes_play_a_game_from_outside(server):
    await server.begin(server.north, game="bids", computers=1, level="hard")
    session = await server.look()
    (seat,) = (at for at, each in enumerate(session.table.seats) if each.computer)
    assert server.service.jobs.load().processes == 2
    assert any(each.picture for each in server.history())
    assert session.state.bids[seat] >= session.state.limits[seat] - 2


def test_the_command_line_plays_a_game_from_outside():
    command = [sys.executable, "-m", "tests.sealed_bids", "simulate", "bids", "--games", "3", "--json"]
    assert json.loads(subprocess.run(command, capture_output=True, check=True).stdout)["finished"] == 3
