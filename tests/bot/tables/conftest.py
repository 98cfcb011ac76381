import pytest

from bot.tables import Hall, Person, Place, lobby, moves, starting, undo
from db import Database
from engines import GAMES
from tests.sealed_bids import SealedBids


class Room:
    """One table, driven without Discord."""

    def __init__(self, hall):
        self.hall = hall

    async def start(self, game, players):
        async with self.hall.open(Place(1, 1), game) as visit:
            await lobby.gather(visit, Person(100, "P0"))
            for number in range(1, players):
                await lobby.join(visit, Person(100 + number, f"P{number}"))
            await starting.start(visit, Person(100, "P0"))
        self.id, self.users = visit.table.id, [seat.user_id for seat in visit.table.seats]
        await self.letters()

    async def place(self, state):
        async with self.hall.change(self.id) as visit:
            visit.table.snapshot = visit.game.dump(state)
            await visit.store.log.checkpoint(self.id, 0, visit.table.snapshot)

    async def play(self, seat, text, prompt=None):
        async with self.hall.change(self.id) as visit:
            asked = None if prompt is None else (seat, prompt)
            return await moves.play(visit, visit.seat_asked(self.users[seat], asked), text)

    async def undo(self, seat):
        async with self.hall.change(self.id) as visit:
            await undo.take_back(visit, seat)

    async def look(self):
        async with self.hall.read(self.id) as visit:
            return visit

    async def letters(self):
        """Empty the outbox."""
        found = []
        async with self.hall.database.transaction() as store:
            for destination in await store.outbox.heads():
                while letter := await store.outbox.attempt(destination, float("inf")):
                    found.append(letter)
                    await store.outbox.remove(letter)
        return found


@pytest.fixture
async def room(tmp_path):
    async with Database.open(tmp_path / "games.db") as database:
        yield Room(Hall(database, {**GAMES, "bids": SealedBids()}, clock=lambda: 1000.0))
