"""Working through the outbox: in order for each destination, and with no destination waiting for another."""

import asyncio
import logging
import time
from collections.abc import Callable

import discord

from bot.tables import Hall, parking
from bot.tables.manners import Allowance
from bot.tables.worker import OnlineWorker
from bot.ui.courier import Courier
from bot.ui.reply import NETWORK
from db import Letter

log = logging.getLogger(__name__)

AT_ONCE = 50  # destinations
A_SECOND = 30  # letters, of one or two calls each; Discord allows 50 calls
TO_DELIVER = 30.0  # seconds; discord.py would wait five minutes for an answer, and for ever on a rate limit
LONGEST_WAIT = 300
TRIES = 300  # about a day of them
TRIES_AT_OUR_FAULT = 3
PARKS = {
    10003: parking.GONE,
    10004: parking.REMOVED,
    50001: parking.FORBIDDEN,
    50013: parking.FORBIDDEN,
    50083: parking.LOCKED,
    160005: parking.LOCKED,
}


class Sender(OnlineWorker):
    """While the bot is down, a notice would lead to buttons that do not work."""

    def __init__(self, hall: Hall, client: discord.Client, connected: Callable[[], bool]) -> None:
        super().__init__(hall, connected)
        self._courier = Courier(hall, client)
        self._speed = Allowance(A_SECOND, 1 / A_SECOND)

    async def work_online(self, was_down: bool) -> float | None:
        now = self.hall.clock()
        async with self.hall.database.transaction() as store:
            if was_down:
                await store.outbox.hurry(now)
            heads = await store.outbox.heads()
        for destination, due in heads.items():
            if due <= now and destination not in self.jobs and len(self.jobs) < AT_ONCE:
                self.begin(destination, self._round(destination))
        return min((due for due in heads.values() if due > now), default=None)

    async def _round(self, destination: int) -> None:
        while self.connected():
            # Counting the attempt is a write, so nothing is sent that could not be ticked off after.
            async with self.hall.database.transaction() as store:
                letter = await store.outbox.attempt(destination, self.hall.clock())
            if letter is None:
                break
            while wait := self._speed.wait(0, time.monotonic()):  # noqa: ASYNC110
                await asyncio.sleep(wait)
            await self._attempt(letter)

    async def _attempt(self, letter: Letter) -> None:
        try:
            async with asyncio.timeout(TO_DELIVER):
                await self._courier.deliver(letter)
        except Exception as error:
            await self._failed(letter, error)
        else:
            async with self.hall.database.transaction() as store:
                await store.outbox.remove(letter)

    async def _failed(self, letter: Letter, error: Exception) -> None:
        status, why = getattr(error, "status", 0), PARKS.get(getattr(error, "code", 0), "")
        # Discord answers 400 to a message that we built wrongly.
        ours = not why and (status in (400, 413) or not isinstance(error, NETWORK))
        if ours:
            log.error("Could not send table %s its %s", letter.table_id, letter.kind, exc_info=error)
        else:
            log.warning("Could not send table %s its %s: %r", letter.table_id, letter.kind, error)
            why = why or parking.FAILING * (status in (403, 404) or letter.attempts >= TRIES)
        async with self.hall.changing() as store:
            if not why and not (ours and letter.attempts >= TRIES_AT_OUR_FAULT):
                wait = min(2 ** min(letter.attempts - 1, 10), LONGEST_WAIT)
                await store.outbox.postpone(letter, self.hall.clock() + wait)
                return
            await store.outbox.remove(letter)
            async for visit in self.hall.each(store, [letter.table_id] if why else []):
                if letter.destination == visit.table.channel_id:
                    await parking.park(visit, why)
