"""`python -m tests.formats.write` stores one of everything that users keep, in the present format.

Beside the database goes each running game's panel, as the controls that it carried.
"""

import asyncio
import json
import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from bot.tables.clocks.pace import DAY
from engines import GAMES
from tests.e2e.games.test_metazoo import LIST, OWL, file
from tests.e2e.leagues.conftest import Club
from tests.e2e.server import Server
from tests.games import PASS

CHANNELS = [*GAMES, "finished", "vote", "plan", "parked", "unsent"]


def furnish(server):
    """Always in this order, so that a test's server has the ids that the database names."""
    channels = {name: server.guild.create_text_channel(name) for name in CHANNELS}
    return channels, server.member("Manager", manage_guild=True)


async def compete(server):
    """A league in its second round, with a follower; and the queue, with an open offer."""
    club = Club(server, server.member("Organiser", manage_channels=True))
    await server.env.settle()
    first, second, third = await club.begin(3, "Tables of 2")
    await club.settle_round()
    await server.east.press(club.board, "Follow")
    await third.slash("queue avoid", player=first.actor)
    await third.slash("queue watch", game="cooper")
    for user in first, second, third:
        await user.slash("queue join", game="cooper", players=2)


async def write(path):
    panels = {}
    async with Server(path).running() as server:
        (channels, manager), pair = furnish(server), (server.north, server.south)
        for game in GAMES:
            users = await server.begin(*pair, game=game, where=channels[game])
            await server.play_on(*users, sittings=9, where=channels[game])
            user = users[(await server.look(channels[game])).table.waiting[0]]
            panels[game] = (await user.slash("play", channels[game])).stored.components
        await server.north.slash("game end", channels["metazoo"])
        await server.north.slash("deck import", file=("deck.txt", LIST.encode()))
        await manager.slash("cards import", file=file(OWL | {"name": "Owl"}))

        await server.begin(*pair, where=channels["finished"])
        await server.play_on(*pair, where=channels["finished"])
        await server.north.slash("review", channels["finished"])
        await server.begin(*pair, server.east, where=channels["vote"], pace="1 day")
        await server.skip(DAY)
        _, second = await server.begin(*pair, where=channels["plan"])
        await second.slash("plan", channels["plan"], moves="research 1")
        await compete(server)
        first, _ = await server.begin(*pair, where=channels["parked"])
        server.env.inject_error("POST", f"/channels/{channels['parked'].id}/messages", status=403, code=50013)
        await first.slash("move", channels["parked"], move=PASS)
        await server.east.slash("game new", game="gizmos")

        first, second = await server.begin(server.east, server.spectator, where=channels["unsent"])
        await second.press(await second.slash("settings"), "Notices", "Notices: by DM")
        await server.restart(workers=False)
        await first.slash("move", channels["unsent"], move=PASS)
    return panels


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        panels = asyncio.run(write(Path(folder) / "games.db"))
        with closing(sqlite3.connect(Path(folder) / "games.db")) as connection:
            (version,) = connection.execute("PRAGMA user_version").fetchone()
            connection.execute("VACUUM INTO ?", [str(Path(__file__).with_name(f"{version}.db"))])
    controls = {game: [row for row in panel if row["type"] == 1] for game, panel in panels.items()}
    Path(__file__).with_name(f"{version}-panels.json").write_text(json.dumps(controls, indent=0), "utf-8")
