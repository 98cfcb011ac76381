"""Emojis, command mentions and colours, as Discord gets them."""

import asyncio
import re

from bot.delivery import receipts, transport
from bot.ui import emojis, markup
from bot.ui.messages import Post
from db import Receipt
from db.outbox import Outbox
from engines.core.words import symbols
from render import PAINTERS
from render.common import theme
from tests.conformance.limits import walk
from tests.e2e.delivery.test_delivery import prefers
from tests.engines.gizmos.positions import position
from tests.games import PASS
from tests.process.club import until


def uploads(server):
    return [each for each in server.env.http_requests if (each.method, each.path[-7:]) == ("POST", "/emojis")]


def emoji_names(message):
    on_controls = [each.get("emoji") or {} for each in message.controls]
    return {*re.findall(r"<:([a-z0-9]+)_", message.markup)} | {
        each["name"].partition("_")[0] for each in on_controls if each.get("id")
    }


async def test_words_serve_until_the_emojis_are_there_and_for_those_who_chose_them(server):
    first, second = await server.begin(server.north, server.south, state=position())
    await first.slash("gizmos pick", colour="red")
    panel = await second.slash("play")
    assert ("picked 1 red" in panel.text, emoji_names(panel)) == (True, set())
    await server.bot.symbols.upload()
    assert {"seat1", "red", "blue"} <= emoji_names(await second.slash("play"))
    await second.slash("gizmos pick", colour="blue")
    assert {"seat2", "blue"} <= emoji_names(server.history()[-2])
    await first.press(await first.slash("settings"), "Panels", "Panels: in words")
    assert emoji_names(await first.slash("play")) == set()
    await first.slash("move", move=PASS)
    assert emoji_names(server.history()[-2]) == set()
    assert emoji_names(await second.slash("play"))


async def test_each_version_of_the_art_is_uploaded_once(server, monkeypatch):
    await server.bot.symbols.upload()
    assert len(uploads(server)) == sum(len(painter.symbols()) for painter in PAINTERS.values())
    assert all(re.fullmatch(r"\w{2,32}", each.json["name"]) for each in uploads(server))
    assert all(len(each.json["image"]) < 256 * 1024 for each in uploads(server))
    sent = len(uploads(server))
    await server.restart()
    await server.bot.symbols.upload()
    assert len(uploads(server)) == sent
    redrawn = PAINTERS["gizmos"].symbols()
    monkeypatch.setattr(PAINTERS["gizmos"], "symbols", lambda: redrawn | {"seat1": redrawn["seat2"]})
    await server.bot.symbols.upload()
    assert len(uploads(server)) == sent + 1


async def test_an_upload_that_fails_is_taken_up_again(server, monkeypatch):
    monkeypatch.setattr(emojis, "FIRST_WAIT", 0.01)
    server.env.inject_error("POST", f"/applications/{server.bot.application_id}/emojis", status=403, times=2)
    monkeypatch.setattr(server.service, "games", {"gizmos": server.service.games["gizmos"]})
    uploading = asyncio.create_task(emojis.Emojis(server.bot, server.service).run())
    await until(lambda: emojis.markup.EMOJIS)
    uploading.cancel()
    assert len(uploads(server)) == len(PAINTERS["gizmos"].symbols()) + 2


async def test_an_emoji_that_the_host_deletes_costs_no_panel_and_no_board(server):
    first, second = await server.begin(server.north, server.south, state=position())
    await server.bot.symbols.upload()
    server.env.backend.application_emojis.clear()
    panel = await first.slash("play")
    assert (bool(panel.picture), emoji_names(panel)) == (True, set())
    await server.bot.symbols.upload()
    server.env.backend.application_emojis.clear()
    await prefers(second, "by DM")
    await first.press(panel, "Red")
    assert second.dms[-1].picture


async def test_a_name_cannot_pass_for_an_emoji_or_a_command(server):
    forger = server.member(f"{symbols.symbol('red', 'x')} `/help`")
    await server.env.settle()
    await server.bot.symbols.upload()
    users = await server.begin(forger, server.south)
    for user in users:
        await user.slash("move", move=PASS)
    assert "redx" in server.history()[1].text
    assert not [each for each in server.history() if "<:red" in each.markup or "</help" in each.markup]


async def test_commands_can_be_clicked(server):
    ids = {command.name: command.id for command in await server.bot.tree.fetch_commands()}
    shown = (await server.north.slash("help")).markup
    assert f"</learn:{ids['learn']}>" in shown
    assert f"</game new:{ids['game']}>" in shown
    # A group is no command.
    assert "`/deck`" in (await server.north.press(await server.north.slash("help"), "More", "Records")).markup


async def test_colour_tells_the_likely_step_and_what_is_given_up_and_a_mark_what_is_final(server):
    first, second = await server.begin(server.north, server.south, state=position(ring="red", archive=[101]))
    panel = await first.slash("play")
    assert [panel.control(label)["style"] for label in ("Red", "Level I")] == [2, 2]
    assert any(label.startswith("Red") for label in panel.final)
    assert "cannot be undone" in panel.text
    await first.press(panel, "Level I")
    assert panel.control("Take none")["style"] == 4
    for seat, user in enumerate([first, second]):
        (frame,) = [each for each in walk((await user.slash("play")).stored.components) if each["type"] == 17]
        assert f"#{frame['accent_color']:06x}" == theme.SEATS[seat]


async def test_a_receipt_knows_its_message_though_the_markup_changes_while_it_is_stored(server, monkeypatch):
    message, stored = Post("Use `/play`."), []

    async def expect(_outbox, receipt):
        stored.append(receipt.digest)
        monkeypatch.setitem(markup.COMMANDS, "play", "</play:1>")
        return True

    monkeypatch.setattr(Outbox, "expect", expect)
    assert await receipts.expect(server.service, Receipt(1, 1, 1, "notice", "", [], []), message)
    assert stored[0] != stored[-1] == transport.digest(message)
