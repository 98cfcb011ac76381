"""Threads, lists of tables, and a server's settings."""

import re

import discord
import simcord


async def test_one_channel_hosts_many_tables_in_threads(server):
    threads = []
    for _ in range(2):
        reply = await server.north.slash("game new", game="gizmos", thread=True, computers=1)
        thread = server.env.backend.get_channel(int(re.search(r"/(\d+)\s*$", reply.text)[1]))
        assert (thread.parent_id, thread.thread_metadata.auto_archive_duration) == (server.channel.id, 10080)
        threads.append(simcord.ChannelHandle(server.env, server.guild, thread))
    await server.north.press(server.history(threads[0])[-1], "Start")
    assert (
        "text channel" in (await server.south.slash("game new", threads[0], game="gizmos", thread=True)).text
    )
    before = len(server.env.backend.channels)
    assert "at most 4" in (await server.north.slash("game new", game="gizmos", thread=True, computers=4)).text
    assert len(server.env.backend.channels) == before
    listed = (await server.south.slash("tables")).text
    assert re.search(f"Open lobbies.*{threads[1].id}.*Running games.*{threads[0].id}", listed, re.S)


async def test_tables_lists_only_what_the_asker_can_see(server):
    hidden = server.guild.create_text_channel(
        "hidden",
        overwrites={server.south.actor: discord.PermissionOverwrite(view_channel=False)},
    )
    await server.env.settle()
    await server.north.slash("game new", hidden, game="gizmos")
    assert str(hidden.id) in (await server.east.slash("tables")).text
    assert "No table is open" in (await server.south.slash("tables")).text


async def test_a_servers_settings(server, manager):
    other, results = (server.guild.create_text_channel(name) for name in ("other", "results"))
    await server.env.settle()
    page = await manager.slash("server", pace="3 days")
    await manager.pick(page, "Any channel", server.channel)
    await manager.pick(page, "None", results)
    await server.restart()
    assert f"<#{server.channel.id}>" in (await server.north.slash("game new", other, game="gizmos")).text
    await server.north.slash("game new", thread := server.thread(), game="gizmos")
    assert "Pace: 3 days" in server.history(thread)[-1].text
    await server.begin(server.north, computers=1)
    await server.north.resign()
    assert "Computer wins Gizmos" in server.history(results)[-1].text
    await manager.pick(page, "Any channel")
    assert "lobby is open" in (await server.north.slash("game new", other, game="gizmos")).text


async def test_organisers_open_tables_for_others_and_pause_replace_and_end(server, manager):
    role = server.guild.create_role("Organiser")
    host = type(manager)(server, server.guild.add_member(server.env.create_user("Host"), roles=[role]))
    await server.env.settle()
    invited = f"<@{server.north.id}> <@{server.south.id}>"
    assert "Only an organiser" in (await host.slash("game new", game="gizmos", for_others=True)).text
    await manager.pick(await manager.slash("server"), "No role", role)
    await host.slash("game new", game="gizmos", players=invited, for_others=True)
    assert "at least 2" in (await host.slash("game start")).text
    for name in "join", "leave", "join":
        await server.north.slash(f"game {name}")
    await server.south.slash("game join")
    await host.slash("game start")
    assert (await server.look()).table.seat_of(host.id) is None
    await host.slash("game pause")
    await host.slash("game replace", seat="2", to="computer")
    table = (await server.look()).table
    assert (table.paused_at, table.seats[1].computer) == (server.now, "normal")
    await host.press(await host.slash("game end"), "End it now")
    assert "Host has ended the game" in server.history()[-1].text
