"""Exports and ratings."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.tables.records.results import result_of
from engines import GAMES
from tests.e2e.games.test_metazoo import LIST, OWL, file


def replayed(tmp_path, export):
    (tmp_path / "game.json").write_text(json.dumps(export))
    run = CliRunner().invoke(app, ["replay", str(tmp_path / "game.json")])
    return run.exit_code, run.output


@pytest.mark.parametrize("game", GAMES)
async def test_an_export_replays_through_undo_rewind_and_resignation(server, tmp_path, game):
    await server.begin(server.north, server.south, game=game)
    await server.play_on(server.north, server.south, sittings=5)
    await server.north.slash("undo")
    await server.north.press(await server.north.slash("game rewind"), "The newest", "")
    await server.south.press(server.history()[-1], "Rewind")
    await server.play_on(server.north, server.south, sittings=3)
    assert "until the game is over" in (await server.north.slash("game export")).text
    await server.north.concede(server.south)
    export = json.loads((await server.spectator.slash("game export")).picture)
    assert any("reshuffle" in move for move in export["moves"])
    status, said = replayed(tmp_path, export)
    assert (status, "replay to the same scores" in said) == (0, True), said


async def test_a_whole_game_ends_with_a_chart_and_a_replay_says_where_it_differs(server, tmp_path):
    await server.begin(server.north, server.south)
    await server.play_on(server.north, server.south)
    chart, final = server.history()[-2:]
    scores = result_of((await server.look()).table).scores
    assert f", {scores[0]}." in chart.stored.attachments[0]["description"]
    export = json.loads((await server.north.press(final, "Export")).picture)
    assert replayed(tmp_path, export)[0] == 0
    for change, reason in [
        ({"moves": [{"seat": 0, "move": "build 399"}]}, "Move 1 (Round 1, "),
        ({"moves": export["moves"][:5]}, "run out before"),
        ({"scores": [0, 0]}, f"come to {list(scores)}"),
        ({"seed": "1", "moves": [{"seat": 0, "move": "research 1", "check": "0"}]}, "differently is move 1 "),
        ({"seed": "1", "rules_version": 0}, "under rules version 0"),
        ({"format": 2}, "newer Longtable"),
        ({"seed": 5}, "seed: "),
    ]:
        status, said = replayed(tmp_path, export | change)
        assert (status, reason in said) == (1, True), said


async def bring(server, text):
    await server.north.slash("deck import", file=("deck.txt", text.encode()))
    await server.north.press(await server.north.slash("game new", game="metazoo"), "Your saved", "Updraft")
    await server.south.slash("game join")
    await server.north.slash("game start")


async def test_a_saved_deck_is_exported_only_by_both_players_consent(server, tmp_path):
    await bring(server, LIST)
    assert (await server.look()).table.rated
    await server.north.concede(server.south)
    assert "must agree" in (await server.spectator.slash("game export")).text
    assert not (await server.south.slash("game export")).picture
    await server.north.press(server.history()[-1], "No")
    assert not (await server.south.slash("game export")).picture
    assert "must agree" in (await server.spectator.press(server.history()[-1], "Allow it")).text
    await server.north.press(server.history()[-1], "Allow it")
    export = json.loads((await server.south.press(server.history()[-1], "Export")).picture)
    assert replayed(tmp_path, export)[0] == 0
    await server.north.press(await server.north.press(await server.north.slash("privacy"), "Erase"), "Erase")
    assert "erased the deck" in (await server.south.slash("game export")).text


async def test_custom_cards_computers_and_choice_make_a_game_unrated(server):
    manager = server.member("Manager", manage_guild=True)
    await manager.slash("cards import", file=file(OWL | {"name": "Owl"}))
    await bring(server, LIST.replace("1x Tailwind", "1x Owl"))
    assert "Not rated" in server.newest("has started").text
    await server.north.concede(server.south)
    await server.begin(server.north, server.south, computers=1)
    assert not (await server.look()).table.rated
    assert "No rated game" in (await server.north.slash("leaderboard", game="metazoo")).text
    assert "won 1 of 1" in (await server.north.slash("stats", player=server.south.actor)).text


async def test_ratings_follow_results_per_server_and_game_and_are_ranked_after_three_opponents(server):
    for loser in server.north, server.north, server.east:
        await server.begin(loser, server.south)
        await loser.concede(server.south, after=4)
    board = (await server.spectator.press(server.history()[-1], "Leaderboard")).text
    assert ("**1.**" in board, "2 of 3 opponents" in board) == (False, True)
    assert "provisional rating" in (await server.south.slash("stats")).text
    await server.begin(server.spectator, server.south)
    await server.spectator.concede(server.south, after=4)
    points = await server.ratings()
    assert points[server.south.id] > 1000 > points[server.north.id]
    lines = (await server.north.slash("leaderboard")).text.splitlines()
    assert lines[1] == f"**1.** South · **{points[server.south.id]}** · 4 games"
    assert f"- North · {points[server.north.id]} · 1 of 3 opponents" in lines[3:]
    assert "number 1 of 1" in (await server.south.slash("stats")).text
    assert "No rated game" in (await server.north.slash("leaderboard", game="cooper")).text
