import json
import re

import pytest

from bot.cogs.decks import storage
from engines import GAMES
from engines.core.words.symbols import symbol
from engines.metazoo.deck_lists import lists
from tests.conformance.playouts import positions
from tests.e2e.server import Shown
from tests.engines.metazoo.deck_lists.samples import PARTS

GAME = GAMES["metazoo"]
LIST = lists.export(PARTS, PARTS.decks["skyborne"]).replace("Skyborne", "Updraft")
LOUD = "@everyone **Owl** <@1>"
OWL = {"id": "owl", "name": LOUD, "type": "creature", "aura": "air", "cost": 1, "influence": 2}


def file(*records):
    return "Birds.json", json.dumps(records).encode("utf-8-sig")


async def saved(server, user):
    async with server.service.database.transaction() as store:
        return [deck.name for deck in await store.loadouts.of_user(user.id, "metazoo")]


async def test_a_deck_from_import_to_delete(server):
    north = server.north
    shown = await north.slash("deck import", file=("deck.txt", LIST.encode("utf-16")))
    assert shown.private
    assert shown.picture.startswith(b"\x89PNG")
    assert [each["filename"] for each in shown.stored.attachments] == ["board.png", "board-2.png"]
    await server.restart()
    assert "Updraft" in (await north.slash("deck list")).text
    assert "Updraft" in await north.suggestions("deck show", "deck")
    assert list(await north.suggestions("deck delete", "deck")) == ["Updraft"]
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
    server.service.guilds = {1}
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


async def test_no_name_passes_for_a_symbol(server, manager):
    marked = symbol("mp", "Owl")
    for record in OWL | {"name": marked}, OWL | {"traits": [marked]}:
        assert "Nothing was saved" in (await manager.slash("cards import", file=file(record))).text
    await manager.slash("cards import", file=(f"{marked}.json", file(OWL)[1]))
    await manager.slash("deck rename", deck="Skyborne", to=marked)
    assert await saved(server, manager) == ["mpOwl"]
    assert "mpOwl: 1 card" in (await manager.slash("cards list")).text


async def test_decks_are_chosen_in_private_and_a_running_game_keeps_its_cards(server, manager):
    north, south = server.north, server.south
    await manager.slash("cards import", file=file(OWL))
    await north.slash("deck import", text=LIST.replace("Tengu Fencer", LOUD).replace("\n", ";"))
    picker = await north.slash("game new", game="metazoo")
    assert picker.private
    assert "You will play **Updraft**" in (await north.press(picker, "Your saved", "Updraft")).text
    picker = await south.press(server.history()[-1], "Join")
    assert "The game has started" in (await south.press(picker, "Ready-made", "Old Giants")).text
    assert not [event for event in server.events if "Updraft" in json.dumps(event)]

    await manager.slash("cards remove", set="Birds")
    await server.restart()
    session = await server.look()
    seat = [seat.user_id for seat in session.table.seats].index(north.id)
    assert [*session.state.decks[seat], *session.state.secrets[seat].hand].count("owl") == 3
    assert session.state.table.sides[1 - seat].caster == GAME.parts().decks["old-giants"].caster
    assert session.state.table.parts.cards["owl"].name == LOUD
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


async def paste(server, text, name="", **options):
    box = await server.north.actor.slash(server.channel, "deck import", **options)
    result = await server.north.actor.submit_modal(box, {"name": name, "list": text})
    await server.idle()
    return Shown(server.env, (result.followups or [result.response])[-1]._message)


async def test_a_pasted_list_is_given_back_whatever_goes_wrong(server, monkeypatch, faults):
    north, other = server.north, LIST.replace("Tailwind", "Kappa Wrestler")
    assert (await paste(server, LIST)).picture.startswith(b"\x89PNG")
    clash = await paste(server, other)
    assert ("already have" in clash.text, clash.picture.decode()) == (True, other)

    many = "".join(f"3 No Such Card As This {number}\n" for number in range(90))
    faulty = await paste(server, many)
    assert [each["filename"] for each in faulty.stored.attachments] == ["your-list.txt", "all.txt"]
    assert faulty.picture.decode() == many
    assert (await north.slash("deck import", file=("a", b"a"), text="b;c")).picture == b"b;c"

    aside = await paste(server, LIST + "SB: 2 Kappa Wrestler")
    assert "sideboard is left out" in aside.text
    assert [each["filename"] for each in aside.stored.attachments] == ["board.png", "your-list.txt"]

    monkeypatch.setattr(storage, "MOST_DECKS", 1)
    full = await paste(server, other, "Another")
    assert ("Make room" in full.text, full.picture.decode()) == (True, other)

    monkeypatch.setattr(storage, "save", None)
    assert (await paste(server, other, "Another")).picture.decode() == other
    assert faults.take()

    box = await north.actor.slash(server.channel, "deck import")
    server.service.guilds = {1}
    result = await north.actor.submit_modal(box, {"name": "", "list": other})
    assert Shown(server.env, result.followups[-1]._message).picture.decode() == other


async def test_a_caster_or_a_starter_is_swapped(server):
    async def swap(card, **options):
        return (await server.north.slash("deck swap", deck="Skyborne", card=card, **options)).text

    assert "neither a Caster nor" in await swap("Tailwind")
    assert (
        "is a Caster, so it can take the place of Aeolia, Wind Keeper, but not of Windswept Moor. Nothing"
    ) in await swap("Maren", replacing="Windswept Moor")
    assert "Drowned Village takes the place of Wishing Well. This is now your own" in await swap(
        "drowned village."
    )
    assert "Crossroads Cairn takes the place of Windswept Moor" in await swap("Crossroads Cairn")
    assert "Not playable yet" in await swap("Windswept Moor", replacing="Drowned Village")
    assert "Crossroads Cairn or Windswept Moor. Say which" in await swap("Wishing Well")
    offered = await server.north.suggestions("deck swap", "replacing", deck="Skyborne")
    assert list(offered) == ["Crossroads Cairn", "Windswept Moor"]
    await swap("Wishing Well", replacing="Crossroads Cairn")
    (label,) = (await server.north.suggestions("deck swap", "card", "maren", deck="Skyborne")).values()
    assert "Water and air, 50 cards, with Maren" in await swap(label)
    assert "in that place already" in await swap("Maren")


async def test_a_card_that_needs_other_starters_points_to_the_swap(server):
    async def add(card):
        return (await server.north.slash("deck add", deck="Skyborne", card=card)).text

    assert "/deck swap" not in await add("Tengu Fencer")
    parts = GAME.parts()
    own = parts.decks["skyborne"]
    air = [card for card in own.main if parts.cards[card].aura == "air"]
    deck = lists.read(parts, LIST).deck.model_copy(
        update={"name": "Skyborne", "starters": (own.starters[0],) * 2, "main": dict.fromkeys(air, 1)}
    )
    async with server.service.database.transaction() as store:
        await store.loadouts.save(
            server.north.id, "metazoo", "skyborne", deck.name, deck.model_dump_json(), None
        )
    refusal = await add("Kappa Wrestler")
    assert ("MZ-12" in refusal, "/deck swap" in refusal) == (True, True)


async def test_a_suggestions_label_is_taken_for_its_deck_or_set(server):
    assert "50 cards" in (await server.north.slash("deck show", deck="Skyborne ‹Himmelskinder›")).text
    assert (
        "Tengu Fencer" in (await server.north.slash("cards export", set="House set ‹Haus›")).picture.decode()
    )
    await server.north.slash("deck rename", deck="Skyborne", to="Mine ‹2›")
    assert "Mine ‹2›" in (await server.north.slash("deck show", deck="Mine ‹2›")).text


async def test_advice_names_only_commands_and_options_that_exist(server, manager):
    await manager.slash("deck remove", deck="Skyborne", card="Tailwind")
    await manager.slash("deck import", file=("a", LIST.encode()))
    await manager.slash("cards import", file=file(OWL))
    commands = {each.qualified_name: each for each in server.bot.tree.walk_commands()}
    for command, options, advised in [
        ("deck add", {"deck": "Skyborne (ready-made)", "card": "Undertow"}, {"deck", "deck rename"}),
        ("deck add", {"deck": "Updraft", "card": "Maren"}, {"deck swap"}),
        ("deck remove", {"deck": "Updraft", "card": "Wishing Well"}, {"deck swap"}),
        ("deck swap", {"deck": "Deep Tides", "card": "Windswept Moor"}, {"replacing"}),
        ("deck rename", {"deck": "Updraft", "to": "skyborne"}, {"to"}),
        (
            "deck import",
            {"file": ("a", LIST.replace("Updraft", "Skyborne").encode())},
            {"deck import", "file", "name", "replace"},
        ),
        ("cards import", {"file": file(OWL)}, {"name", "replace"}),
    ]:
        text = (await manager.slash(command, **options)).text
        assert set(map("".join, re.findall(r"/(\w+ \w+)|“([a-z_]+)”", text))) == advised, text
        assert advised <= {*commands, *(each.name for each in commands[command].parameters)}
    await manager.slash("deck rename", deck="Skyborne", to="First try")
    assert "your own copy" in (await manager.slash("deck add", deck="Skyborne", card="Undertow")).text
    assert await saved(server, manager) == ["First try", "Skyborne", "Updraft"]


async def choose_updraft(server):
    await server.north.slash("deck import", file=("a", LIST.encode()))
    await server.north.press(await server.north.slash("game new", game="metazoo"), "Your saved", "Updraft")
    await server.south.slash("game join")


async def played(server):
    """North's cards in the running game."""
    session = await server.look()
    seat = session.table.seat_of(server.north.id)
    return [*session.state.decks[seat], *session.state.secrets[seat].hand]


async def add_kappa(server, deck="Updraft"):
    return await server.north.slash("deck add", deck=deck, card="Kappa Wrestler")


async def import_again(server):
    return await paste(server, LIST + "Kappa Wrestler", "UPDRAFT", replace=True)


async def rename_and_add(server):
    await server.north.slash("deck rename", deck="Updraft", to="Gale")
    return await add_kappa(server, "Gale")


@pytest.mark.parametrize("edit", [add_kappa, import_again, rename_and_add])
async def test_a_deck_that_is_edited_in_the_lobby_is_played_as_edited(server, edit):
    await choose_updraft(server)
    assert "You will play it as it is now" in (await edit(server)).text
    assert not server.pushes(server.south)
    await server.south.slash("game start")
    assert "kappa-wrestler" in await played(server)
    brought = [seat.brought for seat in (await server.look()).table.seats]
    await server.north.slash("deck delete", deck=(await saved(server, server.north))[0])
    assert [seat.brought for seat in (await server.look()).table.seats] == brought


async def test_a_deck_that_was_edited_before_an_upgrade_is_played_as_edited(server):
    await choose_updraft(server)
    deck = lists.read(GAME.parts(), LIST + "Kappa Wrestler").deck
    async with server.service.database.transaction() as store:
        await store.loadouts.save(
            server.north.id, "metazoo", "updraft", "Updraft", deck.model_dump_json(), None
        )
    await server.south.slash("game start")
    assert "kappa-wrestler" in await played(server)


async def test_a_deleted_deck_holds_up_the_start_until_its_owner_chooses(server):
    await choose_updraft(server)
    assert "Choose deck" in (await server.north.slash("deck delete", deck="Updraft")).text
    await paste(server, LIST + "Kappa Wrestler")
    assert "They must choose again" in (await server.south.slash("game start")).text
    assert "You must choose again" in (await server.north.slash("game start")).text
    picker = await server.north.press(server.newest("players"), "Choose deck")
    assert "no longer saved" in picker.text
    await server.north.press(picker, "Ready-made", "One at random")
    await server.south.slash("game start")
    assert (await server.look()).table.status == "playing"


async def test_a_deck_that_is_half_edited_holds_up_the_start_and_keeps_the_terms(server):
    await choose_updraft(server)
    assert "Mend it" in (await server.north.slash("deck remove", deck="Updraft", card="Tailwind")).text
    assert "49 cards" not in (await server.south.slash("game start")).text
    assert "49 cards" in (await server.north.slash("game start")).text
    await add_kappa(server)
    assert not server.pushes(server.south)
    await server.south.slash("game start")
    assert "kappa-wrestler" in await played(server)
    assert (await server.look()).table.rated


async def test_an_edit_that_adds_a_custom_card_changes_the_terms(server, manager):
    await manager.slash("cards import", file=file(OWL))
    await choose_updraft(server)
    assert "will not be rated" in (await server.north.slash("deck add", deck="Updraft", card="owl")).text
    assert "Not rated, with custom cards" in server.heard(server.south)[0]
    assert "waiting for South" in (await server.north.slash("game start")).text
    await manager.slash("cards remove", set="Birds")
    assert server.newest("North must choose again")


@pytest.mark.parametrize("change", ["edit", "rename", "delete", "spoil"])
async def test_a_rematch_brings_the_deck_as_it_is_now(server, change):
    north = server.north
    await choose_updraft(server)
    await north.slash("game start")
    await north.concede(server.south)
    final = next(each for each in server.history() if "Rematch" in each.labels)
    command, options = {
        "edit": ("deck add", {"card": "Kappa Wrestler"}),
        "rename": ("deck rename", {"to": "Gale"}),
        "delete": ("deck delete", {}),
        "spoil": ("deck remove", {"card": "Tailwind"}),
    }[change]
    await north.slash(command, deck="Updraft", **options)
    for user in north, server.south:
        await user.press(final, "Rematch")
    await north.slash("game start")
    if change in ("delete", "spoil"):
        assert server.newest("North must choose again")
        assert (await server.look()).table.status == "lobby"
    else:
        cards = await played(server)
        assert (cards.count("tengu-fencer"), "kappa-wrestler" in cards) == (3, change == "edit")


async def test_whoever_leaves_the_round_to_the_bot_is_told_that_it_has_the_order(server):
    state = next(
        state for state, seat, _ in positions(GAMES["metazoo"], 2, 1) if state.table.ask.kind == "turn"
    )
    mover = (await server.begin(server.north, server.south, game="metazoo", state=state))[state.table.turn]
    assert "I finish this round for you" in (await mover.slash("move", move="wrap rest")).text
