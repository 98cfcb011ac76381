"""Any version of the bot, in its own process, with tables in mid-game and with meters on it."""

import asyncio
import sqlite3
import subprocess
import sys
import tempfile
import zlib
from contextlib import asynccontextmanager, closing
from functools import cache
from pathlib import Path
from typing import NamedTuple

import psutil

from bot.ui.choices import PanelStep
from engines import GAMES
from engines.core.strategy import computer
from tests.process.club import ROOT, Club, until

PEOPLE = 3
# Run in the bot before it starts. It notes each callback that keeps the event loop for over 5 ms.
PROBE = """
import asyncio.events, time
def timed(handle, run=asyncio.events.Handle._run, notes=open("blocks.txt", "a", buffering=1)):
    began, used = time.perf_counter(), time.thread_time()
    run(handle)
    if (took := time.perf_counter() - began) > 0.005:
        owner = getattr(handle._callback, "__self__", None)
        name = owner.get_coro() if isinstance(owner, asyncio.Task) else type(owner)
        print(took, time.thread_time() - used, name, file=notes)
asyncio.events.Handle._run = timed
"""
# Computer games, stopped at the start of a sitting. The older version plays them, so that both can load them.
POSITIONS = """
import itertools, random, sys
from engines import GAMES
try:
    from engines.core.strategy import computer
except ImportError:
    from engines.core import computer
game, seats = GAMES[sys.argv[1]], int(sys.argv[2])
for seed, share in enumerate(map(float, sys.argv[3:])):
    played = computer.play_out(game, game.setup(seats, seed), ["normal"] * seats, random.Random(seed))
    sittings = [list(moves) for _, moves in itertools.groupby(played, lambda each: each[0])]
    state = game.setup(seats, seed)
    for seat, move in itertools.chain(*sittings[: int(len(sittings) * share)]):
        game.apply(state, seat, move)
    print(game.dump(state))
"""


class Version(NamedTuple):
    name: str
    root: Path
    python: str
    older: "Version | None" = None  # the one that it is measured beside

    @classmethod
    def at(cls, folder):
        return cls(folder.name, folder.resolve(), str(folder.resolve() / ".venv/bin/python"))


PRESENT = Version("present", ROOT, sys.executable)


def percentile(samples, share):
    return sorted(samples)[min(int(len(samples) * share), len(samples) - 1)] * 1000


def wait_for(sent, what="answered"):
    return sent.times[what] - sent.at


@cache
def positions(version, game_id, count, earliest):
    """Saves of so many games, spread from that share of the way through to eight tenths."""
    seats = min(PEOPLE, GAMES[game_id].players[-1])
    shares = [earliest + (0.8 - earliest) * number / count for number in range(count)]
    command = [version.python, "-c", POSITIONS, *map(str, [game_id, seats, *shares])]
    return subprocess.check_output(command, cwd=version.root, text=True).splitlines()


class Stage(Club):
    @classmethod
    @asynccontextmanager
    async def of(cls, version, first=PROBE):
        with tempfile.TemporaryDirectory() as folder:
            async with cls.open(Path(folder)) as stage:
                stage.python, stage.root, stage.first = version.python, version.root, first
                stage.oldest = version.older or version
                stage.settings = {"LONGTABLE_BACKUPS_KEPT": "0"}
                stage.loopback.checks, stage.people, stage.panels = False, {}, {}
                await stage.start(stage.first)
                yield stage
                assert " ERROR " not in stage.log, stage.log[-3000:]
                stage.loopback.pushes.clear()  # an older version's would not pass today's checks

    async def restart(self):
        await self.kill()
        await self.start(self.first)

    def change(self, sql, *parameters):
        with closing(sqlite3.connect(self.path, timeout=30)) as connection, connection:
            connection.execute(sql, parameters)

    async def table(self, game_id, snapshot, people=PEOPLE):
        """The channel of a new table that stands at this saved position."""
        game = GAMES[game_id]
        channel, users = await self.begin(game_id, min(people, game.players[-1]))
        self.people |= {user.id: user for user in users}
        table_id = self.look(channel).id
        # The bot's own writes must not find the file locked.
        await self.drained()
        self.change("UPDATE tables SET snapshot = ? WHERE id = ?", snapshot, table_id)
        packed = zlib.compress(snapshot.encode())
        self.change("UPDATE checkpoints SET snapshot = ? WHERE table_id = ?", packed, table_id)
        awaited = ", ".join(map(str, game.waiting(game.load(snapshot))))
        self.change(f"UPDATE seats SET awaited = position IN ({awaited}) WHERE table_id = ?", table_id)
        return channel

    async def tables(self, game_id, count, earliest=0.1):
        saves = await asyncio.to_thread(positions, self.oldest, game_id, count, earliest)
        return [await self.table(game_id, save) for save in saves]

    def press_play(self, channel):
        table = self.look(channel)
        seat = next(seat for seat in table.seats if seat.awaited)
        return self.click(self.people[seat.user_id], self.history(channel)[-1], f"lt:play:{table.id}")

    def press_move(self, channel, rng, seat=None):
        """An awaited player presses the move that a computer would make, on their panel if they have one."""
        table = self.look(channel)
        player = next(each for each in table.seats if each.awaited) if seat is None else table.seats[seat]
        user, move = (
            self.people[player.user_id],
            computer.choose(table.game, table.state, player.position, "normal", rng),
        )
        on = self.panels.get((channel.id, player.position)) or self.history(channel)[-1]
        return self.click(
            user, on, f"lt:do:{table.id}:{player.position}:{player.prompt}:{PanelStep(str(move))}"
        )

    async def settled(self, channel):
        table_id = self.look(channel).id
        while self.rows("SELECT 1 AS n FROM outbox WHERE table_id = ?", table_id):  # noqa: ASYNC110
            await asyncio.sleep(0.1)

    async def answered(self, sent):
        await until(lambda: all("answered" in each.times for each in sent), 180)
        refused = [each.text for each in sent if "⚠️" in each.text or "wrong" in each.text]
        assert not refused, (refused, self.log[-1000:])

    def processor_times(self):
        """In seconds: the event loop's thread, and all the processes."""
        bot = psutil.Process(self.process.pid)
        on_loop = int(Path(f"/proc/{bot.pid}/schedstat").read_text().split()[0]) / 1e9
        return on_loop, sum(sum(each.cpu_times()[:4]) for each in (bot, *self.children()))

    def memory(self):
        """In MB, of all the processes, with what they share counted once."""
        processes = psutil.Process(self.process.pid), *self.children()
        return sum(each.memory_full_info().pss for each in processes) / 2**20

    def longest_block(self):
        """Since the last call. By the clock it includes time for which other processes had the core."""
        notes = self.folder / "blocks.txt"
        blocks = [line.split(" ", 2) for line in notes.read_text().splitlines()]
        notes.write_text("")
        if not blocks:
            return "longest block of the loop under 5 ms"
        took, used = (max(5, 1000 * max(float(each[column]) for each in blocks)) for column in (0, 1))
        name = max(blocks, key=lambda each: float(each[1]))[2].split(" at ")[0].split()[-1]
        return f"longest block of the loop: {used:.0f} ms of the core ({name}), {took:.0f} ms by the clock"
