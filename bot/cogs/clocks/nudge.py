"""/game nudge."""

from bot.tables.clocks import nudges, quiet_hours
from bot.tables.seats.names import seat_title
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.words.phrases import all_of, sentences


async def nudge_players(reply: Reply, table_id: int) -> None:
    async with reply.service.change(table_id) as session:
        nudged = await nudges.nudge(session, reply.person)
    table = session.table
    seats = [table.seats[index] for index in nudged]
    told = [_("I have nudged {players}.", players=all_of(map(seat_title, seats)))]
    if any(quiet_hours.hushed(table, seat, session.now) for seat in seats):
        told.append(_("In quiet hours, a nudge waits until they end."))
    await reply.say(sentences(*told), table)
