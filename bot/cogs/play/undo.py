"""/undo, and the Undo buttons."""

from bot.cogs.play.moves import Asked
from bot.cogs.play.panel import open_panel
from bot.tables import Refusal
from bot.tables.play import undo
from bot.tables.viewpoint import Viewpoint
from bot.ui.actions import Action, handles
from bot.ui.panel import panel
from bot.ui.reply import Reply


async def take_back(
    reply: Reply, table_id: int, asked: Asked | None = None, everything: bool = False
) -> None:
    """Undo the user's last move, or with `everything` all that can be undone."""
    async with reply.service.change(table_id) as session:
        seat = session.seat_asked(reply.person.id, asked)
        if everything:
            entries = await undo.reset(session, seat, reply.on_dm_panel)
        else:
            entries = await undo.take_back(session, seat, reply.on_dm_panel)
        viewpoint = await Viewpoint.of_seat(session, seat)
    await reply.show(await panel(viewpoint, happened=entries, brief=not reply.in_dm))


@handles(Action.UNDO)
async def undo_clicked(reply: Reply, table_id: int, seat: int, prompt: int, everything: bool = False) -> None:
    try:
        await take_back(reply, table_id, (seat, prompt), everything)
    except Refusal as refusal:
        await open_panel(reply, table_id, str(refusal))
