"""A player leaving a game for good."""

from bot.tables.outbox import enqueue
from bot.tables.records import results
from bot.tables.records.endings import Ending
from bot.tables.seats import forfeits, handovers
from bot.tables.session import Person, TableSession


async def resign(session: TableSession, person: Person) -> None:
    table, seat = session.table, session.seat_of(person.id)
    # The alert goes first, so that a turn's notice is still the last thing in the channel.
    others = [other for other in table.players_left if other != seat]
    if len(others) > 1 or not table.policy:
        await enqueue.alert(session, others, "claim" if len(others) == 1 else "resigned", seat)
    await handovers.leave(session, seat, "resign", table.entries + 1)
    if table.policy:
        await forfeits.end_if_decided(session)
    elif all(each.resigned for each in table.seats):
        await results.abandon(session, Ending.ALL_LEFT)
    elif not others:
        await results.finish(session, Ending.LAST_RESIGNED, person.name)
