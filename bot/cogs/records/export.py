"""Giving a finished game as a file."""

from bot.competitions.leagues import guards
from bot.tables import GameSession
from bot.tables.records import exports
from bot.tables.votes.kinds import ExportProposal
from bot.ui.actions import Action, handles
from bot.ui.messages import Attached, Post
from bot.ui.reply import Reply
from engines.core.i18n import _


@handles(Action.EXPORT)
async def send_export(reply: Reply, table_id: int) -> None:
    async with reply.service.read(table_id) as session:
        await guards.check_may_export(session)
    applied = await reply.service.apply(table_id, ExportProposal.request, reply.person)
    if not applied.result:
        if applied.table.parked:
            await reply.say(
                _("The export shows saved decks. Ask the other player to press Export in /archive.")
            )
        else:
            await reply.say(_("The export shows saved decks, so I have asked the other player."))
        return
    await reply.show(await applied.session.work(_file))


async def _file(session: GameSession) -> Post:
    file, name = await exports.export(session), f"{session.game.id}-{session.table.id}.json"
    text = _("Every move and secret of this game. `longtable replay {file}` plays it again.", file=name)
    return Post(text, file=Attached(name, file.text()))
