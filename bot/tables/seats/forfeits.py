"""Missed deadlines and forfeits at a table with a policy, where nobody votes and nobody need claim a win."""

from collections.abc import Collection

from bot.tables.clocks import clocks
from bot.tables.outbox import enqueue
from bot.tables.records import results
from bot.tables.records.endings import Ending
from bot.tables.seats import handovers
from bot.tables.session import TableSession


async def miss_deadlines(session: TableSession) -> None:
    """Have a computer play each late player's turn, or if they have missed too many, forfeit their game."""
    table, out = session.table, []
    assert table.policy
    for seat in clocks.late(table, session.now):
        if clocks.is_excused(table.seats[seat]):
            await handovers.stand_in(session, seat, "excused")
            continue
        table.seats[seat].missed += 1
        if table.seats[seat].missed < table.policy.forfeit_at:
            await enqueue.alert(session, [seat], "missed")
            await handovers.stand_in(session, seat, "missed")
        else:
            await enqueue.alert(session, [seat], "forfeited")
            out.append(seat)
    await forfeit(session, out)


async def forfeit(session: TableSession, seats: Collection[int]) -> None:
    """Put these seats out of the game, in a shared last place."""
    order = session.table.entries + 1
    for seat in seats:
        session.table.seats[seat].forfeited = True
        await handovers.leave(session, seat, "forfeit", order)
    if seats:
        await end_if_decided(session)


async def end_if_decided(session: TableSession) -> None:
    """End the game if at most one player is left in it."""
    left = [index for index, seat in enumerate(session.table.seats) if not seat.resigned]
    if not left:
        await results.abandon(session, Ending.ALL_LEFT)
    elif len(left) == 1:
        await results.finish(session, Ending.LAST_STANDING, winner=left[0])
