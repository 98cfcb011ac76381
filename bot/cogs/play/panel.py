"""Opening a player's panel: by /play or the Play button, and by itself when the computers have moved."""

import asyncio
from contextlib import suppress
from functools import partial

from bot.tables import Refusal
from bot.tables.clocks import clocks
from bot.tables.service import OpenedPanel
from bot.ui.actions import Action, handles
from bot.ui.choices import PanelStep
from bot.ui.discord_errors import NETWORK
from bot.ui.panel import seat_panel
from bot.ui.reply import Reply
from db import Table
from engines.core.i18n import speaking

LOOK_EVERY, LONGEST_WAIT = 0.05, 8.0  # seconds


async def open_panel(reply: Reply, table_id: int, warning: str = "") -> Table:
    """Show the user's panel with what they have missed, and record that they have seen their turn."""
    shown = await reply.service.load(table_id)
    own = shown.seat_of(reply.person.id)
    player = shown.table.seats[own]
    await reply.show(await shown.work(seat_panel, own, PanelStep(), None, warning))
    if reply.on_dm_panel or player.unnoticed_since is not None:
        async with reply.service.change(table_id) as session:
            for seat in session.table.humans:
                if (seat.user_id, seat.prompt) == (player.user_id, player.prompt):
                    seat.has_dm_panel |= reply.on_dm_panel
                    clocks.notice(session, seat)
    return shown.table


@handles(Action.PLAY)
async def play_pressed(reply: Reply, table_id: int) -> None:
    """Open the panel. That of a second press, straight after the first, takes the first one's place."""
    earlier = reply.service.just_opened.get(reply.person.id)
    table = await open_panel(reply, table_id)
    _note_opened(reply, table)
    just_before = (table_id, table.entries, reply.arrival - 1)
    if earlier and earlier.moment == just_before and reply.has_added:
        await earlier.withdraw()


async def open_first_panel(reply: Reply, table: Table) -> None:
    """Open a new game's panel, after the board and any computer's turn, which would push it out of sight."""
    for _look in range(round(LONGEST_WAIT / LOOK_EVERY)):
        async with reply.service.read(table.id) as session:
            unsent = await session.store.outbox.unsent(table.id, table.channel_id)
        if not (unsent or session.table.waits_for_computers):
            break
        await asyncio.sleep(LOOK_EVERY)
    reopen_after_computers(reply, await open_panel(reply, table.id))


def reopen_after_computers(reply: Reply, table: Table) -> None:
    """Have the user's panel sent again once the computers have moved, if only they are awaited."""
    if table.waits_for_computers and not reply.in_dm:
        reply.service.watching.setdefault(table.id, {})[reply.person.id] = partial(_reopen, reply, table.id)


async def _reopen(reply: Reply, table_id: int) -> None:
    # This only saves a tap on the notice's Play, so it gives way to anything that the user has done since.
    async with reply.queue.turn():
        if reply.arrival == reply.queue.arrivals:
            with suppress(Refusal, *NETWORK), speaking(reply.language):
                session = await reply.service.load(table_id)
                await reply.add(await session.work(seat_panel, session.seat_of(reply.person.id)))
                _note_opened(reply, session.table)


def _note_opened(reply: Reply, table: Table) -> None:
    moment = table.id, table.entries, reply.arrival
    reply.service.just_opened[reply.person.id] = OpenedPanel(moment, reply.withdraw)
