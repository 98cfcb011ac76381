"""Working through the outbox: in order for each destination, and with no destination waiting for another."""

from collections.abc import Callable

import discord

from bot.delivery import failures
from bot.delivery.dispatcher import Dispatcher
from bot.tables import TableService
from bot.workers.loop import OnlineWorker
from db import OutgoingMessage

AT_ONCE = 50  # destinations


class Sender(OnlineWorker):
    """Sends the outbox. It pauses while the bot is offline, when a notice's buttons would not work."""

    def __init__(self, service: TableService, client: discord.Client, connected: Callable[[], bool]) -> None:
        super().__init__(service, connected)
        self._client, self._dispatcher = client, Dispatcher(service, client)

    async def work_online(self, was_down: bool) -> float | None:
        now = self.service.clock()
        if was_down:
            async with self.service.database.transaction() as store:
                await store.outbox.hurry(now)
        async with self.service.database.read() as store:
            heads = await store.outbox.heads()
        for destination, due in heads.items():
            if due <= now and destination not in self.jobs and len(self.jobs) < AT_ONCE:
                self.begin(destination, self._send_queue(destination))
        return min((due for due in heads.values() if due > now), default=None)

    async def _send_queue(self, destination: int) -> None:
        """Send one destination's messages in order, until none is due."""
        done: OutgoingMessage | None = None
        while True:
            async with self.service.database.transaction() as store:
                if done:  # one that was sent is gone already; this removes one that was no longer needed
                    await store.outbox.remove(done)
                # Counting the attempt is a write, so nothing is sent that could not then be marked as sent.
                now = self.service.clock()
                outgoing = await store.outbox.attempt(destination, now) if self.connected() else None
            if outgoing is None:
                return
            try:
                await self._dispatcher.deliver(outgoing)
                done = outgoing
            except Exception as error:
                await failures.handle(self.service, self._client, outgoing, error)
                done = None
