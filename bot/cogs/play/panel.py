"""Opening a player's panel: by /play or the Play button, and by itself when the computers have moved."""

from contextlib import suppress
from functools import partial

from bot.tables import Person, Refusal, TableSession
from bot.tables.clocks import clocks
from bot.tables.service import OpenedPanel
from bot.tables.viewpoint import Viewpoint
from bot.ui.actions import Action, handles
from bot.ui.discord_errors import NETWORK
from bot.ui.panel import panel
from bot.ui.reply import Reply
from db import Entry, Table


async def open_panel(reply: Reply, table_id: int, warning: str = "") -> Viewpoint:
    """Show the user's panel with what they have missed, and record that they have seen their turn."""
    async with reply.service.read(table_id) as session:
        viewpoint, missed = await _viewpoint_and_news(session, reply.person)
    player = session.table.seats[session.seat_of(reply.person.id)]
    await reply.show(await panel(viewpoint, happened=missed, warning=warning))
    if reply.on_dm_panel or player.unnoticed_since is not None:
        async with reply.service.change(table_id) as session:
            for seat in session.table.humans:
                if (seat.user_id, seat.prompt) == (player.user_id, player.prompt):
                    seat.has_dm_panel |= reply.on_dm_panel
                    clocks.notice(session, seat)
    return viewpoint


@handles(Action.PLAY)
async def play_pressed(reply: Reply, table_id: int) -> None:
    """Open the panel. That of a second press, straight after the first, takes the first one's place."""
    earlier = reply.service.just_opened.get(reply.person.id)
    viewpoint = await open_panel(reply, table_id)
    _note_opened(reply, viewpoint.table)
    just_before = (table_id, viewpoint.table.entries, reply.arrival - 1)
    if earlier and earlier.moment == just_before and reply.has_added:
        await earlier.withdraw()


def reopen_after_computers(reply: Reply, table: Table) -> None:
    """Have the user's panel sent again once the computers have moved, if only they are awaited."""
    if table.waits_for_computers and not reply.in_dm:
        reply.service.watching.setdefault(table.id, {})[reply.person.id] = partial(_reopen, reply, table.id)


async def _reopen(reply: Reply, table_id: int) -> None:
    # This only saves a tap on the notice's Play, so it gives way to anything that the user has done since.
    async with reply.queue.turn():
        if reply.arrival == reply.queue.arrivals:
            with suppress(Refusal, *NETWORK):
                async with reply.service.read(table_id) as session:
                    viewpoint, missed = await _viewpoint_and_news(session, reply.person)
                await reply.add(await panel(viewpoint, happened=missed))
                _note_opened(reply, viewpoint.table)


def _note_opened(reply: Reply, table: Table) -> None:
    moment = table.id, table.entries, reply.arrival
    reply.service.just_opened[reply.person.id] = OpenedPanel(moment, reply.withdraw)


async def _viewpoint_and_news(session: TableSession, person: Person) -> tuple[Viewpoint, list[Entry]]:
    seat = session.seat_of(person.id)
    return await Viewpoint.of_seat(session, seat), await session.store.log.missed_by(session.table.id, seat)
