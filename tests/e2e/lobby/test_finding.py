"""How a lobby finds its players, tells those who wait, and starts by itself."""

import discord
import pytest
import simcord

from bot.tables.clocks.pace import HOUR


async def status(server, where=None):
    return (await server.look(where)).table.status


def newest_thread(server):
    threads = [each for each in server.env.backend.channels.values() if each.is_thread]
    return simcord.ChannelHandle(server.env, server.guild, threads[-1])


async def set_server(manager, label, *things):
    return await manager.pick(await manager.slash("server"), label, *things)


async def test_a_full_lobby_starts_by_itself_with_one_push_for_each_who_waited(server):
    await server.north.slash("game new", game="gizmos", seats=3, name="*Friday*  night")
    (lobby,) = server.history()
    assert "## \\*Friday\\* night · Gizmos · 3 players" in lobby.text
    await server.south.press(lobby, "Join")
    assert server.heard(server.north) == [
        f"South has joined the lobby of **Gizmos**.\n-# 1 free seat · <@{server.north.id}>"
    ]
    server.notifications.clear()
    await server.east.press(lobby, "Join")
    assert await status(server) == "playing"
    assert [len(server.pushes(user)) for user in (server.north, server.south)] == [1, 1]
    assert not server.newest("has joined")
    assert "already started" in (await server.spectator.slash("game join")).text


async def test_it_waits_for_changed_terms_and_then_starts_on_the_last_acceptance(server):
    await server.north.slash("game new", game="gizmos", seats=3)
    await server.south.press(lobby := server.history()[0], "Join")
    await server.south.press(await server.south.press(lobby, "Options"), "Pace", "1 hour")
    await server.east.press(lobby, "Join")
    assert await status(server) == "lobby"
    await server.north.press(server.newest("have changed"), "Accept")
    assert (await status(server), (await server.look()).table.pace) == ("playing", HOUR)


async def test_the_size_can_change_but_not_below_those_seated(server):
    await server.north.slash("game new", game="galaxy")
    options = await server.north.press(server.history()[0], "Options")
    for user in server.south, server.east:
        await user.slash("game join")
    rows = options.frozen()
    assert "too few seats" in (await server.north.press(options, "Players", "For 2")).text
    options.stored.components = rows
    assert "The game has started" in (await server.north.press(options, "Players", "For 3")).text


@pytest.mark.parametrize(
    ("wishes", "refusal"), [({"seats": 5}, "for 2"), ({"seats": 2, "computers": 2}, "too few")]
)
async def test_a_wrong_size_opens_nothing(server, wishes, refusal):
    assert refusal in (await server.north.slash("game new", game="gizmos", thread=True, **wishes)).text
    assert not any(each.is_thread for each in server.env.backend.channels.values())


async def test_a_lone_player_among_computers_still_presses_start(server):
    await server.north.slash("game new", game="gizmos", computers=3)
    await server.north.press(await server.north.press(server.history()[0], "Options"), "Pace", "1 hour")
    assert await status(server) == "lobby"


async def test_answers_to_a_rematch_are_told(server):
    await server.begin(server.north, server.south, server.east)
    await server.east.resign()
    await server.south.concede(server.north)
    await server.north.press(final := server.newest("wins Gizmos"), "Rematch")
    await server.south.press(final, "Rematch")
    await server.east.slash("game leave")
    assert [text.partition("\n")[0] for text in server.heard(server.north)[-2:]] == [
        "South has joined the lobby of **Gizmos**.",
        "East will not play this game of **Gizmos**.",
    ]


async def test_a_role_is_pinged_only_if_the_user_could_ping_it(server):
    players = server.guild.create_role("Players", mentionable=True)
    staff = server.guild.create_role("Staff")
    await server.env.settle()
    for typed, refusal in (
        (staff.mention, "may not mention"),
        (f"<@&{server.guild.id}>", "no role"),
        ("@everyone", "cannot tell"),
    ):
        assert refusal in (await server.north.slash("game new", game="gizmos", players=typed)).text
    await server.north.slash("game new", game="gizmos", players=f"{players.mention} <@{server.south.id}>")
    call = server.history()[-1]
    sent = next(
        each.json
        for each in reversed(server.env.http_requests)
        if (each.json or {}).get("content") == call.markup
    )
    assert (players.mention in call.text, call.silent, sent["allowed_mentions"]["roles"]) == (
        True,
        False,
        [players.id],
    )
    assert [seat.user_id for seat in (await server.look()).table.seats] == [server.north.id, server.south.id]


async def test_a_lobby_in_a_thread_is_joined_from_its_parent_until_it_starts(server):
    await server.north.slash("game new", game="gizmos", thread=True, seats=3, name="[Cup](x)")
    thread, advert = newest_thread(server), server.newest("free seats")
    assert server.env.backend.get_channel(thread.id).name == "[Cup](x) · Gizmos"
    assert "Pace: 48 hours a turn. Rated." in advert.text
    assert f"<#{thread.id}>" in (await server.south.press(advert, "Join")).text
    assert "North and South · 1 free seat" in advert.text
    await server.east.press(advert, "Join")
    assert (await status(server, thread), server.newest("free seat")) == ("playing", None)


async def test_a_private_threads_lobby_is_shown_nowhere_else(server, manager):
    listing = server.guild.create_text_channel("lobbies")
    await set_server(manager, "No list", listing)
    thread = server.thread(private=True)
    server.env.backend.add_thread_member(thread.id, server.env.backend.bot_user.id)
    await server.north.slash("game new", thread, game="gizmos")
    assert await status(server, thread) == "lobby"
    assert not [each for each in server.history() + server.history(listing) if "Gizmos" in each.text]


async def test_the_servers_list_is_one_message_that_keeps_up(server, manager):
    listing, hidden = server.guild.create_text_channel("lobbies"), server.guild.create_text_channel("staff")
    await server.allow(hidden, server.guild.default_role, view_channel=False)
    for member in server.east, manager, server.env.backend.bot_user:
        await server.allow(hidden, member, view_channel=True)
    await set_server(manager, "No list", listing)
    (shown,) = server.history(listing)
    assert "No lobby or seat is open" in shown.text
    await server.east.slash("game new", hidden, game="cooper")
    await server.north.slash("game new", game="gizmos", seats=2)
    assert ("Cooper" in shown.text, "North · 1 free seat" in shown.text) == (False, True)
    await server.south.press(shown, "Join")
    assert "No lobby or seat is open" in shown.text
    await server.south.slash("game replace", to="volunteer")
    await server.spectator.press(shown, "Take the seat")
    assert (await server.look()).table.seat_of(server.spectator.id) is not None
    assert [each.id for each in server.history(listing)] == [shown.id]
    await set_server(manager, "No list", hidden)
    assert (server.history(listing), "Cooper" in server.history(hidden)[-1].text) == ([], True)
    await set_server(manager, "No list")
    assert not server.newest("Open lobbies", hidden)


async def test_a_long_list_of_long_names_fits(server, manager):
    await set_server(manager, "No list", listing := server.guild.create_text_channel("lobbies"))
    for _lobby in range(13):
        opener = server.member("*" * 32)
        await opener.slash(
            "game new", server.guild.create_text_channel("t"), game="galaxy", name="_" * 50, computers=3
        )
    (shown,) = server.history(listing)
    assert "There are more" in shown.text
    assert len(shown.controls) == shown.text.count("free seat") > 5


async def test_new_tables_get_tagged_posts_in_the_servers_forum(server, manager):
    forum = server.guild.create_forum_channel("games")
    await server.env.settle()
    await set_server(manager, "Tables stay", forum)
    await server.north.slash("game new", game="circadians", seats=2)
    post = newest_thread(server)

    def tags():
        return {tag.name for tag in server.bot.get_channel(post.id).applied_tags}

    assert (tags(), type(server.bot.get_channel(post.id).parent)) == (
        {"Circadians", "Lobby"},
        discord.ForumChannel,
    )
    await server.south.press(server.history()[-1], "Join")
    assert tags() == {"Circadians", "Playing"}
    await server.north.slash("game new", game="gizmos", thread=False)
    assert (await server.look()).table.parent_id is None


async def test_a_forum_that_lacks_the_tags_is_told_which(server, manager):
    forum = server.guild.create_forum_channel("games")
    await server.allow(forum, server.env.backend.bot_user, manage_channels=False)
    assert "Lobby, Playing, Finished" in (await set_server(manager, "Tables stay", forum)).text
    await server.allow(forum, server.env.backend.bot_user, send_messages=False)
    assert "without Send Messages" in (await server.north.slash("game new", game="gizmos")).text


async def test_a_table_opened_in_a_hidden_channel_stays_there(server, manager):
    await set_server(manager, "Tables stay", server.guild.create_text_channel("games"))
    await server.allow(server.channel, server.guild.default_role, view_channel=False)
    for member in server.north, server.env.backend.bot_user:
        await server.allow(server.channel, member, view_channel=True)
    await server.north.slash("game new", game="gizmos")
    assert (await server.look()).table.parent_id is None
