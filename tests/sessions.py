"""Looking at a table with its game's state, which in the bot only a job does."""

from contextlib import asynccontextmanager

from bot.jobs import JobContext
from bot.tables import GameSession


@asynccontextmanager
async def with_state(service, table_id):
    async with service.read(table_id) as session:
        context = JobContext(session.store, service.games, service.boxes)
        yield await GameSession.of(context, session.table, session.roster, session.now)


async def look(service, table_id):
    async with with_state(service, table_id) as session:
        return session
