"""A player's own list of tables, recaps, notes and the text form."""

import re

import pytest

from bot.tables.seats.names import seat_titles
from engines import GAMES
from tests.e2e.server import Shown
from tests.engines.gizmos.positions import position
from tests.games import PASS


async def test_games_lists_every_server_with_those_that_wait_first(server):
    first, _ = await server.begin(server.north, server.south)
    await first.slash("move", move=PASS)
    abroad = server.env.create_guild()
    there = abroad.create_text_channel("far")
    visitor = type(first)(server, abroad.add_member(first.actor.user))
    await server.env.settle()
    await server.begin(visitor, computers=1, where=there)
    page = await first.slash("games", "dm")
    lines = page.text.strip().splitlines()
    assert lines[0] == "### Your 2 tables, 1 waiting for you"
    assert f"/{abroad.id}/{there.id}) in <#{there.id}> · **your turn**" in lines[1]
    assert f"/{server.guild.id}/{server.channel.id}) in <#{server.channel.id}> · waiting for" in lines[2]
    assert "Your turn" in (await first.press(page, "Open a panel", "Gizmos in #far")).text


async def test_a_finished_sitting_leads_to_the_next_table(server):
    others = [server.guild.create_text_channel(name) for name in ("one", "two")]
    for channel in others:
        await server.begin(server.north, computers=1, where=channel)
    await server.begin(server.north, computers=1)
    panel = await server.north.slash("move", move=PASS)
    assert f"<#{others[0].id}>" in (await server.north.press(panel, "Next table (2 waiting)")).text


async def test_the_next_table_leaves_this_tables_dm_panel_alone(server):
    await server.begin(server.north, computers=1, where=server.guild.create_text_channel("one"))
    await server.begin(server.north, computers=1)
    await server.north.slash("gizmos research", level="1")
    dm = server.north.dms[-1]
    await server.north.press(dm, "Take none")
    assert (await server.north.press(dm, "Next table (1 waiting)")).id != dm.id
    assert f"<#{server.channel.id}>" in dm.text


async def test_a_panel_opens_with_what_happened_since_my_last_move(server):
    first, second, third = await server.begin(server.north, server.south, server.east, state=position(3))
    for user, colour in (first, "black"), (second, "red"), (third, "blue"):
        await user.slash("gizmos pick", colour=colour)
    text = (await first.slash("play")).text
    assert ["black" in text.split("**Your turn")[0], "picked 1 red" in text, "picked 1 blue" in text] == [
        False,
        True,
        True,
    ]


async def test_notes_are_private_and_their_form_outlives_a_restart(server):
    first, second = await server.begin(server.north, server.south)
    page = await first.slash("notes", add="save **red** @everyone")
    assert r"save \*\*red\*\*" in page.text
    target = next(each for each in server.channel.history(viewer=first.actor) if each.id == page.id)
    form = await first.actor.click(target, custom_id=page.control("Edit")["custom_id"])
    await server.restart()
    await first.actor.submit_modal(form, {"note": "go for: 214\nthen 301"})
    assert "go for: 214\nthen 301" in Shown(server.env, page.stored).text
    assert "go for: 214 then 301" in (await first.slash("play")).text
    assert "Nothing changed" in (await first.slash("notes", add="x" * 1490)).text
    for shown in (
        await second.slash("notes"),
        await second.slash("play"),
        await server.spectator.slash("notes"),
    ):
        assert "go for" not in shown.text


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_the_text_form_has_every_passage_and_no_picture(server, game):
    users = await server.begin(server.north, server.south, game=game.id)
    session = await server.look()
    seat = session.table.waiting[0]
    panel = await users[seat].slash("play")
    await users[seat].press(panel, "More")
    await users[seat].press(panel, "Use words")
    passages = game.words.text_board(game.view(session.state, seat), seat_titles(session.table))
    assert (panel.picture, f"{passages[0].title}:" in panel.text) == (None, True)
    page = await users[seat].press(panel, "Board")
    texts = [page.text]
    while any(label.startswith("Next: ") for label in page.labels):
        texts.append((await users[seat].press(page, "Next: ")).text)
    read = "\n".join(texts).replace("\\", "").replace("\u200b", "")
    assert all(line in read for passage in passages for line in passage.lines)
    assert (await users[seat].press(page, "As a picture")).picture
    watched = await server.spectator.slash("board", text=True)
    assert (watched.picture, "Your" in watched.text) == (None, False)


async def test_help_fits_a_phone_and_leads_to_every_command(server):
    page = await server.north.slash("help")
    assert len(page.text) < 520
    texts = [page.text]
    for topic in page.control("More commands")["options"]:
        texts.append((await server.north.press(page, "More commands", topic["label"])).text)
    own = [
        command for command in server.bot.tree.get_commands() if command.name not in (*GAMES, "help", "game")
    ]
    subcommands = server.bot.tree.get_command("game").commands
    names = {each.qualified_name for each in own + subcommands} - {"game join", "game leave", "game start"}
    assert {name for name in names if not re.search(rf"`/{name}( \w+)?`", "".join(texts))} == set()
    assert max(map(len, texts)) < 520


async def test_settings_lead_to_each_games_automatic_choices(server):
    page = await server.north.slash("settings", "dm")
    await server.north.press(page, "Automatic choices", "MetaZoo")
    name = page.control("Make my only move")["custom_id"].rpartition(":")[2]
    await server.north.press(page, "Make my only move", "On")
    await server.begin(server.north, server.south, game="metazoo")
    async with server.service.read((await server.look()).table.id) as session:
        assert [
            getattr(await session.auto_choices(user.id), name) for user in (server.north, server.south)
        ] == [
            True,
            False,
        ]


async def test_a_help_topic_is_sent_by_its_key_and_an_older_select_still_finds_it(server):
    page = await server.north.slash("help")
    option = page.control("More commands")["options"][0]
    assert (option["label"], option["value"]) == ("Making moves", "moves")
    option["value"] = "Making moves"
    assert (await server.north.press(page, "More commands", "Making moves")).text.startswith(
        "## Making moves"
    )
