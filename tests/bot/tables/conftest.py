import pytest

from bot.tables import Location, Person, TableService
from bot.tables.lobby import seating, start
from bot.tables.play import moves, undo
from db import Database
from engines import GAMES
from tests import sessions
from tests.e2e.server import seeded_deals
from tests.sealed_bids import SealedBids


class Room:
    """One table, driven without Discord."""

    def __init__(self, service):
        self.service = service

    async def start(self, game, players):
        async def fill(session):
            await seating.gather(session, Person(100, "P0"))
            for number in range(1, players):
                await seating.join(session, Person(100 + number, f"P{number}"))

        lobby = await self.service.open(Location(1, 1), game, fill)
        session = (await self.service.apply(lobby.table.id, start.start, Person(100, "P0"))).session
        self.id, self.users = session.table.id, [seat.user_id for seat in session.table.seats]
        await self.take_outbox()

    async def place(self, state):
        async with self.service.change(self.id) as session:
            session.table.snapshot = session.game.dump(state)
            await session.store.log.checkpoint(self.id, 0, session.table.snapshot)

    async def play(self, seat, text, prompt=None):
        async def move(session):
            asked = None if prompt is None else (seat, prompt)
            return await moves.play(session, session.seat_asked(self.users[seat], asked), text)

        return (await self.service.apply(self.id, move)).result

    async def undo(self, seat):
        await self.service.apply(self.id, undo.take_back, seat)

    async def look(self):
        return await sessions.look(self.service, self.id)

    async def take_outbox(self):
        """Empty the outbox."""
        found = []
        async with self.service.database.transaction() as store:
            for destination in await store.outbox.heads():
                while message := await store.outbox.attempt(destination, float("inf")):
                    found.append(message)
                    await store.outbox.remove(message)
        return found


@pytest.fixture
async def room(tmp_path):
    async with Database.open(tmp_path / "games.db") as database:
        with seeded_deals(0):
            yield Room(TableService(database, {**GAMES, "bids": SealedBids()}, clock=lambda: 1000.0))
