"""A client may send a suggestion's label in place of its value, so each must mean the same."""

from random import Random

import pytest
from discord import app_commands

from bot.ui.autocomplete import suggestions, unlabelled
from engines import GAMES
from engines.core.strategy import computer
from tests.e2e.games.test_metazoo import LIST, OWL, file
from tests.engines.gizmos.positions import position, ring

# The options whose suggestions are no moves, each with what is typed.
LOOK_UPS = [
    ("board", "area", ""),
    ("rules", "query", "build"),
    ("rules", "query", "101"),
    ("settings", "time_zone", "new"),
    ("game replace", "seat", ""),
    ("cards show", "card", "owl"),
    *((f"cards {name}", "set", "") for name in ("list", "export")),
    *((f"deck {name}", "deck", "") for name in ("show", "export")),
]
OTHERS = {
    "archive",  # in tests/e2e/records/test_archive.py
    "move",
    "plan",
    "sandbox",  # in tests/e2e/review/test_sandbox.py
    "away",
    "server",
    "game new",
    "queue join",
    "cards remove",
    "deck delete",
    "deck add",
    "deck remove",
    "deck swap",
    "deck rename",
}
# One card's name is another's id, and a third has the marks of a label in its name.
OWLS = [
    OWL | {"name": "Barn Owl"},
    OWL | {"id": "small", "name": "Owl"},
    OWL | {"id": "x", "name": "Owl ‹old›"},
]


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_the_label_of_every_move_in_a_game_reads_as_that_move(game):
    state, rng = game.setup(2, 1), Random(1)
    while waiting := game.waiting(state):
        if rng.random() < 0.3:
            offers = game.words.offers(game.view(state, waiting[0]), game.moves(state, waiting[0]))
            found = [each for offer in offers for each in suggestions("", [offer])]
            assert [unlabelled(each.name) for each in found] == [offer.notation for offer in offers]
            assert max(len(each.name) for each in found) <= 100
        game.apply(state, waiting[0], computer.choose(game, state, waiting[0], "easy", rng))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("build 214 ‹for 2 red; or else draw› pay 2 red", "build 214 pay 2 red"),
        ("pick red ‹3 in the r; end", "pick red ; end"),
        ("pick red ‹3 in…›, else pick blue ‹1›", "pick red , else pick blue"),
    ],
)
def test_what_is_typed_after_a_label_counts(typed, meant):
    assert unlabelled(typed) == meant


async def test_these_tests_know_every_option_that_has_suggestions(server):
    commands = [each for each in server.bot.tree.walk_commands() if isinstance(each, app_commands.Command)]
    names = {
        each.qualified_name for each in commands if any(option.autocomplete for option in each.parameters)
    }
    assert {name for name in names if name.split()[0] not in GAMES} == {each[0] for each in LOOK_UPS} | OTHERS


async def test_a_move_and_a_plan_are_made_by_their_labels(server):
    first, second = await server.begin(server.north, server.south, state=position())
    red = (await second.suggestions("plan", "moves", "pick r"))["pick red"]
    both = await second.suggestions("plan", "moves", f"{red}, else pick b")
    page = await second.slash(
        "plan", moves=next(label for value, label in both.items() if value.endswith("blue"))
    )
    assert "**Planned:** Pick red\n**Otherwise:** Pick blue" in page.text
    await first.slash("gizmos pick", colour=(await first.suggestions("gizmos pick", "colour"))["red"])
    label = (await first.suggestions("move", "move"))["research 1"]
    assert next(iter(await first.suggestions("move", "move", label))) == "research 1"
    assert ring((await server.look()).state) == "red"
    assert "Research level I" in (await first.slash("move", move=label)).text


@pytest.mark.parametrize(("command", "option", "typed"), LOOK_UPS)
async def test_a_label_gets_the_same_answer_as_its_value(server, command, option, typed):
    user = server.member("Mod", manage_guild=True, manage_channels=True)
    await user.slash("cards import", file=file(*OWLS))
    await user.slash("deck import", file=("deck.txt", LIST.encode()))
    await server.begin(server.north, server.south)
    found, answers = await user.suggestions(command, option, typed), set()
    for value, label in list(found.items())[:5]:
        by_value, by_label = [await user.slash(command, **{option: each}) for each in (value, label)]
        assert (by_label.text, by_label.picture) == (by_value.text, by_value.picture)
        answers.add((by_value.text, by_value.picture))
    assert len(answers) == min(5, len(found)) > 0


async def test_a_rule_is_of_the_game_that_its_label_names(server):
    found = await server.north.suggestions("rules", "query", "scoring")
    assert len({value.split()[0] for value in found}) > 1
    for value, label in found.items():
        heading = (await server.north.slash("rules", query=label)).text.splitlines()[0]
        assert GAMES[value.split()[0]].title in heading


async def test_lengths_and_names_are_their_own_labels(server, manager):
    await manager.slash("cards import", file=file(*OWLS))
    await manager.slash("deck import", file=("deck.txt", LIST.encode()))
    for command, option in [
        ("away", "length"),
        ("server", "pace"),
        ("game new", "pace"),
        ("cards remove", "set"),
        ("deck delete", "deck"),
    ]:
        found = await manager.suggestions(command, option)
        assert list(found) == list(found.values()) != []


async def test_cards_are_added_and_taken_out_by_their_labels(server, manager):
    await manager.slash("cards import", file=file(*OWLS))
    await manager.slash("deck import", file=("deck.txt", LIST.encode()))
    for command in "deck add", "deck remove":
        labels = (await manager.suggestions(command, "card", "owl", deck="Updraft")).values()
        told = [(await manager.slash(command, deck="Updraft", card=label)).text for label in labels]
        assert all(any(f" 1 {owl['name']}." in text for text in told) for owl in OWLS), told


async def test_each_time_zone_is_suggested_with_the_time_there(server):
    found = await server.north.suggestions("settings", "time_zone", "Seattle")
    assert found == {
        "America/Los Angeles": "America/Los Angeles ‹00:00 now · Seattle, Washington, United States›"
    }
    for typed, told in (*found.values(), "America/Los Angeles"), ("UTC+2", "UTC+02:00, where it is 10:00"):
        assert f"are in {told}" in (await server.north.slash("settings", time_zone=typed)).text
    told = (await server.north.slash("settings", time_zone="Surrey")).text
    assert "I took “Surrey” as **Surrey, Canada**" in told
