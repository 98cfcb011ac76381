"""Acting on the timers of queues and leagues."""

from collections.abc import Awaitable, Callable

from bot.competitions.leagues import runner
from bot.competitions.matchmaking import timer as queue_timer
from bot.tables import TableService
from bot.workers.loop import OnlineWorker
from bot.workers.timers import BEAT
from db.timers import TimerKind

# Each is given the timer's owner, and sets or clears the timer in the transaction that finishes its work.
RINGS: dict[TimerKind, Callable[[TableService, int], Awaitable[None]]] = {
    "queue": queue_timer.ring,
    "league": runner.step,
    "report": runner.hear_from_table,
}


class Competitions(OnlineWorker):
    """Matches those who wait for a game, and keeps leagues going."""

    async def work_online(self, was_down: bool) -> float | None:
        now = self.service.clock()
        async with self.service.database.read() as store:
            beat_at, timer = (
                await store.timers.pulse() or 0,
                await store.timers.earliest("queue", "league", "report"),
            )
        if timer is None or timer.due > now:
            return timer.due if timer else None
        if now - beat_at > 2 * BEAT:  # an outage has yet to be noted, and will put end dates off
            return now + 0.1
        async with self.apart(timer):
            await RINGS[timer.kind](self.service, timer.owner_id)
        return now
