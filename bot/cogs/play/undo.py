"""/undo, and the Undo buttons."""

from bot.cogs.play.moves import Asked
from bot.cogs.play.panel import open_panel
from bot.tables import Refusal, TableSession
from bot.tables.play import undo
from bot.ui.actions import Action, handles
from bot.ui.choices import PanelStep
from bot.ui.panel import seat_panel
from bot.ui.reply import Reply
from db import Entry


async def take_back(
    reply: Reply, table_id: int, asked: Asked | None = None, everything: bool = False
) -> None:
    """Undo the user's last move, or with `everything` all that can be undone."""
    applied = await reply.service.apply(
        table_id, _undo, reply.person.id, asked, reply.on_dm_panel, everything
    )
    seat, entries = applied.result
    await reply.show(await applied.session.work(seat_panel, seat, PanelStep(), entries, "", not reply.in_dm))


async def _undo(
    session: TableSession, user_id: int, asked: Asked | None, in_dm: bool, everything: bool
) -> tuple[int, list[Entry]]:
    seat = session.seat_asked(user_id, asked)
    return seat, await undo.take_back(session, seat, in_dm, everything)


@handles(Action.UNDO)
async def undo_clicked(reply: Reply, table_id: int, seat: int, prompt: int, everything: bool = False) -> None:
    try:
        await take_back(reply, table_id, (seat, prompt), everything)
    except Refusal as refusal:
        await open_panel(reply, table_id, str(refusal))
