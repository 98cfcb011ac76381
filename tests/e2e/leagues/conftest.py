import pytest
import simcord

from bot.competitions.leagues import session, standings


class Club:
    """A league's organiser and players. Its methods act through commands and controls, except to move."""

    def __init__(self, server, organiser):
        self.server, self.organiser, self.players = server, organiser, []

    async def members(self, count):
        added = [self.server.member(f"Player {len(self.players) + at + 1}") for at in range(count)]
        self.players += added
        await self.server.env.settle()
        return added

    async def open(self, game="gizmos", name="Spring", *choices):
        """Each choice is the start of an option's label."""
        form = await self.organiser.slash("league new", game=game, name=name)
        for choice in choices:
            control, value = next(
                (control, each["value"])
                for control in form.controls
                for each in control.get("options", [])
                if each["label"].startswith(choice)
            )
            form = await self.organiser.use(form, control["custom_id"], value)
        self.id = int(form.control("Open for joining")["custom_id"].split(":")[2])
        await self.organiser.press(form, "Open for joining")

    async def begin(self, count, *choices, game="gizmos"):
        await self.open(game, "Spring", *choices)
        for player in await self.members(count):
            await player.press(self.board, "Join")
        await self.organiser.slash("league start")
        return self.players

    @property
    def board(self):
        return next(each for each in self.server.history() if each.text.startswith("## **"))

    async def league(self):
        return await session.read(self.server.service, self.id)

    async def standings(self, division=0):
        return standings.of(await self.league(), division)

    async def tables(self):
        """Those that are being played, each with its thread."""
        fixtures = (each for each in (await self.league()).fixtures if each.table_is_open)
        tables = [(await self.server.service.load(each.table_id)).table for each in fixtures]
        return [(table, self.thread(table.channel_id)) for table in tables]

    def thread(self, channel_id):
        env = self.server.env
        return simcord.ChannelHandle(env, self.server.guild, env.backend.get_channel(channel_id))

    @property
    def threads(self):
        return [each for each in self.server.env.backend.channels.values() if each.is_thread]

    def user(self, user_id):
        return next(each for each in [*self.players, self.organiser] if each.id == user_id)

    async def resign(self, user, thread):
        await user.press(await user.slash("game resign", thread), "Resign")

    async def settle_round(self):
        """At each table all resign but the best seed, the worst first."""
        league = await self.league()
        for table, thread in await self.tables():
            seated = sorted(table.humans, key=lambda seat: -league.entrant_of(seat.user_id).number)
            for seat in seated[:-1]:
                await self.resign(self.user(seat.user_id), thread)

    async def manage(self, label, option=None, by=None):
        user = by or self.organiser
        return await user.press(await user.slash("league manage"), label, option)

    async def remove(self, name):
        question = await self.organiser.press(await self.manage("Substitute", name), "Remove")
        return await self.organiser.press(question, "Yes")

    def posts(self, text):
        return [each for each in self.server.history() if text in each.text]


@pytest.fixture
async def club(server):
    organiser = server.member("Organiser", manage_channels=True, manage_guild=True)
    await server.env.settle()
    return Club(server, organiser)
