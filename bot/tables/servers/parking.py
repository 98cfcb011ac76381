"""Parking a table whose channel cannot be used: it is played by DM until that is mended or it moves.

It comes back only once a trial message has arrived there, since permissions can look better than they are.
"""

from dataclasses import replace

from bot.tables.clocks import clocks
from bot.tables.outbox import enqueue, queues, tidying
from bot.tables.outbox.contents import (
    Alert,
    ChannelTrial,
    Content,
    FinalPost,
    TableMoved,
    content_of,
    type_of,
)
from bot.tables.refusals import Refusal
from bot.tables.service import TableService
from bot.tables.session import Location, Person, TableSession
from db import OutgoingMessage, ParkingReason
from engines.core.i18n import _


async def park(session: TableSession, why: ParkingReason, lacking: int = 0) -> None:
    """Stop posting in the table's channel. `lacking` has the permissions that the bot misses there."""
    table, store = session.table, session.store
    unsent = await store.outbox.unsent(table.id, table.channel_id)
    await store.outbox.discard(table.id, table.channel_id)
    was_parked = table.parked
    table.parked, table.lacking = why, lacking
    keeps_trying = why != ParkingReason.REMOVED
    if table.status == "lobby" and why in (ParkingReason.GONE, ParkingReason.REMOVED):
        table.status = "closed"
    if not was_parked:
        await enqueue.advert(session)
    if table.policy and why == ParkingReason.GONE:
        await store.timers.set(table.id, "report", session.now)
    if table.is_open:
        refusals = max((each.refusals for each in unsent), default=0)
        kind = ChannelTrial.kind
        trial = OutgoingMessage(0, table.id, table.channel_id, kind, kind, {}, session.now, refusals=refusals)
        await queues.retry(session.store, session.now, trial, keeps_trying)
        if not was_parked:
            await enqueue.parked(session)
    for message in unsent:
        if type_of(message.kind).outlives_parking:
            await _reroute(session, message, keeps_trying)
    if why == ParkingReason.GONE:
        await store.deferred.drop_refused(table.id, table.channel_id)


async def park_unless_moved(
    service: TableService, table_id: int, channel_id: int, why: ParkingReason
) -> None:
    """Park a table whose channel is known to be lost, if it is still there.

    Each has a transaction of its own, since a server may lose thousands at once.
    """
    async with service.change(table_id) as session:
        if session.table.channel_id == channel_id and session.table.parked != why:
            await park(session, why)


async def _reroute(session: TableSession, message: OutgoingMessage, keeps_trying: bool) -> None:
    """Tell by DM what players must not wait for, and put the rest aside for the channel."""
    content = content_of(message)
    if isinstance(content, Alert) and not message.refusals:
        await enqueue.alert(session, content.seats, content.what, content.about)
        return
    if type(content) is FinalPost and not message.refusals:
        by_dm = [seat for seat in content.seats if enqueue.prefers_dm(session, seat)]
        await enqueue.final_by_dm(session, by_dm, content)
        mentioned = [seat for seat in content.seats if seat not in by_dm]
        message.details = replace(content, seats=mentioned).details()
    await queues.retry(session.store, session.now, message, keeps_trying)


async def unpark(session: TableSession, news: Content | None = None, with_board: bool = True) -> None:
    """Resume play in the channel. Nobody could be expected to notice their turn, so clocks start afresh."""
    table = session.table
    if table.parked:
        for seat in table.humans:
            clocks.start(session, seat)
    table.parked, table.lacking, table.chapter_seat = None, 0, None
    await enqueue.resend(session, news, with_board)
    await tidying.look_over_dms(session)
    await session.store.deferred.hurry(table.channel_id, session.now)


async def try_again(service: TableService, channel_id: int) -> None:
    """Send now what the channel has refused, since it may have been mended."""
    async with service.database.read() as store:  # every tap comes by here
        if not await store.deferred.has_refused(channel_id):
            return
    async with service.write() as store:
        await store.deferred.hurry(channel_id, service.clock())


async def move(service: TableService, session: TableSession, person: Person, place: Location) -> None:
    """Move a running game to another channel."""
    table = session.running()
    organises = person.organiser and table.guild_id == place.guild_id
    if not organises and (table.owned_by(person.id) is None or not table.parked):
        raise Refusal(_("Its players can move a table that is parked. Any other takes an organiser."), table)
    await relocate(service, session, place, TableMoved(person.name))


async def relocate(
    service: TableService, session: TableSession, place: Location, news: Content | None
) -> None:
    """Put a running game in another channel, which is told the `news` first."""
    table = session.table
    await service.check_free(session.store, place)
    await session.store.outbox.discard(table.id, table.channel_id)
    left = table.channel_id
    if table.parked:  # tidying there would only be refused
        await session.store.live_messages.forget(table.id, left)
    await session.store.deferred.forward(table.id, table.channel_id, place.channel_id)
    table.guild_id, table.channel_id, table.parent_id, table.private = place
    await unpark(session, news)
    await tidying.look_over(session, left, is_dm=False)
