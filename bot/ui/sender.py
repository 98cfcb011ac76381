"""Working through the outbox: in order for each destination, and with no destination waiting for another."""

from collections.abc import Callable

import discord

from bot.tables import Hall
from bot.tables.worker import OnlineWorker
from bot.ui import failures
from bot.ui.courier import Courier

AT_ONCE = 50  # destinations


class Sender(OnlineWorker):
    """While the bot is down, a notice would lead to buttons that do not work."""

    def __init__(self, hall: Hall, client: discord.Client, connected: Callable[[], bool]) -> None:
        super().__init__(hall, connected)
        self._client, self._courier = client, Courier(hall, client)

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
            try:
                await self._courier.deliver(letter)
            except Exception as error:
                await failures.handle(self.hall, self._client, letter, error)
            else:
                # One that was sent is gone already; this is for one that events had overtaken.
                async with self.hall.database.transaction() as store:
                    await store.outbox.remove(letter)
