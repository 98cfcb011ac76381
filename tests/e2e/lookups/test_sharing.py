"""Share posts a look-up in the channel."""

import discord
import pytest
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType

from bot.tables.seats.names import seat_titles
from bot.tables.users.rate_limits import RateLimits


async def share(server, user, look_up, where=None):
    await user.actor.click(look_up.target, custom_id=look_up.control("Share")["custom_id"])
    return server.last(where)


@pytest.mark.parametrize(("command", "options"), [("rules", {"query": "tie"}), ("leaderboard", {})])
async def test_words_are_shared_as_they_were_shown(server, command, options):
    await server.begin(server.north, server.south)
    look_up = await server.spectator.slash(command, **options)
    text, shared = look_up.text, await share(server, server.spectator, look_up)
    assert shared.text == f"-# Shared by Watcher\n{text}"
    assert (shared.private, shared.silent, shared.controls, shared.pings) == (False, True, [], [])
    assert look_up.id not in server.env.backend.messages[server.channel.id]


async def test_a_player_shares_only_what_a_spectator_sees(server):
    first, _ = await server.begin(server.north, server.south, game="metazoo")
    name = seat_titles((await server.look()).table)[0]
    watched = (await server.spectator.slash("board", area=name)).pictures
    shared = await share(server, first, await first.slash("board", area="me"))
    assert (shared.private, shared.pictures) == (False, watched)
    assert watched
    for private in await first.slash("board", text=True), await first.slash("play"), await first.slash("log"):
        assert "Share" not in private.labels


async def test_the_whole_board_is_shared_as_sheets(server):
    await server.begin(server.north, server.south)
    opening = server.history()[-2].pictures
    assert (await share(server, server.east, await server.east.slash("board"))).pictures == opening


async def test_nothing_is_shared_in_a_dm(server):
    await server.begin(server.north, server.south)
    for look_up in (
        await server.north.slash("board", "dm"),
        await server.north.slash("rules", "dm", query="tie"),
    ):
        assert "Share" not in look_up.labels


async def test_someone_who_may_not_write_cannot_share(server):
    look_up = await server.east.slash("leaderboard")
    deny = discord.Permissions(send_messages=True).value
    server.env.backend.set_overwrite(
        server.channel.id, Overwrite(server.east.id, OverwriteType.MEMBER, deny=deny)
    )
    await server.env.settle()
    assert "may not write" in (await share(server, server.east, look_up)).text
    assert server.history() == []


async def test_a_flood_of_shares_is_refused(server):
    server.service.rate_limits.shares = RateLimits().shares
    for _ in range(4):
        last = await share(server, server.east, await server.east.slash("leaderboard"))
    assert (len(server.history()), last.private, "share another" in last.text) == (3, True, True)
