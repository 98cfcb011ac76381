"""People who run one league after another, and who queue for games, while the bot is being killed."""

import asyncio
import json
from collections import Counter
from itertools import cycle

import discord
from simcord.backend.models import Message

from bot.ui.actions import Action
from tests.e2e.server import Shown
from tests.process.club import until

PATIENCE = 45


class Competitors:
    """They go by what is stored, and press again until it has changed. Each game ends by resignation."""

    WAITS_UNTIL = "answered"

    def __init__(self, club, count):
        self.club, self.channel, self.goes_on = club, club.channel(), True
        self.users = {user.id: user for user in (club.member(f"Player {at}") for at in range(count))}
        backend = club.backend
        sign = Message(
            backend.snowflake(), self.channel.id, backend.bot_user.id, "Press here", backend.now_iso()
        )
        backend.messages[self.channel.id][sign.id] = sign
        self.sign = Shown(club.env, sign)  # a click needs a message, and only its control's id counts

    async def send(self, make, *arguments, **options):
        club = self.club
        await until(lambda: club.up)
        process, sent = club.process, make(*arguments, **options)
        await until(lambda: self.WAITS_UNTIL in sent.times or club.process is not process, PATIENCE)
        await asyncio.sleep(0.1)
        return sent

    async def click(self, user, custom_id, *values):
        return await self.send(self.club.click, user, self.sign, custom_id, *values)

    def tables(self):
        return self.club.rows("SELECT * FROM tables WHERE parent_id = ?", self.channel.id)

    async def resign_somewhere(self):
        seats = self.club.rows(
            """SELECT table_id, user_id FROM seats JOIN tables ON id = table_id
            WHERE parent_id = ? AND status = 'playing' AND NOT resigned ORDER BY random() LIMIT 1""",
            self.channel.id,
        )
        for seat in seats:
            await self.click(self.users[seat.user_id], f"lt:resign:{seat.table_id}")
        await asyncio.sleep(0.05)

    def check_threads(self):
        threads = [
            each.id for each in self.club.backend.channels.values() if each.parent_id == self.channel.id
        ]
        assert sorted(threads) == sorted(table.channel_id for table in self.tables()), (
            "one thread for each table"
        )


class QueuePlayers(Competitors):
    WAITS_UNTIL = "acknowledged"  # a confirmation is answered by a change to its offer

    def __init__(self, club):
        super().__init__(club, 2)

    def entries(self):
        return self.club.rows("SELECT * FROM queue")

    async def play(self):
        while True:
            entries, is_playing = self.entries(), any(table.status == "playing" for table in self.tables())
            absent = self.users.keys() - {entry.user_id for entry in entries}
            if is_playing:
                await self.resign_somewhere()
            elif not (entries or self.goes_on):
                return
            elif absent:
                user = self.users[min(absent)]
                await self.send(self.club.slash, user, self.channel, "queue join", game="gizmos", players=2)
            for entry in entries:
                if entry.offer_id and not entry.confirmed:
                    await self.click(self.users[entry.user_id], f"lt:{Action.CONFIRM_MATCH}:{entry.offer_id}")
            await asyncio.sleep(0.5)

    def check(self):
        self.check_threads()
        started = [offer.thread_id for offer in self.club.rows("SELECT * FROM offers")]
        assert sorted(started) == sorted(table.channel_id for table in self.tables()), (
            "one table for each match"
        )
        for user in self.users.values():
            assert sum("You have a match" in text for text in self.club.heard(user)) == len(started)
        return f"{len(started)} matches from the queue"


class LeaguePlayers(Competitors):
    FORMATS = ("swiss", "knockout", "round_robin")

    def __init__(self, club):
        super().__init__(club, 5)
        role = club.guild.create_role("Organisers", permissions=discord.Permissions(manage_channels=True))
        self.organiser = club.guild.add_member(club.env.create_user("Organiser"), roles=[role])

    def leagues(self):
        return self.club.rows("SELECT * FROM leagues WHERE status != 'draft'")

    async def play(self):
        for league_format in cycle(self.FORMATS):
            league_id = await self._draft()
            while (
                league := self.club.rows("SELECT * FROM leagues WHERE id = ?", league_id)[0]
            ).status != "finished":
                await self._next_step(league, league_format)
            if not self.goes_on:
                return

    async def _draft(self):
        name = f"League {len(self.leagues())}"
        while True:
            sent = await self.send(
                self.club.slash, self.organiser, self.channel, "league new", game="gizmos", name=name
            )
            if "answered" in sent.times:
                return int(sent.message.control("Open for joining")["custom_id"].split(":")[2])

    async def _next_step(self, league, league_format):
        joined = {
            each.user_id
            for each in self.club.rows("SELECT user_id FROM entrants WHERE league_id = ?", league.id)
        }
        terms = json.loads(league.terms)
        if wrong := [pair for pair in (("format", league_format), ("seats", 2)) if terms[pair[0]] != pair[1]]:
            await self.click(self.organiser, f"lt:league_term:{league.id}:{wrong[0][0]}", str(wrong[0][1]))
        elif league.status == "draft":
            await self.click(self.organiser, f"lt:league_open:{league.id}")
        elif absent := self.users.keys() - joined:
            await self.click(self.users[min(absent)], f"lt:league_join:{league.id}")
        elif league.status == "signup":
            await self.click(self.organiser, f"lt:league_start:{league.id}")
        else:
            await self.resign_somewhere()

    def check(self):
        self.check_threads()
        tables, texts = (
            {table.id: table for table in self.tables()},
            [each.text for each in self.club.history(self.channel)],
        )
        rounds = 0
        for league in self.leagues():
            fixtures, league_format = json.loads(league.fixtures), json.loads(league.terms)["format"]
            assert league.round == {"swiss": 3, "knockout": 3, "round_robin": 5}[league_format]
            seated = Counter(
                (each["round"], each.get("leg"), number) for each in fixtures for number in each["seats"]
            )
            assert set(seated.values()) == {1}, "a round was paired twice"
            assert league_format == "knockout" or len(seated) == 5 * league.round
            for fixture in (each for each in fixtures if each["status"] != "bye"):
                assert fixture["places"] == json.loads(tables.pop(fixture["table_id"]).result)["ranks"], (
                    "a result is wrong"
                )
            for number in range(1, league.round + 1):
                assert sum(text.startswith(f"Round {number} of **{league.name}**") for text in texts) == 1
            assert sum(text.startswith("## 🏆") and f"**{league.name}**" in text for text in texts) == 1
            assert sum(text.startswith(f"## **{league.name}**") for text in texts) == 1
            for user in self.users.values():
                assert sum(f"wins **{league.name}**" in text for text in self.club.heard(user)) == 1
            rounds += league.round
        assert not tables, "a table was opened twice"
        return f"{len(self.leagues())} leagues, {rounds} rounds, {len(self.tables())} tables"
