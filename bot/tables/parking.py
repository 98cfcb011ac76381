"""A table whose channel cannot be used is parked: it is played by DM until that is mended or it moves.

It comes back only once a trial message has arrived there, since permissions can look better than they are.
"""

from bot.tables import clocks, mail, tidying
from bot.tables.hall import Hall
from bot.tables.visit import Person, Place, Refusal, Visit
from db import Letter

GONE = "its channel has been deleted"
FORBIDDEN = "I may no longer post in its channel"
OUTSIDE = "I am not in its private thread"
LOCKED = "its thread is locked"
REMOVED = "I am no longer in its server"
FAILING = "Discord keeps refusing my messages to its channel"


async def park(visit: Visit, why: str, lacking: int = 0) -> None:
    table, store = visit.table, visit.store
    unsent = await store.outbox.unsent(table.id, table.channel_id)
    await store.outbox.discard(table.id, table.channel_id)
    was_parked, table.parked, table.lacking = table.parked, why, lacking
    if table.status == "lobby" and why in (GONE, REMOVED):
        table.status = "closed"
    if table.is_open:
        refusals = max((letter.refusals for letter in unsent), default=0)
        trial = Letter(0, table.id, table.channel_id, "trial", "trial", {}, visit.now, refusals=refusals)
        await mail.retry(visit, trial, by_itself=why != REMOVED)
        if not was_parked:
            await mail.parked(visit)
            await clocks.wind(visit)
    for letter in unsent:
        details = letter.details
        if letter.kind == "final" and not letter.refusals:
            by_dm = [seat for seat in details["seats"] if mail.prefers_dm(visit, seat)]
            await mail.final_by_dm(visit, by_dm, details)
            details["seats"] = [seat for seat in details["seats"] if seat not in by_dm]
        if letter.kind == "alert" and not letter.refusals:
            await mail.alert(visit, details["seats"], details["what"], details["about"])
        elif letter.kind in mail.KEPT:
            await mail.retry(visit, letter, by_itself=why != REMOVED)
    if why == GONE:
        await store.deferred.drop_refused(table.id, table.channel_id)


async def unpark(visit: Visit, news: str = "", with_board: bool = True) -> None:
    """Nobody could be expected to notice their turn meanwhile, so the clocks start afresh."""
    table = visit.table
    for seat in table.humans if table.parked else ():
        clocks.start(visit, seat)
    table.parked, table.lacking, table.chapter_seat = "", 0, None
    await mail.resend(visit, news, with_board)
    await tidying.look_over_dms(visit)
    await visit.store.deferred.hurry(table.channel_id, visit.now)
    await clocks.wind(visit)


async def try_again(hall: Hall, channel_id: int) -> None:
    """Send now what the channel has refused, since it may have been mended."""
    async with hall.database.transaction() as store:
        found = await store.deferred.hurry(channel_id, hall.clock())
    if found:
        hall.announce()


async def move(hall: Hall, visit: Visit, person: Person, place: Place) -> None:
    table = visit.running()
    organises = person.organiser and table.guild_id == place.guild_id
    if not organises and (table.owned_by(person.id) is None or not table.parked):
        raise Refusal("Its players can move a table that is parked. Any other takes an organiser.", table)
    await hall.check_free(visit.store, place)
    await visit.store.outbox.discard(table.id, table.channel_id)
    left = table.channel_id
    if table.parked:  # tidying there would only be refused
        await visit.store.live_messages.forget(table.id, left)
    await visit.store.deferred.forward(table.id, table.channel_id, place.channel_id)
    table.guild_id, table.channel_id, table.parent_id, table.private = place
    await unpark(visit, f"{person.name} has moved this game of {visit.game.title} here.")
    await tidying.look_over(visit, left, is_dm=False)
