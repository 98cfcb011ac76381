"""/hint."""

import re
from unittest.mock import Mock

import pytest

from bot.tables.users.rate_limits import RateLimits
from engines import GAMES, Move
from engines.core.strategy.advice import Advice
from tests.engines.gizmos.positions import position


async def test_hints_are_on_by_default_only_against_computers(server):
    first, second = await server.begin(server.north, server.south, state=position())
    await second.slash("game replace", to="computer")
    assert "does not allow hints" in (await first.slash("hint")).text
    await server.north.slash("game new", other := server.thread(), game="gizmos")
    await server.south.slash("game join", other)
    await server.north.press(
        await server.north.press(server.history(other)[0], "Options"), "Hints", "Allowed"
    )
    await server.south.press(server.history(other)[-1], "Accept")
    await server.north.slash("game start", other)
    texts = [(await user.slash("hint", other)).text for user in (server.north, server.south, server.east)]
    assert sorted("would play" in text for text in texts) == [False, False, True]


@pytest.mark.parametrize("game", GAMES)
async def test_a_hint_is_private_changes_nothing_and_can_be_played(server, game):
    await server.begin(server.north, game=game, computers=1)
    await server.play_on(server.north, sittings=2)
    before, shown = (await server.look()).table, len(server.events)
    hint = await server.north.slash("hint")
    assert (hint.private, (await server.look()).table, len(server.events)) == (True, before, shown)
    panel = await server.north.slash("move", move=hint.text.split("`/move ")[1].split("`")[0])
    assert ("⚠️" in panel.text, (await server.look()).table.entries > before.entries) == (False, True)


async def test_one_person_cannot_keep_the_search_to_themselves(server):
    server.service.rate_limits.hints = RateLimits().hints
    await server.begin(server.north, computers=1)
    assert ["would play" in (await server.north.slash("hint")).text for _ in range(6)] == [True] * 5 + [False]


async def test_a_hint_is_told_in_whole_moves_and_played_whole_and_once(server):
    await server.begin(server.north, game="cooper", computers=1)
    hint = await server.north.slash("hint")
    moves, button = hint.text.split("`/move ")[1].split("`")[0].split(";"), hint.control("Play this")
    assert re.search(r"- Lay [\w' ]+ on [LR]\d and [A-E]\d\n", hint.text)
    assert hint.text.split("runner-up")[0].count("\n- ") < len(moves)
    shown = hint.frozen()
    await server.north.use(hint, button["custom_id"])
    hint.stored.components = shown
    assert "out of date" in (await server.north.use(hint, button["custom_id"])).text
    async with server.service.read((await server.look()).table.id) as session:
        log = await session.store.log.between(session.table.id, 1, session.table.entries)
    assert [entry.move for entry in log if entry.kind == "move"] == moves


async def test_a_hint_from_before_a_restart_changes_nothing(server):
    await server.begin(server.north, computers=1)
    hint = await server.north.slash("hint")
    await server.restart()
    before = (await server.look()).table.entries
    assert "no longer have that hint" in (await server.north.press(hint, "Play this")).text
    assert (await server.look()).table.entries == before


async def test_of_two_hints_at_one_decision_each_plays_what_it_shows(server, monkeypatch):
    await server.begin(server.north, computers=1)
    answers = [Advice((Move.parse("research 1"),)), Advice((Move.parse("research 2"),))]
    monkeypatch.setattr("bot.tables.play.computers.advice", Mock(side_effect=answers))
    first, _ = [await server.north.slash("hint") for _ in answers]
    await server.north.press(first, "Play this")
    async with server.service.read((await server.look()).table.id) as session:
        log = await session.store.log.between(session.table.id, 1, session.table.entries)
    assert log[-1].move == "research 1"


async def test_a_hint_gives_the_runner_up_and_the_reason_in_the_games_terms(server):
    server.service.effort = 8
    await server.begin(server.north, game="cooper", computers=1)
    await server.play_on(server.north, sittings=3)
    best, runner_up, why = re.split(
        r"\*\*The runner-up\*\*|\*\*(?:Why the first is better|How the first compares)\*\*",
        (await server.north.slash("hint")).text,
    )
    assert ("\n- " in best, "\n- " in runner_up, runner_up in best) == (True, True, False)
    assert re.search(r"\n- [A-Z][\w ]+: [\d.]+ instead of [\d.]+", why)
    assert re.search(r"chance of winning at \d\d?%", why)
