"""The present bot on what a release left behind: its database, and the controls on its messages."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from discord.http import Route

from bot import replay
from bot.tables.clocks.pace import DAY, HOUR
from engines import GAMES
from tests.e2e.server import Server, Shown
from tests.formats.test_formats import kept
from tests.formats.write import furnish
from tests.games import PASS

HERE = Path(__file__).parent
VERSIONS = [int(path.name.partition("-")[0]) for path in sorted(HERE.glob("*-panels.json"))]


@pytest.fixture(params=VERSIONS)
async def server(request, tmp_path):
    path = kept(request.param, tmp_path)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("UPDATE users SET dm_channel_id = NULL")  # those are not on this server
    server = Server(path)
    server.skipped, server.version = DAY, request.param
    async with server.running(workers=False):
        server.channels, server.manager = furnish(server)
        server.env.backend.advance_clock(DAY)  # so that no new message has a stored one's id
        await server.env.settle()
        await server.start_workers()
        yield server


async def seated(server, name):
    everyone = {user.id: user for user in (server.north, server.south, server.east, server.spectator)}
    return [everyone[seat.user_id] for seat in (await server.look(server.channels[name])).table.seats]


async def posted(server, channel, rows):
    route = Route("POST", "/channels/{id}/messages", id=channel.id)
    sent = await server.bot.http.request(route, json={"content": "Old", "components": rows, "flags": 1 << 12})
    return Shown(server.env, server.env.backend.get_message(channel.id, int(sent["id"])))


async def test_unsent_messages_go_out_and_start_the_clock(server):
    _, second = await seated(server, "unsent")
    assert "took none" in server.history(server.channels["unsent"])[0].text
    assert [text[:26] for text in server.heard(second)] == ["It is your turn in **Gizmo"]
    assert f"due <t:{server.now + 48 * HOUR:.0f}" in second.dms[-1].text


async def test_a_plan_is_played_a_vote_is_decided_and_a_parked_table_comes_back(server):
    first, _ = await seated(server, "plan")
    await first.slash("move", server.channels["plan"], move=PASS)
    assert (await server.look(server.channels["plan"])).state.research

    _, *voters = await seated(server, "vote")
    table = (await server.look(server.channels["vote"])).table
    button = {"type": 2, "style": 2, "label": "Computer", "custom_id": f"lt:vote:{table.id}:1:computer"}
    vote = await posted(server, server.channels["vote"], [{"type": 1, "components": [button]}])
    for voter in voters:
        await voter.press(vote, "Computer")
    assert (await server.look(server.channels["vote"])).table.waiting == (1,)

    _, second = await seated(server, "parked")
    await second.slash("play", server.channels["parked"])
    assert server.history(server.channels["parked"])[-1].pings == [second.id]


async def test_a_deck_a_card_set_a_result_and_a_lobby_are_there(server):
    assert "Not playable" not in (deck := await server.north.slash("deck show", deck="Updraft")).text
    assert deck.picture
    assert (await server.north.slash("cards show", card="Owl")).picture
    export = replay.read((await server.north.slash("game export", server.channels["finished"])).picture)
    assert list(replay.replay(export, GAMES).ranks) == export.ranks
    assert "1 of 3 opponents" in (await server.north.slash("stats")).text
    await server.south.slash("game join")
    assert "has started" in (await server.east.slash("game start")).text


@pytest.mark.parametrize("game", GAMES)
async def test_an_old_panel_still_plays(server, game):
    rows = json.loads((HERE / f"{server.version}-panels.json").read_text(encoding="utf-8"))[game]
    channel, users = server.channels[game], await seated(server, game)
    before = (await server.look(channel)).table
    panel = await posted(server, channel, rows)
    steps = [
        (control["custom_id"], *[each["value"] for each in control.get("options", [])[:1]])
        for control in panel.controls
        if control["custom_id"].startswith(("lt:do:", "lt:list:"))
    ]
    move = next(step for step in steps if not step[-1].rpartition(":")[2].startswith("|"))
    assert "⚠️" not in (await users[before.waiting[0]].use(panel, *move)).text
    assert (await server.look(channel)).table.entries > before.entries


async def test_every_kind_of_control_that_was_sent_is_understood(server):
    """A control that is not understood is refused as unknown, or fails with an error in the log."""
    channel, (user, _) = server.channels["gizmos"], await seated(server, "gizmos")
    controls = json.loads((HERE / "5-controls.json").read_text(encoding="utf-8"))
    controls.sort(key=lambda each: each[0].startswith(("lt:erase:True", "lt:re", "lt:form")))
    for custom_id, kind, values in controls:
        control = {"type": kind, "custom_id": custom_id}
        control |= {"style": 2, "label": "Old"} if kind == 2 else {"placeholder": "Old", "min_values": 0}
        control |= {"options": [{"label": "Old", "value": each} for each in values]} if values else {}
        message = await posted(server, channel, [{"type": 1, "components": [control]}])
        if custom_id == "lt:note:1":
            assert (await user.actor.click(message.target, custom_id=custom_id)).modal[
                "custom_id"
            ] == "lt:noted:1"
            continue
        act = (
            user.actor.click(message.target, custom_id=custom_id)
            if kind == 2
            else user.actor.select(message.target, values, custom_id=custom_id)
        )
        result = await act
        await server.idle()
        assert result.acknowledged, custom_id
        assert "do not know that control" not in server.last(channel).text, custom_id
