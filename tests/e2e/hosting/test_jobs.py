"""What is done in jobs, and what a job that fails costs."""

from contextvars import ContextVar

import pytest

from bot.jobs import runner
from bot.tables.users import privacy
from engines import GAMES
from render.common import Canvas
from tests.e2e.server import on_encoding
from tests.games import PASS

ENGINE_WORK = "setup", "load", "dump", "moves", "apply", "view", "redeal", "parts"
LOOKS = "play", "board", "log", "game status", "history", "hint", "plan", "help", "undo", "games"


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
async def test_the_event_loop_does_no_engine_work_and_draws_nothing(server, monkeypatch, game):
    in_job, perform, outside, inside = ContextVar("in_job", default=False), runner.perform, set(), set()

    async def marked(*given):
        token = in_job.set(True)
        try:
            return await perform(*given)
        finally:
            in_job.reset(token)

    def watch(owner, name):
        whole = getattr(owner, name)

        def watched(*given, **named):
            (inside if in_job.get() else outside).add(name)
            return whole(*given, **named)

        monkeypatch.setattr(owner, name, watched)

    monkeypatch.setattr(runner, "perform", marked)
    for name in ENGINE_WORK:
        watch(game, name)
    watch(Canvas, "__init__")
    await server.begin(server.north, game=game.id, computers=1)
    for _ in range(4):
        await server.north.slash("move", move=next(iter(await server.north.suggestions("move", "move"))))
    for command in LOOKS:
        await server.north.slash(command)
    await server.north.slash("rules", query="score")
    await server.north.resign()
    assert (outside, inside >= {"load", "apply", "view", "__init__"}) == (set(), True)


async def test_a_picture_that_has_not_changed_is_not_drawn_again(server, monkeypatch):
    first, _ = await server.begin(server.north, server.south)
    shown, drawn = (await first.slash("play")).pictures, []
    on_encoding(monkeypatch, drawn.append)
    assert ((await first.slash("play")).pictures, drawn, bool(shown)) == (shown, [], True)
    await first.slash("move", move="pick " + next(iter(await first.suggestions("gizmos pick", "colour"))))
    assert drawn


async def test_a_board_that_can_never_be_written_is_owned_up_to_and_play_goes_on(server, monkeypatch, faults):
    first, second = await server.begin(server.north, server.south)
    monkeypatch.setattr("bot.cogs.play.messages.board", lambda *_given: 1 / 0)
    await first.slash("move", move=PASS)
    for _ in range(2):
        await server.skip(10)
    assert "Every move stands" in server.newest("I could not show the board").text
    assert (server.newest("your turn").pings, len(faults.take())) == ([second.id], 3)


async def test_an_erasure_that_is_cut_short_between_two_batches_is_finished_later(
    server, monkeypatch, faults
):
    gone, channels = server.member("Zebedee"), [server.guild.create_text_channel("table") for _ in range(3)]
    await server.env.settle()
    for channel in channels:
        await server.begin(gone, server.south, where=channel)

    async def seats_left():
        return len(await server.service.tables_of(gone.id))

    async def first_batch_only(session, person, leave=privacy._leave_table):
        assert await seats_left() == 3
        await leave(session, person)

    with monkeypatch.context() as patched:
        patched.setattr(privacy, "TABLES_AT_ONCE", 1)
        patched.setattr(privacy, "_leave_table", first_batch_only)
        await gone.erase()
        assert (await seats_left(), bool(faults.take())) == (2, True)
        await server.restart(workers=False)
    faults.take()
    assert await privacy.catch_up(server.service)
    assert await seats_left() == 0
