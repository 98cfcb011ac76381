"""/game pause and /game resume."""

from bot.tables.clocks import pauses
from bot.ui.reply import Reply
from engines.core.i18n import _


async def pause_clocks(reply: Reply, table_id: int) -> None:
    async with reply.service.change(table_id) as session:
        await pauses.pause(session, reply.person)
    await reply.say(_("The clocks are stopped until someone uses /game resume."), session.table)


async def resume_clocks(reply: Reply, table_id: int) -> None:
    async with reply.service.change(table_id) as session:
        await pauses.resume(session, reply.person)
    await reply.say(_("The clocks run again, from where they stopped."), session.table)
