"""/review, Replay, and Play on from here."""

import json
from io import BytesIO

import pytest
from PIL import Image
from typer.testing import CliRunner

from bot import replay
from bot.cli import app
from bot.tables.users.rate_limits import RateLimit
from bot.workers.reviews import ReviewWorker
from engines import GAMES
from tests.e2e.games.test_metazoo import LIST
from tests.e2e.server import seeded_deals


async def stored(server, table_id):
    async with server.service.database.read() as store:
        return await store.reviews.get(table_id)


@pytest.mark.parametrize("game", GAMES)
async def test_a_review_has_a_chart_and_turning_points_that_can_be_played_on_from(server, finish, game):
    last = await finish(game)
    posted, old = len(server.events), (await server.look()).table
    review = await server.spectator.press(last, "Review")
    assert (review.private, len(review.pictures), len(server.events)) == (True, 1, posted)
    assert (review.text.count("Luck:"), review.text.count("Choices:")) == (2, 2)
    assert last.text.splitlines()[0].removeprefix("## ") in review.text  # who won
    assert 3 <= review.labels.count("Show") <= 5

    point = await server.spectator.press(review, "Show")
    for _later in range(2):
        assert point.pictures
        assert "**Played**" in point.text
        title = "How the other way compares" if "Unclear" in point.text else "Why it is better"
        assert f"**{title}**" in point.text
        point = await server.spectator.press(point, "Later")
    drawn = [point.pictures]
    for label in "Played", "Better" if "Better" in point.labels else "Another way", "Before":
        point = await server.spectator.press(point, label)
        drawn.append(point.pictures)
    assert all(drawn)
    assert drawn[3] == drawn[0] != drawn[1] != drawn[2]
    seat = int(point.control("Play on")["custom_id"].split(":")[3])
    panel = await server.spectator.press(point, "Play on")
    table = (await server.look()).table
    assert (table.id != old.id, table.status, table.rated) == (True, "playing", False)
    assert (table.seat_of(server.spectator.id), table.seats[1 - seat].computer) == (seat, "hard")
    assert (seat in table.waiting, "Rules" in panel.labels) == (True, True)


async def test_it_shows_its_progress_survives_a_restart_and_is_worked_out_once(server, finish, monkeypatch):
    monkeypatch.setattr("bot.tables.review.reviews.SLICE", 0)
    await finish()
    table_id = (await server.look()).table.id
    await server.restart(workers=False)
    waiting = await server.north.slash("review")
    assert ("▱▱▱▱▱▱▱▱▱▱" in waiting.text, waiting.labels) == (True, ["Refresh"])

    for _slice in range(40):
        await ReviewWorker(server.service).work()
    assert "▰" in waiting.text
    half_done = json.loads((await stored(server, table_id)).found)
    assert (half_done["scanned"], half_done["is_done"]) == (40, False)

    monkeypatch.undo()
    await server.restart()
    done = await stored(server, table_id)
    assert json.loads(done.found)["outlooks"][:41] == half_done["outlooks"]
    assert "Luck:" in (await server.north.press(waiting, "Refresh")).text
    assert "Luck:" in (await server.south.slash("review")).text
    assert await stored(server, table_id) == done


async def test_a_review_stops_at_its_time_limit(server, finish, monkeypatch):
    monkeypatch.setattr("bot.reviewing.FOR_THE_SCAN", 0)
    monkeypatch.setattr("bot.reviewing.IN_ALL", 0)
    review = await server.north.press(await finish(), "Review")
    assert (len(review.pictures), "Show" in review.labels, "ran out of time" in review.text) == (
        1,
        False,
        True,
    )


async def test_nothing_gives_a_computers_opinion_of_a_running_game(server):
    first, second = await server.begin(server.north, server.south)
    await server.play_on(first, second, sittings=8)
    table, history = (await server.look()).table, await first.slash("history")
    assert "Play on from here" not in history.labels
    assert "you have none yet" in (await first.slash("review")).text
    assert "Hint" not in (await first.slash("sandbox")).labels
    for action in (
        f"review:{table.id}",
        f"point:{table.id}:0",
        f"play_on:{table.id}:0:3",
        f"replay:{table.id}",
    ):
        page = await first.slash("history")
        page.controls[-1].update(custom_id=f"lt:{action}", type=2, label="Forged")
        page.controls[-1].pop("options", None)
        assert "waits until the game is over" in (await first.press(page, "Forged")).text
    assert (await stored(server, table.id), (await server.look()).table) == (None, table)


async def test_a_game_with_a_saved_deck_shows_each_player_only_their_own_moves_until_it_may_be_exported(
    server,
):
    await server.north.slash("deck import", file=("deck.txt", LIST.encode()))
    await server.north.press(
        await server.north.slash("game new", game="metazoo"), "Your saved decks", "Updraft"
    )
    await server.south.slash("game join")
    await server.north.slash("game start")
    await server.play_on(server.north, server.south, sittings=40)
    await server.north.concede(server.south)

    for user, others in (server.south, ["North"]), (server.spectator, ["North", "South"]):
        review = await user.slash("review")
        assert ("still secret" in review.text, len(review.pictures)) == (True, 1)
        below_the_result = review.text.partition(" wins MetaZoo")[2]
        assert below_the_result
        assert not any(word in below_the_result for word in ["Luck", *others])
    point = await server.south.press(await server.south.slash("review"), "Show")
    assert ("South" in point.text, "Play on from here" in point.labels) == (True, False)
    history = await server.south.press(await server.south.slash("history"), "First")
    assert "may be exported" in (await server.south.press(history, "Play on")).text

    await server.south.slash("game export")
    await server.north.slash("game export")
    assert "Luck:" in (await server.spectator.slash("review")).text


async def test_review_finds_the_last_game_under_a_rematch_and_offers_ones_own_in_a_dm(server, finish):
    await server.north.press(await finish(), "Rematch")
    assert "Luck:" in (await server.south.slash("review")).text
    choice = await server.south.slash("review", "dm")
    assert "Luck:" in (await server.south.press(choice, "Choose a game", "1. Gizmos")).text
    assert "you have none yet" in (await server.east.slash("review", "dm")).text


async def test_in_words_a_review_has_no_picture_and_says_what_they_show(server, finish):
    await server.begin(server.north, computers=1)
    await server.north.press(await server.north.press(await server.north.slash("play"), "More"), "Use words")
    await server.play_on(server.north)
    review = await server.north.slash("review")
    assert (review.pictures, "The chances of winning" in review.text) == ([], True)
    assert not (await server.north.press(review, "Show")).pictures


async def test_one_person_cannot_keep_asking_but_may_open_what_is_stored(server, finish):
    server.service.rate_limits.reviews = RateLimit(1, 600)
    last = await finish()
    assert all(["Luck:" in (await server.north.press(last, "Review")).text for _again in range(2)])
    assert "take some work" in (await server.north.press(last, "Replay")).text


@pytest.mark.parametrize("game", GAMES)
async def test_a_replay_is_posted_as_an_animation(server, finish, game):
    await server.north.press(await finish(game), "Replay")
    post = server.history()[-1]
    animation = Image.open(BytesIO(post.picture))
    assert (animation.format, 10 < animation.n_frames <= 62, len(post.picture) < 8 * 2**20) == (
        "GIF",
        True,
        True,
    )
    assert animation.height / animation.width <= 350 / 277 + 0.06
    assert ("Shared by North" in post.text, post.silent) == (True, True)


async def test_a_replay_from_another_channel_is_private(server, finish):
    await finish()
    other = server.guild.create_text_channel("other")
    await server.env.settle()
    page = await server.east.press(await server.east.slash("archive", other), "Open a game", "1.")
    shown = await server.east.press(page, "Replay")
    assert (shown.private, shown.picture[:3], server.history(other)) == (True, b"GIF", [])


@pytest.mark.parametrize("game", ["gizmos", "galaxy"])
async def test_a_game_played_on_from_the_history_is_a_whole_game_and_leaves_the_old_one_alone(
    server, finish, game
):
    await finish(game)
    old, ratings = await server.look(), await server.ratings(game)
    history = await server.south.slash("history")
    assert "Play on from here" not in history.labels
    for _step in range(4):
        history = await server.south.press(history, "Earlier")
    await server.south.press(history, "Play on")
    new = (await server.look()).table
    assert new.seat_of(server.south.id) == old.table.seat_of(server.south.id)
    assert "new game against computers" in (await server.south.slash("log")).text

    await server.play_on(server.south)
    export = replay.read((await server.south.slash("game export")).picture)
    assert list(replay.replay(export, GAMES).scores) == export.scores
    assert "Luck:" in (await server.south.slash("review")).text
    assert ((await server.service.load(old.table.id)).table, await server.ratings(game)) == (
        old.table,
        ratings,
    )


async def test_with_another_game_under_way_playing_on_opens_a_thread(server, finish):
    point = await server.east.press(await server.east.press(await finish(), "Review"), "Show")
    await server.begin(server.north, computers=1)
    assert "Your game is in" in (await server.east.press(point, "Play on")).text
    (table,) = await server.service.tables_of(server.east.id)
    assert (table.parent_id, table.status) == (server.channel.id, "playing")


async def test_undone_and_rewound_moves_are_not_reviewed(server):
    first, second = await server.begin(server.north, server.south)
    await server.play_on(first, second, sittings=10)
    await first.press(await first.slash("game rewind"), "The newest first", "")
    await second.press(server.history()[-1], "Rewind")
    await server.play_on(first, second)
    await first.slash("review")
    table = (await server.look()).table
    async with server.service.database.read() as store:
        log = await store.log.between(table.id, 1, table.entries)
    charted = {each[0] for each in json.loads((await stored(server, table.id)).found)["outlooks"][1:]}
    assert any(entry.undone for entry in log)
    assert charted == {entry.number for entry in log if entry.move and not (entry.undone or entry.undoable)}


async def test_the_command_line_reviews_an_export_as_the_bot_does(server, finish, tmp_path):
    await finish()
    export, out = tmp_path / "game.json", tmp_path / "pictures"
    export.write_bytes((await server.spectator.slash("game export")).picture)
    run = CliRunner().invoke(app, ["review", str(export), "--out", str(out)], catch_exceptions=False)
    assert run.exit_code == 0
    saved = json.loads(export.read_bytes())
    for name, score in zip(saved["players"], saved["scores"], strict=True):
        assert f"{name}\n   Score: {score}.\n   Chance" in run.stdout
    assert all(words in run.stdout for words in ("Luck: ", "\n3. Round ", "Played: "))
    assert {"chances.png", "point-1-1.png", "point-3-1.png", "point-3-better-1.png"} <= {
        file.name for file in out.iterdir()
    }


async def test_the_command_line_says_why_it_cannot_review_a_file(server, tmp_path):
    await server.begin(server.north, server.south)
    await server.north.concede(server.south)
    export = tmp_path / "game.json"
    whole = (await server.spectator.slash("game export")).picture
    unplayed = json.dumps(json.loads(whole) | {"moves": [], "scores": [0, 0]}).encode()
    for data, reason in ((unplayed, "ended too soon"), (whole[:200], "not a usable export")):
        export.write_bytes(data)
        run = CliRunner().invoke(app, ["review", str(export)], catch_exceptions=False)
        assert run.exit_code == 1, run.output
        assert reason in run.output


@pytest.mark.parametrize("seed", range(3))
async def test_computers_keep_their_names_when_a_game_is_played_on(server, seed):
    with seeded_deals(seed):
        await server.begin(server.north, computers=3)
    await server.play_on(server.north, sittings=2)
    await server.north.resign()
    old = (await server.look()).table
    await server.north.press(
        await server.north.press(await server.north.slash("history"), "Earlier"), "Play on"
    )
    new = (await server.look()).table
    assert new.id != old.id
    assert [each.computer_number for each in new.seats] == [each.computer_number for each in old.seats]
