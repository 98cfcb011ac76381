"""Acting on timers: reminders, votes and dead lobbies. Time while the bot was down counts against nobody."""

from collections.abc import Callable

from bot.tables import TableService, TableSession
from bot.tables.clocks import timers
from bot.tables.outbox import queues
from bot.workers.load import LagMeter
from bot.workers.loop import OnlineWorker
from db.records import NO_TABLE
from db.timers import Timer, TimerKind

KINDS: tuple[TimerKind, ...] = ("clock", "vote", "lobby", "deferred")
BEAT = 30.0  # seconds between the bot's notes that it is up


class Timekeeper(OnlineWorker):
    """Acts on the timers that are due, and notes the time for which the bot was down."""

    def __init__(self, service: TableService, connected: Callable[[], bool], lag: LagMeter) -> None:
        super().__init__(service, connected)
        self._lag = lag

    async def work_online(self, was_down: bool) -> float | None:
        now = self.service.clock()
        async with self.service.database.read() as store:
            beat_at, timer = await store.timers.pulse() or 0, await store.timers.earliest(*KINDS)
        if was_down or now - beat_at >= BEAT:
            return await self._beat(was_down)  # and look again at once, since an outage moves the timers
        if timer and timer.due <= now:
            async with self.apart(timer):
                if timer.owner_id == NO_TABLE:
                    await self._release_bulletins(timer)
                else:
                    await self.service.apply(timer.owner_id, _ring, timer)
        next_timer = timer.due if timer else now + BEAT
        return min(beat_at + BEAT, next_timer)

    async def _release_bulletins(self, timer: Timer) -> None:
        async with self.service.write() as store:
            await store.timers.set(NO_TABLE, timer.kind, None)
            await queues.release(store, self.service.clock(), NO_TABLE)

    async def _beat(self, was_down: bool) -> float:
        """Note that the bot is up, and how busy it is. Returns the time."""
        async with self.service.database.transaction() as store:
            now, last = self.service.clock(), await store.timers.pulse()
            # A long gap in a running process is a machine that slept.
            if last and last < now and (was_down or now - last > 3 * BEAT):
                await store.timers.skip(last, now)
            load = {"loop_lag": self._lag.worst, "pool": self.service.jobs.load()._asdict()}
            await store.timers.beat(now, load)
        return now


async def _ring(session: TableSession, timer: Timer) -> None:
    if await session.store.timers.due(timer.owner_id, timer.kind) == timer.due:
        await timers.ring(session, timer.kind)
