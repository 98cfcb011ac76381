"""The calls to Discord, the messages and the storage that whole games take."""

import sqlite3
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random

from bot.tables.play import moves
from engines import GAMES
from engines.core.strategy import computer
from tests.e2e.server import Server, seeded_deals

TRAFFIC_GAMES = 3


def size(path):
    with closing(sqlite3.connect(path)) as connection:
        (total,) = connection.execute(
            "SELECT sum(pgsize) FROM dbstat WHERE name NOT LIKE '%boxes%'"
        ).fetchone()
    return total


async def traffic(folder, game):
    """Whole games, with every message sent before the next move, so that none is merged away."""
    totals = Counter()
    for seed in range(TRAFFIC_GAMES):
        with seeded_deals(seed):
            totals.update(await one_game(folder / f"{game.id}-{seed}.db", game))
    turns = totals["turns"]
    print(
        f"{game.title}: {turns / TRAFFIC_GAMES:.0f} turns; per turn {totals['calls'] / turns:.2f} calls, "
        f"{totals['pictured'] / turns:.1f} with pictures, and {totals['moves'] / turns:.1f} moves; "
        f"{totals['messages'] / TRAFFIC_GAMES:.0f} messages left, {totals['controls'] / TRAFFIC_GAMES:.0f} "
        f"with controls; {totals['stored'] / TRAFFIC_GAMES / 1024:.0f} KiB stored",
        flush=True,
    )


async def one_game(path, game):
    async with Server(path).running() as server:
        people = [server.north, server.south, server.east][: game.players[-1]]
        empty, rng, turns, taken = size(server.path), Random(0), 0, 0
        await server.begin(*people, game=game.id)
        mark = len(server.env.http_requests)
        while (session := await server.look()).table.waiting:
            seat, turns = session.table.waiting[0], turns + 1
            while seat in session.table.waiting:
                move, taken = computer.choose(game, session.state, seat, "normal", rng), taken + 1
                await server.service.apply(
                    session.table.id, moves.play, seat, str(move), game.info.played_by_dm
                )
                await server.idle()
                session = await server.look()
        calls, left = [each.json or {} for each in server.env.http_requests[mark:]], server.history()
        return {
            "turns": turns,
            "moves": taken,
            "calls": len(calls),
            "pictured": sum(bool(each.get("attachments")) for each in calls),
            "messages": len(left),
            "controls": sum(bool(message.controls) for message in left),
            "stored": size(server.path) - empty,
        }


async def run():
    with tempfile.TemporaryDirectory() as folder:
        for game in GAMES.values():
            await traffic(Path(folder), game)
