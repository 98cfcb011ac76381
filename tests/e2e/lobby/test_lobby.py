import discord
import pytest

from bot.tables.seats.names import seat_titles


async def test_a_lobby_by_its_buttons(server):
    north, south = server.north, server.south
    await north.slash("game new", game="gizmos")
    (lobby,) = server.history()
    assert "published figures" in lobby.text
    assert "at least 2 players" in (await north.press(lobby, "Start")).text
    assert "Join the game first" in (await south.press(lobby, "Start")).text
    await south.press(lobby, "Join")
    assert "already have a seat" in (await south.press(lobby, "Join")).text
    for _ in range(2):
        await south.press(lobby, "Add computer")
    assert "Every seat is taken" in (await server.east.press(lobby, "Join")).text
    await south.press(lobby, "Remove computer")
    await north.press(lobby, "Leave")
    await south.press(lobby, "Start")
    assert sorted(seat_titles((await server.look()).table)) == ["Computer", "South"]
    assert lobby.labels == []


async def test_options_come_from_the_games_model(server):
    await server.north.slash("game new", game="gizmos", computers=1)
    (lobby,) = server.history()
    page = await server.north.press(lobby, "Options")
    await server.north.press(page, "Hopper colours", "Off")
    assert page.private
    assert "Hopper colours off" in lobby.text
    await server.north.press(lobby, "Start")
    assert (await server.look()).state.options.show_hopper is False
    assert "already started" in (await server.north.press(page, "Hopper colours", "On")).text


async def test_invited_players_are_pinged_and_their_seats_held(server):
    invited = f"<@{server.south.id}>, and <@!{server.east.id}> <@{server.south.id}> <@{server.north.id}>"
    await server.north.slash("game new", game="gizmos", players=invited, computers=1)
    (lobby,) = server.history()
    assert sorted(lobby.pings) == [server.south.id, server.east.id]
    assert "held for someone" in (await server.spectator.slash("game join")).text
    await server.south.slash("game join")
    await server.north.slash("game start")
    assert sorted(seat_titles((await server.look()).table)) == ["Computer", "North", "South"]


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        ({"computers": 4}, "at most 4 players"),
        ({"computers": 2**50}, "at most 4"),
        ({"players": "@everyone"}, "cannot tell who"),
    ],
)
async def test_an_impossible_lobby_is_not_opened(server, options, reason):
    assert reason in (await server.north.slash("game new", game="gizmos", **options)).text
    assert server.history() == []
    assert "no game in this channel" in (await server.north.slash("play")).text


async def test_the_last_to_leave_frees_the_channel(server):
    await server.north.slash("game new", game="gizmos", computers=1)
    assert "already has a lobby" in (await server.south.slash("game new", game="gizmos")).text
    await server.north.slash("game leave")
    assert "lobby is open" in (await server.south.slash("game new", game="gizmos")).text


async def test_missing_permissions_are_named_before_a_game_starts(server):
    deny = {server.guild.default_role: discord.PermissionOverwrite(attach_files=False, embed_links=False)}
    channel = server.guild.create_text_channel("strict", overwrites=deny)
    assert "without Attach Files." in (await server.north.slash("game new", channel, game="gizmos")).text
    await server.north.slash("game new", game="gizmos", computers=1)
    await server.bot.get_channel(server.channel.id).set_permissions(server.guild.me, attach_files=False)
    assert "without Attach Files" in (await server.north.slash("game start")).text


async def test_one_player_at_tables_in_a_channel_a_thread_and_a_forum_post(server):
    places = [server.channel, server.thread(), server.thread(forum=True)]
    for place in places:
        await server.begin(server.north, computers=1, where=place)
    chooser = await server.north.slash("play", "dm")
    assert len(chooser.controls[0]["options"]) == 3
    assert "several tables" in (await server.north.slash("gizmos research", "dm", level="1")).text
    zoomed = await server.north.press(
        await server.north.slash("board", "dm", area="display"), "Choose", "Gizmos in #table"
    )
    assert zoomed.picture == (await server.north.slash("board", area="display")).picture
    panel = await server.north.press(chooser, "Choose", "Gizmos in #thread")
    assert f"<#{places[1].id}>" in panel.text
    await server.north.press(panel, "Level I")
    assert [bool((await server.look(place)).state.research) for place in places] == [False, True, False]
    assert all(server.history(place)[-1].labels == ["Play", "Board"] for place in places)


async def test_names_stay_plain_text(server):
    rogue = server.member("@everyone **hi** <@&1>")
    await server.begin(rogue, computers=1)
    await rogue.slash("gizmos research", level="1")
    texts = [message.text for message in server.history()]
    texts += [(await rogue.slash(command)).text for command in ("log", "game status", "play")]
    assert any("everyone" in text for text in texts)
    assert not any(markup in text for text in texts for markup in ("@everyone", "**hi**", "<@&1>"))
    assert {user for _, _, pings in server.notifications for user in pings} == {rogue.id}


async def test_help_leads_to_a_game(server):
    page = await server.north.slash("help")
    assert "published figures" in page.text
    await server.north.press(page, "How to play", "Gizmos")
    await server.north.press(page, "Play the computer")
    await server.north.press(page, "Start")
    assert "Your turn" in (await server.north.press(page, "Play")).text


async def test_the_bot_is_sharded_and_asks_for_no_privileged_intent(server):
    assert isinstance(server.bot, discord.AutoShardedClient)
    assert server.bot.intents == discord.Intents(guilds=True)
