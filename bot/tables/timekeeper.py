"""Acting on timers: reminders, votes and dead lobbies. Time while the bot was down counts against nobody."""

from bot.tables import clocks, mail, votes
from bot.tables.visit import Visit
from bot.tables.worker import OnlineWorker
from db.timers import Kind

KINDS: tuple[Kind, ...] = ("clock", "vote", "lobby", "deferred")
BEAT = 30.0  # how often the bot notes that it is up


class Timekeeper(OnlineWorker):
    async def work_online(self, was_down: bool) -> float | None:
        now = self.hall.clock()
        async with self.hall.database.transaction() as store:
            gap = now - (await store.timers.pulse() or 0)
            # A long gap in a running process is a machine that slept.
            if (was_down or gap > 3 * BEAT) and 0 < gap < now:
                await store.timers.skip(now - gap, now)
            if was_down or gap >= BEAT:
                await store.timers.beat(now)
                gap = 0
            timer = await store.timers.earliest(*KINDS)
        if timer and timer.due <= now:
            async with self.apart(timer), self.hall.change(timer.table_id) as visit:
                if await visit.store.timers.due(timer.table_id, timer.kind) == timer.due:
                    await _ring(visit, timer.kind)
        return min(now - gap + BEAT, timer.due if timer else now + BEAT)


async def _ring(visit: Visit, kind: Kind) -> None:
    table, now = visit.table, visit.now
    await visit.store.timers.set(table.id, kind, None)
    if kind == "lobby" and table.status == "lobby":
        table.status = "closed"
        await mail.lobby(visit)
    elif kind == "vote" and "late" in table.polls:
        await votes.close(visit)
    elif kind == "deferred":
        await mail.release(visit)
    elif kind == "clock":
        running = clocks.running(table)
        voting = any(clocks.next_vote(table, table.seats[seat], now) == now for seat in running)
        if voting:
            await votes.begin(visit)
        for seat in running:
            if clocks.next_reminder(table, table.seats[seat], now) == now:
                await clocks.remind(visit, seat, voting and seat in table.polls["late"].about)
        for name, poll in table.polls.items():
            for seat, due in clocks.questions_owed(table, name, now).items():
                if due == now:
                    poll.owed.remove(seat)
                    await mail.question(visit, seat)
        await clocks.wind(visit)
