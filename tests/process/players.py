"""A table of people who play only when they are told to, and remember what they saw accepted."""

import asyncio
import time
import zlib
from collections import defaultdict

from bot.tables.seats.names import player_name
from bot.ui.choices import PanelStep
from engines import Move
from engines.core.strategy import computer
from render import PAINTERS, Scene
from render.common.sheets import scores
from tests.process.club import until

PATIENCE = 45  # longer than the bot waits for an answer that never comes
LONGEST_SILENCE = 400  # seconds with nobody told to play, after which a notice counts as lost


class Party:
    def __init__(self, club, game, rng, private=False):
        self.club, self.game, self.rng = club, game, rng
        self.users = {user.id: user for user in (club.member("North"), club.member("South"))}
        self.channel = club.thread(*self.users.values()) if private else club.channel()
        self.parks = private  # and then a turn may be told of again, or only when the table is back
        self.heard = defaultdict(int)  # by user: how many notices they had had at their last move
        self.panels = {}
        self.accepted = []  # table, seat, move, and the entries before it
        self.tried = self.finished = 0
        self.calls = defaultdict(set)  # by user: each time that they were newly awaited
        self.goes_on = self.deals_again = True
        self.last_told = time.monotonic()

    async def play(self):
        while self.goes_on:
            await until(lambda: self.club.up)
            table = self.club.look(self.channel)
            if table and table.status == "finished":
                await self._settle_last_calls(table)
            if table and table.status == "playing":
                await self._turn(table)
            elif table and table.status == "lobby":
                absent = [
                    user
                    for user in self.users.values()
                    if user.id not in {seat.user_id for seat in table.seats}
                ]
                user = (absent or [*self.users.values()])[0]
                await self._answer(
                    self.club.slash(user, self.channel, "game join" if absent else "game start")
                )
            elif table and not self.deals_again:
                return
            else:
                computers, user = int(3 in self.game.players), next(iter(self.users.values()))
                await self._answer(
                    self.club.slash(user, self.channel, "game new", game=self.game.id, computers=computers)
                )

    def pushes(self, user):
        """Of their turns. Only what the notification itself says counts."""
        return sum("is your turn in" in text and self.game.title in text for text in self.club.heard(user))

    async def _settle_last_calls(self, table):
        """A game can end before a called player moves (RG-69), and a notice still unsent is then dropped."""
        unsent = "SELECT 1 AS n FROM outbox WHERE table_id = ?"
        for seat in table.seats:
            if seat.user_id and seat.called is not None:
                await until(lambda: not self.club.rows(unsent, table.id), LONGEST_SILENCE)
                calls = self.calls[seat.user_id]
                calls.discard((table.id, seat.called))
                if self.pushes(self.users[seat.user_id]) > len(calls):
                    calls.add((table.id, seat.called))

    async def _turn(self, table):
        awaited = [seat for seat in table.seats if seat.awaited and seat.user_id]
        for seat in awaited:
            if seat.called is not None:
                self.calls[seat.user_id].add((table.id, seat.called))
        told = [seat for seat in awaited if self._is_told(seat)]
        if not told:
            assert time.monotonic() - self.last_told < LONGEST_SILENCE, "a notice is lost"
            await asyncio.sleep(0.1)
            return
        seat, self.last_told = self.rng.choice(told), time.monotonic()
        user, panel = self.users[seat.user_id], self.panels.get(seat.user_id)
        move = str(computer.choose(self.game, table.state, seat.position, "normal", self.rng))
        self.tried += 1
        self.heard[user.id] = self.pushes(user)
        if panel and self.rng.random() < 0.7:
            control = f"lt:do:{table.id}:{seat.position}:{seat.prompt}:{PanelStep(move)}"
            # As people do, they press again until something happens.
            while not (sent := await self._answer(self.club.click(user, panel, control))):
                pass
        else:
            sent = await self._answer(
                self.club.slash(user, self.channel, "move", move=await self._label(user, move))
            )
            assert not sent or "Press Play to see what" not in sent.text, "a label was refused"
        if sent and sent.message.stored.flags & 1 << 15:  # a panel, and not a refusal
            self.panels[user.id] = sent.message
            if "⚠️" not in sent.text:
                self.accepted.append((table.id, seat.position, move, table.entries))

    def _is_told(self, seat):
        pushes = self.pushes(self.users[seat.user_id])
        if self.parks:
            return seat.called is None or pushes > self.heard[seat.user_id]
        return pushes >= len(self.calls[seat.user_id])

    async def _label(self, user, move):
        """As a client sends a suggestion."""
        sent = await self._answer(self.club.suggest(user, self.channel, "move", "move", move))
        choices = sent.times["body"]["choices"] if sent else []
        return next((each["name"] for each in choices if each["value"] == move), move)

    async def _answer(self, sent):
        """None if the bot died first, or the answer was lost."""
        process = self.club.process
        try:
            await until(lambda: "answered" in sent.times or self.club.process is not process, PATIENCE)
        except TimeoutError:
            return None
        if "answered" not in sent.times:
            await until(lambda: self.club.up)
            return None
        if "faster than I take" in sent.text:
            await asyncio.sleep(1)
        await until(lambda: self.club.up)
        return sent

    def check(self):
        """Once the bot has nothing left to send."""
        club, game, table = self.club, self.game, self.club.look(self.channel)
        logs = {}
        for stored in club.rows(
            "SELECT * FROM tables WHERE channel_id = ? AND seed IS NOT NULL", self.channel.id
        ):
            log = logs[stored.id] = club.rows(
                "SELECT * FROM log WHERE table_id = ? ORDER BY number", stored.id
            )
            state = game.setup(
                len(club.rows("SELECT position FROM seats WHERE table_id = ?", stored.id)),
                int(stored.seed, 16),
            )
            for entry in log:
                game.apply(state, entry.seat, Move.parse(entry.move))
            assert game.dump(state) == stored.snapshot, "the log and the game disagree"
            self.finished += stored.status == "finished"
        assert sum(each.text.startswith("## 🏆") for each in club.history(self.channel)) == self.finished
        for user in self.users.values():
            heard = sum("🏆" in text and game.title in text for text in club.heard(user))
            assert heard >= self.finished, "a result is lost"
        for table_id, seat, move, before in self.accepted:
            own = [
                entry.move for entry in logs[table_id][before:] if (entry.seat, entry.kind) == (seat, "move")
            ]
            assert own[:1] == [move], "an accepted move is lost"
        made = [entry for log in logs.values() for entry in log if entry.kind == "move"]
        assert len({(entry.table_id, entry.batch) for entry in made}) == len(made)
        assert len(self.accepted) <= len(made) <= self.tried, "a move was made twice"
        for seat in table.seats:
            if seat.user_id and table.state and not self.parks:
                if seat.awaited and seat.called is not None:
                    self.calls[seat.user_id].add((table.id, seat.called))
                assert self.pushes(self.users[seat.user_id]) == len(self.calls[seat.user_id]), (
                    "one notice a turn"
                )
        if table.state:
            newest = [each for each in club.history(self.channel) if each.picture][-1]
            assert newest.pictures == [sheet.png() for sheet in self._sheets(table)]

    def _sheets(self, table):
        """What the channel should end on."""
        game, painter = self.game, PAINTERS[self.game.id]
        view, result = game.view(table.state, None), game.result(table.state)
        scene = Scene.of([player_name(seat) for seat in table.seats], game.waiting(table.state), result)
        if result:
            return [
                scores(result, scene.names, game.words.results, painter.emblems(view)),
                *painter.post(view, scene),
            ]
        if not table.chapter:
            return painter.post(view, scene)
        sql = "SELECT snapshot FROM checkpoints WHERE table_id = ? AND entry < ? ORDER BY entry"
        before = game.load(
            zlib.decompress(self.club.rows(sql, table.id, table.chapter)[-1].snapshot).decode()
        )
        (first,) = self.club.rows(
            "SELECT * FROM log WHERE table_id = ? AND number = ?", table.id, table.chapter
        )
        return painter.post(view, scene, game.view(before, None), first.seat)
