"""`python -m tests.formats.write` stores an unfinished game of each kind, in the present format."""

import asyncio
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from engines import GAMES
from tests.e2e.server import Server


async def write(path):
    async with Server(path).running() as server:
        for game in GAMES.values():
            channel = server.guild.create_text_channel(game.id)
            users = await server.begin(server.north, server.south, game=game.id, where=channel)
            await server.play_on(*users, sittings=9, where=channel)
        await server.north.slash("game end", channel)
        await server.east.slash("game new", game="gizmos")


with tempfile.TemporaryDirectory() as folder:
    asyncio.run(write(Path(folder) / "games.db"))
    with closing(sqlite3.connect(Path(folder) / "games.db")) as connection:
        (version,) = connection.execute("PRAGMA user_version").fetchone()
        connection.execute("VACUUM INTO ?", [str(Path(__file__).with_name(f"{version}.db"))])
