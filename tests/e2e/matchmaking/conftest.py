import pytest
import simcord

from db.holders import Rating


class Queue:
    """The server's queue, as its players use it."""

    def __init__(self, server):
        self.server = server

    async def join(self, *users, game="gizmos", where=None, **options):
        return [await user.slash("queue join", where, game=game, **options) for user in users][-1]

    def offer(self, user):
        """The newest offer that they have been sent and that still stands."""
        sent = [*user.dms, *(each for each in self.server.history() if f"<@{user.id}>" in each.text)]
        return max(
            (each for each in sent if "You have a match" in each.text), key=lambda m: m.id, default=None
        )

    async def confirm(self, *users):
        for user in users:
            await user.press(self.offer(user), "Confirm")

    async def waiting(self):
        async with self.server.service.database.read() as store:
            return [entry.user_id for entry in await store.matchmaking.entries(self.server.guild.id)]

    async def tables(self):
        async with self.server.service.database.read() as store:
            return await store.tables.open_on(self.server.guild.id)

    def threads(self):
        server = self.server
        found = (each for each in server.env.backend.channels.values() if each.is_thread)
        return [simcord.ChannelHandle(server.env, server.guild, each) for each in found]

    async def set_profile(self, user, **changes):
        async with self.server.service.write() as store:
            await store.users.set_profile(user.id, (await store.users.profile(user.id))._replace(**changes))

    async def rate(self, user, points):
        async with self.server.service.write() as store:
            rating = Rating(user.id, "", 9 + (points - 1000) / 40, 3, 9, 9)
            await store.holders.rate(self.server.guild.id, "gizmos", rating)


@pytest.fixture
def queue(server):
    return Queue(server)


@pytest.fixture
def pair(server):
    return server.north, server.south
