"""Working through the outbox: in order for each destination, and with no destination waiting for another."""

import asyncio
import logging

import aiohttp
import discord

from bot.tables import Hall
from bot.tables.worker import AFTER_FAULT, Worker
from bot.ui.courier import Courier
from db import Letter

log = logging.getLogger(__name__)

LONGEST_WAIT = 3600
UNKNOWN_CHANNEL = 10003


class Sender(Worker):
    def __init__(self, hall: Hall, client: discord.Client) -> None:
        super().__init__(hall)
        self._courier = Courier(hall, client)
        self._rounds: dict[int, asyncio.Task[None]] = {}

    async def run(self) -> None:
        try:
            await super().run()
        finally:
            for task in self._rounds.values():
                task.cancel()
            await asyncio.gather(*self._rounds.values(), return_exceptions=True)

    async def work(self) -> float | None:
        async with self.hall.database.transaction() as store:
            heads = await store.outbox.heads()
        for destination, due in heads.items():
            if due <= self.hall.clock() and destination not in self._rounds:
                self._rounds[destination] = asyncio.create_task(self._round(destination))
        return min(
            (due for destination, due in heads.items() if destination not in self._rounds), default=None
        )

    async def _round(self, destination: int) -> None:
        try:
            while True:
                async with self.hall.database.transaction() as store:
                    letter = await store.outbox.first(destination)
                if letter is None or letter.due > self.hall.clock():
                    break
                await self._attempt(letter)
        except Exception:
            log.exception("Could not work through the outbox for %s", destination)
            await asyncio.sleep(AFTER_FAULT)
        finally:
            del self._rounds[destination]
            self.wake.set()

    async def _attempt(self, letter: Letter) -> None:
        done = True
        try:
            await self._courier.deliver(letter)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            done = getattr(error, "code", None) == UNKNOWN_CHANNEL
            # Discord answers 400 to a message that we built wrongly.
            level = logging.ERROR if getattr(error, "status", None) == 400 else logging.WARNING
            log.log(level, "Could not send table %s its %s: %r", letter.table_id, letter.kind, error)
        except Exception:
            done = False
            log.exception("Could not write table %s its %s", letter.table_id, letter.kind)
        async with self.hall.database.transaction() as store:
            if done:
                await store.outbox.remove(letter)
            else:
                wait = min(2 ** min(letter.attempts, 12), LONGEST_WAIT)
                await store.outbox.postpone(letter, self.hall.clock() + wait)
