"""Acting on timers: reminders, votes and dead lobbies. Time while the bot was down counts against nobody."""

from bot.tables.clocks import timers
from bot.workers.loop import OnlineWorker
from db.timers import TimerKind

KINDS: tuple[TimerKind, ...] = ("clock", "vote", "lobby", "deferred")
BEAT = 30.0  # seconds between the bot's notes that it is up


class Timekeeper(OnlineWorker):
    """Acts on the timers that are due, and notes the time for which the bot was down."""

    async def work_online(self, was_down: bool) -> float | None:
        now = self.service.clock()
        async with self.service.database.transaction() as store:
            gap = now - (await store.timers.pulse() or 0)
            # A long gap in a running process is a machine that slept.
            if (was_down or gap > 3 * BEAT) and 0 < gap < now:
                await store.timers.skip(now - gap, now)
            if was_down or gap >= BEAT:
                await store.timers.beat(now)
                gap = 0
            timer = await store.timers.earliest(*KINDS)
        if timer and timer.due <= now:
            async with self.apart(timer), self.service.change(timer.table_id) as session:
                if await session.store.timers.due(timer.table_id, timer.kind) == timer.due:
                    await timers.ring(session, timer.kind)
        next_beat = now - gap + BEAT
        next_timer = timer.due if timer else now + BEAT
        return min(next_beat, next_timer)
