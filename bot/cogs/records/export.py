"""Giving a finished game as a file."""

from bot.tables.records import exports
from bot.tables.votes.kinds import ExportProposal
from bot.ui.actions import Action, handles
from bot.ui.messages import Attached, Post
from bot.ui.reply import Reply
from engines.core.i18n import _


@handles(Action.EXPORT)
async def send_export(reply: Reply, table_id: int) -> None:
    async with reply.service.change(table_id) as session:
        allowed = await ExportProposal.request(session, reply.person)
        file = await exports.export(session) if allowed else None
    if file is None:
        await reply.say(_("The export shows saved decks, so I have asked the other player."))
        return
    name = f"{session.game.id}-{table_id}.json"
    text = _("Every move and secret of this game. `longtable replay {file}` plays it again.", file=name)
    await reply.show(Post(text, file=Attached(name, file.text())))
