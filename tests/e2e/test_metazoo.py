import json

import pytest

from engines import GAMES
from engines.metazoo import lists
from tests.e2e.server import Shown

GAME = GAMES["metazoo"]
LIST = lists.export(GAME.parts(), GAME.parts().decks["skyborne"]).replace("Skyborne", "Updraft")
LOUD = "@everyone **Owl** <@1>"
OWL = {"id": "owl", "name": LOUD, "type": "creature", "aura": "air", "cost": 1, "influence": 2}


def file(*records):
    return "Birds.json", json.dumps(records).encode("utf-8-sig")


async def saved(server, user):
    async with server.hall.database.transaction() as store:
        return [kit.name for kit in await store.kits.of_user(user.id, "metazoo")]


async def test_a_deck_from_import_to_delete(server):
    north = server.north
    shown = await north.slash("deck import", file=("deck.txt", LIST.encode("utf-16")))
    assert shown.private
    assert shown.picture.startswith(b"\x89PNG")
    await server.restart()
    assert "Updraft" in (await north.slash("deck list")).text
    assert "Updraft" in await north.suggestions("deck show", "deck")
    assert "Updraft" not in await server.south.suggestions("deck show", "deck")
    assert "no deck" in (await server.south.slash("deck show", deck="Updraft")).text

    assert "the most is 3" in (await north.slash("deck add", deck="updraft", card="tengu fencer")).text
    assert "Not playable yet" in (await north.slash("deck remove", deck="Updraft", card="Tailwind")).text
    await north.slash("deck add", deck="Updraft", card="Kappa Wrestler")
    exported = (await north.slash("deck export", deck="Updraft")).picture.decode()
    assert set(exported.split("\n")) ^ set(LIST.split("\n")) == {"1x Tailwind", "1x Kappa Wrestler"}

    assert "Nothing was saved" in (await north.slash("deck import", text=LIST.replace("\n", ";"))).text
    assert (await north.slash("deck delete", deck="Updraft")).picture.decode() == exported
    assert not await saved(server, north)


async def test_a_pasted_list_with_faults_is_given_back_and_not_saved(server):
    actor = server.north.actor
    for text, names in (LIST.replace("Fencer", "Fenser"), []), (LIST, ["Mine"]):
        box = await actor.slash(server.channel, "deck import")
        result = await actor.submit_modal(box, {"name": "Mine", "list": text})
        answer = Shown(server.env, (result.followups or [result.response])[-1]._message)
        assert await saved(server, server.north) == names
        if not names:
            assert "Did you mean Tengu Fencer?" in answer.text
            assert answer.picture.decode() == text


async def test_a_box_left_open_saves_nothing_once_its_server_is_shut_out(server):
    box = await server.north.actor.slash(server.channel, "deck import")
    server.hall.guilds = {1}
    result = await server.north.actor.submit_modal(box, {"name": "Mine", "list": LIST})
    assert "This bot is private" in result.response.content
    assert not await saved(server, server.north)


async def test_a_file_past_the_limit_is_refused(server, manager):
    assert "20,000 bytes" in (await manager.slash("deck import", file=("a.txt", b" " * 20_001))).text
    assert "1,000,000 bytes" in (await manager.slash("cards import", file=("a", b" " * 1_000_001))).text


async def test_only_managers_change_the_cards(server, manager):
    assert "Manage Server" in (await server.north.slash("cards import", file=file(OWL))).text
    assert "owl, cost" in (await manager.slash("cards import", file=file(OWL | {"cost": 99}))).text
    assert "Birds" not in (await server.north.slash("cards list")).text
    await manager.slash("cards import", file=file(OWL))
    assert "Manage Server" in (await server.north.slash("cards remove", set="Birds")).text
    exported = await server.north.slash("cards export", set="birds")
    assert json.loads(exported.picture) == [OWL | {"source": "owner"}]
    for shown in (
        await manager.slash("cards show", card="owl"),
        await manager.slash("cards list", set="Birds"),
    ):
        assert r"\*\*Owl\*\*" in shown.text
        assert not shown.pings


async def test_decks_are_chosen_in_private_and_a_running_game_keeps_its_cards(server, manager):
    north, south = server.north, server.south
    await manager.slash("cards import", file=file(OWL))
    await north.slash("deck import", text=LIST.replace("Tengu Fencer", LOUD).replace("\n", ";"))
    picker = await north.slash("game new", game="metazoo")
    assert picker.private
    assert "You will play **Updraft**" in (await north.press(picker, "Your saved", "Updraft")).text
    picker = await south.press(server.history()[-1], "Join")
    await south.press(picker, "Ready-made", "Old Giants")
    await south.press(picker, "Start")
    assert not [event for event in server.events if "Updraft" in json.dumps(event)]

    await manager.slash("cards remove", set="Birds")
    await server.restart()
    visit = await server.look()
    seat = [seat.user_id for seat in visit.table.seats].index(north.id)
    assert [*visit.state.decks[seat], *visit.state.secrets[seat].hand].count("owl") == 3
    assert visit.state.table.sides[1 - seat].caster == GAME.parts().decks["old-giants"].caster
    assert visit.state.table.parts.cards["owl"].name == LOUD
    assert north.dms[-1].picture
    assert "not known here: owl" in (await north.slash("deck list")).text


async def test_a_deck_that_stops_being_legal_in_the_lobby_holds_up_the_start(server, manager):
    await manager.slash("cards import", file=file(OWL))
    await server.north.slash("deck import", text=LIST.replace("Tengu Fencer", LOUD).replace("\n", ";"))
    picker = await server.north.slash("game new", game="metazoo", computers=1)
    await server.north.press(picker, "Your saved", "Updraft")
    await manager.slash("cards remove", set="Birds")
    assert "must choose again" in (await server.north.slash("game start")).text
    assert (await server.look()).table.status == "lobby"


async def test_a_ready_made_deck_is_copied_once_and_can_still_be_seen(server):
    north, original = server.north, "Skyborne (ready-made)"
    await north.slash("deck remove", deck="Skyborne", card="Tailwind")
    assert {"Skyborne", original} <= set(await north.suggestions("deck show", "deck"))
    assert "Nothing was saved" in (await north.slash("deck add", deck=original, card="Tailwind")).text
    assert "49 cards" in (await north.slash("deck show", deck="Skyborne")).text
    assert "50 cards" in (await north.slash("deck show", deck=original)).text


@pytest.mark.parametrize(
    ("query", "title"), [("MetaZoo icons", "Icons and symbols"), ("metazoo how do I win", "How to win")]
)
async def test_a_look_up_may_name_its_game(server, query, title):
    assert (await server.north.slash("rules", query=query)).text.startswith(f"**{title}** · MetaZoo")
