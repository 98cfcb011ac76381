"""/game move: bringing a table to another channel."""

from bot.cogs.servers import lost_channels
from bot.tables import Refusal
from bot.tables.servers import parking
from bot.ui import channels
from bot.ui.actions import Action, handles
from bot.ui.controls import MOST_OPTIONS, select
from bot.ui.reply import Reply
from bot.ui.table_labels import table_option
from db import ParkingReason, Table
from engines.core.i18n import _


async def ask(reply: Reply) -> None:
    """Offer the user's parked games, and to an organiser all the server's."""
    place = await channels.allowed(reply)
    own = await reply.service.tables_of(reply.person.id)
    await lost_channels.look_among(reply.service, reply.interaction.client, own)
    async with reply.service.database.read() as store:
        await reply.service.check_free(store, place)
        own = [table for table in await store.tables.of_user(reply.person.id) if table.parked]
        others = await store.tables.open_on(place.guild_id) if reply.person.organiser else []
    others.sort(key=lambda table: not table.parked)
    tables = {
        each.id: each for each in own + others if each.status == "playing" and _may_know_of(reply, each)
    }
    if not tables:
        raise Refusal(_("None of your games is parked. An organiser can move any game that they can see."))
    options = [table_option(reply, table) for table in tables.values()][:MOST_OPTIONS]
    await reply.say(
        _("Which game should go on in this channel?"),
        rows=[[select(_("Choose a table"), options, Action.MOVE_TABLE)]],
    )


@handles(Action.MOVE_TABLE)
async def move_here(reply: Reply, table_id: int) -> None:
    place = await channels.allowed(reply)
    async with reply.service.change(table_id) as session:
        if not _may_know_of(reply, session.table):
            raise Refusal(_("That table is in a channel that you cannot see."))
        await parking.move(reply.service, session, reply.person, place)
    await reply.say(_("The game goes on here."), session.table)


def _may_know_of(reply: Reply, table: Table) -> bool:
    """Whether the table is the user's own, has lost its channel, or is in one that they can see."""
    own = table.owned_by(reply.person.id) is not None
    return own or table.parked == ParkingReason.GONE or channels.visible(reply, table)
