"""A table whose channel cannot be used is parked: it is played by DM until that is mended or it moves."""

from bot.tables import clocks, mail
from bot.tables.hall import Hall
from bot.tables.visit import Person, Place, Refusal, Visit

GONE = "its channel has been deleted"
FORBIDDEN = "I may no longer post in its channel"
LOCKED = "its thread is locked"
REMOVED = "I am no longer in its server"
FAILING = "Discord keeps refusing my messages to its channel"


async def park(visit: Visit, why: str) -> None:
    table = visit.table
    await visit.store.outbox.discard(table.id, table.channel_id)
    if table.status == "lobby" and why in (GONE, REMOVED):
        table.status = "closed"
        return
    was_parked, table.parked = table.parked, why
    if table.status == "playing" and not was_parked:
        await mail.parked(visit)
        await clocks.wind(visit)


async def unpark(visit: Visit, news: str = "I can post here again.") -> None:
    """Nobody could be expected to notice their turn meanwhile, so the clocks start afresh."""
    table = visit.table
    table.parked = ""
    for seat in table.humans:
        clocks.start(visit, seat)
    await mail.resend(visit, news)
    await clocks.wind(visit)


async def move(hall: Hall, visit: Visit, person: Person, place: Place) -> None:
    table = visit.running()
    organises = person.organiser and table.guild_id == place.guild_id
    if not organises and (table.owned_by(person.id) is None or not table.parked):
        raise Refusal("Its players can move a table that is parked. Any other takes an organiser.", table)
    await hall.check_free(visit.store, place)
    await visit.store.outbox.discard(table.id, table.channel_id)
    table.guild_id, table.channel_id, table.parent_id, table.private = place
    await unpark(visit, f"{person.name} has moved this game of {visit.game.title} here.")
