import pytest

from bot.tables.records import follows


async def follow(server, user):
    return await user.press(await user.slash("board"), "Follow")


@pytest.mark.parametrize("takes_dms", [True, False])
async def test_a_follower_hears_of_the_result_once_and_of_nothing_else(server, takes_dms):
    await server.begin(server.north, server.south)
    if not takes_dms:
        server.spectator.close_dms()
    for _twice in range(2):
        await follow(server, server.spectator)
    await server.restart()
    await server.north.concede(server.south, after=4)
    (heard,) = server.heard(server.spectator)
    assert heard.startswith("**🏆 South wins Gizmos** in https")
    assert len(server.spectator.dms) == takes_dms


async def test_whoever_stops_following_or_is_erased_hears_nothing(server):
    await server.begin(server.north, server.south)
    await server.spectator.press(await follow(server, server.spectator), "Stop")
    await follow(server, server.east)
    assert "what you have asked to hear of" in (await server.east.slash("privacy")).text
    await server.east.erase()
    await server.north.concede(server.south)
    assert server.heard(server.spectator) + server.heard(server.east) == []


async def test_players_have_no_follow_button_and_followers_are_limited(server, monkeypatch):
    monkeypatch.setattr(follows, "MOST_FOLLOWERS", 1)
    await server.begin(server.north, server.south)
    assert "Follow" not in (await server.north.slash("board")).labels
    await follow(server, server.east)
    assert "which is the most" in (await follow(server, server.spectator)).text
