"""Turns a second with one worker and with two.

Discord is left out, since on two cores its imitation would take one. Each move is stored, and has its panel
and its board written.
"""

import asyncio
import shutil
import time
from random import Random
from statistics import median

from bot.delivery import writer
from bot.jobs import requesting
from bot.serve import open_service
from bot.tables.outbox import enqueue
from bot.tables.play import moves
from bot.ui.panel import seat_panel
from engines import GAMES
from engines.core.strategy import computer
from tests.bench.hosting.stage import PRESENT, Stage

TURNS, ROUNDS = 4, 3


def script(table):
    """The next turns at a table. Automatic moves are the table's, and so left out."""
    game, state, rng, turns = table.game, table.state, Random(table.id), []
    while len(turns) < TURNS and game.waiting(state):
        seat, made = game.waiting(state)[0], []
        while seat in game.waiting(state):
            made.append(computer.choose(game, state, seat, "normal", rng))
            game.apply(state, seat, made[-1])
            _play_automatic_moves(game, state)
        turns.append((seat, made))
    return turns


def _play_automatic_moves(game, state):
    for seat in game.waiting(state):
        if move := game.automatic.move(
            game.view(state, seat), game.moves(state, seat), game.automatic.choices()
        ):
            game.apply(state, seat, move)
            _play_automatic_moves(game, state)
            return


async def play(service, table_id, turns):
    with requesting(user=table_id):
        for seat, made in turns:
            await service.work(table_id, seat_panel, seat)
            for move in made:
                session = (await service.apply(table_id, moves.play, seat, str(move))).session
                await session.work(seat_panel, seat)
                await session.work(writer.board, enqueue.chapter(session))


async def run():
    async with Stage.of(PRESENT) as stage:
        tables = [stage.look(channel) for game in GAMES for channel in await stage.tables(game, 8)]
        scripts = {table.id: script(table) for table in tables}
        await stage.kill()
        stage.change("PRAGMA wal_checkpoint(TRUNCATE)")
        rates = {1: [], 2: []}
        for number, workers in enumerate([*rates] * ROUNDS):
            copy = stage.folder / f"{number}.db"
            shutil.copy(stage.path, copy)
            async with open_service(copy, workers, {}) as service:
                await asyncio.gather(*(play(service, key, turns[:1]) for key, turns in scripts.items()))
                began = time.perf_counter()
                await asyncio.gather(*(play(service, key, turns[1:]) for key, turns in scripts.items()))
                count = sum(len(turns[1:]) for turns in scripts.values())
                rates[workers].append(count / (time.perf_counter() - began))
    one, two = map(median, rates.values())
    print(f"Turns a second: {one:.1f} with one worker, {two:.1f} with two, which is {two / one:.2f} times")
