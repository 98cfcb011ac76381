"""Taking an open seat, or one's own seat back."""

from bot.cogs.play.panel import open_panel
from bot.competitions.leagues import guards
from bot.tables.seats import handovers
from bot.ui.actions import Action, handles
from bot.ui.reply import Reply


@handles(Action.TAKE_SEAT)
async def take_seat(reply: Reply, table_id: int, seat: int) -> None:
    async with reply.service.change(table_id) as session:
        await guards.check_may_volunteer(session, reply.person.id, seat)
        await handovers.take(session, reply.person, seat)
    await open_panel(reply, table_id)


@handles(Action.TAKE_LISTED_SEAT)
async def take_listed_seat(reply: Reply, chosen: str) -> None:
    """Take a seat from the list of /tables, whose options are a table's id and a seat."""
    table_id, seat = chosen.split()
    await take_seat(reply, int(table_id), int(seat))
