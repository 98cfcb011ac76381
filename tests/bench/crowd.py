"""A database of many open tables: a few real games, stopped half way, and copied."""

import sqlite3
from contextlib import closing
from random import Random

from bot.tables import Location, Person, TableService
from bot.tables.lobby import seating, start
from bot.tables.play import moves
from db import Database
from engines import GAMES
from engines.core.strategy import computer

PEOPLE, ON_A_SERVER = 3, 100


async def seated(service, game, channel_id, guild_id=1):
    people = [Person(1000 * channel_id + at, f"Player {at}") for at in range(min(PEOPLE, game.players[-1]))]
    async with service.open(Location(guild_id, channel_id), game.id) as session:
        await seating.gather(session, people[0])
        for person in people[1:]:
            await seating.join(session, person)
        await start.start(session, people[0])
    return session


def sample_moves(game, state, rng):
    """A computer game from here on."""
    levels = ["normal"] * game.players[-1]
    return [(seat, str(move)) for seat, move in computer.play_out(game, game.copy(state), levels, rng)]


async def templates(path):
    async with Database.open(path) as database:
        service = TableService(database)
        for number, game in enumerate(GAMES.values(), 1):
            session, rng = await seated(service, game, number), Random(number)
            length = len(sample_moves(game, session.state, rng))
            while session.table.entries < length // 2:
                async with service.change(number) as session:
                    seat = session.table.waiting[0]
                    await moves.play(
                        session, seat, str(computer.choose(game, session.state, seat, "normal", rng))
                    )


def multiply(path, tables):
    """Each copy has its own channel and people."""
    with closing(sqlite3.connect(path)) as connection:
        connection.execute("DELETE FROM outbox")
        (originals,) = connection.execute("SELECT count(*) FROM tables").fetchone()
        copies = f"""WITH RECURSIVE c(n) AS (
            SELECT {originals} UNION ALL SELECT n + {originals} FROM c WHERE n + 2 * {originals} <= {tables}
        )"""
        changed = {
            "id": "id + n",
            "table_id": "table_id + n",
            "channel_id": "channel_id + n",
            "guild_id": f"1 + n / {ON_A_SERVER}",
            "user_id": "user_id + 1000 * n",
        }
        for name in "tables", "seats", "holders", "log", "checkpoints", "timers":
            columns = [row[1] for row in connection.execute(f"PRAGMA table_info({name})")]
            values = ", ".join(changed.get(column, column) for column in columns)
            connection.execute(f"CREATE TEMP TABLE few AS SELECT * FROM {name}")
            connection.execute(f"{copies} INSERT INTO {name} SELECT {values} FROM c CROSS JOIN few")
            connection.execute("DROP TABLE few")
        connection.commit()
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
