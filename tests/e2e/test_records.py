"""History, rewinding, exports, ratings and erasure."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.tables.results import result_of
from engines import GAMES
from tests.e2e.test_metazoo import LIST, OWL, file
from tests.engines.gizmos.positions import position, ring

PASS = "research 1; take none"


def replayed(tmp_path, export):
    (tmp_path / "game.json").write_text(json.dumps(export))
    run = CliRunner().invoke(app, ["replay", str(tmp_path / "game.json")])
    return run.exit_code, run.output


async def concede(server, loser, winner):
    await loser.press(await loser.slash("game resign"), "Resign")
    await winner.press(await winner.slash("game end"), "End the game")


async def test_history_shows_each_viewer_what_they_could_see_then(server):
    first, second = await server.begin(server.north, server.south, state=position(top=[201, 202, 203]))
    await first.slash("move", move="research 2; take none")
    posted = server.history()[-2].picture
    await second.slash("gizmos pick", colour="red")
    await first.slash("game replace", to="volunteer")
    await server.east.press(server.history()[-1], "Take the seat")
    for user, knows in (first, True), (second, False), (server.spectator, False), (server.east, False):
        page = await user.slash("history")
        assert (page.private, "3 of 3" in page.text) == (True, True)
        await user.press(page, "Earlier")
        assert ("201" in page.text, "My view" in page.labels) == (knows, user in (first, second))
    assert posted != page.picture != (await server.east.press(page, "First")).picture


async def test_a_rewind_takes_everyones_consent_is_logged_and_deals_afresh(server):
    first, second = await server.begin(server.north, server.south, state=position(top=[201, 202, 203]))
    await first.slash("gizmos pick", colour="red")
    then = (await server.look()).state
    await second.slash("move", move="research 2; take none")
    panel = await first.slash("play")
    for answer in "Keep playing", "Rewind":
        await second.press(await second.slash("game rewind"), "The newest", "Round 1")
        assert server.history()[-1].pings == [first.id]
        assert (await server.look()).state.round == 2
        await first.press(server.history()[-1], answer)
    visit = await server.look()
    assert [visit.game.view(visit.state, seat) for seat in (0, 1)] == [
        visit.game.view(then, seat) for seat in (0, 1)
    ]
    assert (ring(visit.state), visit.state.decks[2][:3] != (201, 202, 203)) == ("red", True)
    assert server.history()[-1].pings == [second.id]
    log = (await server.spectator.slash("log")).text
    assert (f"rewound to Round 1, {visit.table.names[1]} to play" in log, "researched" in log) == (
        True,
        False,
    )
    assert "out of date" in (await first.press(panel, "Red")).text


async def test_undo_does_not_cross_a_rewind(server):
    first, second = await server.begin(server.north, server.south, game="galaxy")
    await server.play_on(first)
    await server.play_on(second, sittings=1)
    asked = await first.slash("game rewind")
    points = [each["label"] for each in asked.control("The newest")["options"]]
    name = (await server.look()).table.names[1]
    await first.press(asked, "The newest", [each for each in points if f", {name} to play" in each][-1])
    await second.press(server.history()[-1], "Rewind")
    assert "rewound since" in (await first.slash("undo")).text


@pytest.mark.parametrize("game", GAMES)
async def test_an_export_replays_through_undo_rewind_and_resignation(server, tmp_path, game):
    await server.begin(server.north, server.south, game=game)
    await server.play_on(server.north, server.south, sittings=5)
    await server.north.slash("undo")
    await server.north.press(await server.north.slash("game rewind"), "The newest", "")
    await server.south.press(server.history()[-1], "Rewind")
    await server.play_on(server.north, server.south, sittings=3)
    assert "until the game is over" in (await server.north.slash("game export")).text
    await concede(server, server.north, server.south)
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
    await concede(server, server.north, server.south)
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
    await concede(server, server.north, server.south)
    await server.begin(server.north, server.south, computers=1)
    assert not (await server.look()).table.rated
    assert "No rated game" in (await server.north.slash("leaderboard", game="metazoo")).text
    assert "won 1 of 1" in (await server.north.slash("stats", player=server.south.actor)).text


async def test_ratings_follow_results_per_server_and_game(server):
    for _ in range(2):
        await server.begin(server.north, server.south)
        await concede(server, server.north, server.south)
    lines = (await server.spectator.press(server.history()[-1], "Leaderboard")).text.splitlines()
    (first, high, _), (second, low, games) = (line.replace("*", "").split(" · ") for line in lines[1:3])
    assert (first, second, games, int(high) > 1000 > int(low)) == ("1. South", "2. North", "2 games", True)
    assert "No rated game" in (await server.north.slash("leaderboard", game="cooper")).text


async def test_erasure_leaves_no_trace_and_the_others_game_playable(server):
    gone = server.member("Zebedee")
    await server.begin(gone, server.south)
    await concede(server, gone, server.south)
    await gone.slash("deck import", file=("deck.txt", LIST.encode()))
    await gone.slash("settings", time_zone="Asia/Tokyo")
    await gone.slash("game new", other := server.guild.create_text_channel("other"), game="gizmos")
    await server.begin(gone, server.south, server.east)
    await gone.slash("notes", add="a private thought")
    await gone.slash("away", length="1 day")
    shown = await gone.slash("privacy")
    assert all(each in shown.picture.decode() for each in ("Zebedee", "Tokyo", "private thought", "Updraft"))
    assert "can read its database" in (await gone.press(await gone.slash("privacy"), "Privacy policy")).text
    await gone.press(await gone.press(shown, "Erase"), "Erase")
    assert "nothing about you" in (await gone.slash("privacy")).text
    stored = b"".join(path.read_bytes() for path in server.path.parent.glob("games.db*"))
    traces = [b"Zebedee", b"Tokyo", b"private thought", b"Updraft", b"%d" % gone.id, gone.id.to_bytes(8)]
    assert [trace for trace in traces if trace in stored] == []
    assert server.south.id.to_bytes(8) in stored
    assert "closed" in server.history(other)[-1].text
    await server.south.slash("game replace", to="volunteer")
    assert "another seat's" in (await gone.press(server.history()[-1], "Take the seat")).text
    await server.play_on(server.south, server.east)
    assert (await server.look()).table.status == "finished"
    assert "Former player" in server.history()[-1].text


async def test_a_rematch_seats_a_computer_for_someone_who_has_been_erased(server):
    await server.begin(server.north, server.south)
    await concede(server, server.north, server.south)
    final = server.history()[-1]
    await server.south.press(await server.south.press(await server.south.slash("privacy"), "Erase"), "Erase")
    await server.north.press(final, "Rematch")
    assert server.history()[-1].pings == [server.north.id]
    assert {seat.computer for seat in (await server.look()).table.seats} == {None, "normal"}
