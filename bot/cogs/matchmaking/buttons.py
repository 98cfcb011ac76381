"""The Confirm and Decline buttons of an offer.

The outbox edits the offer's message, so an answer here never does: it could undo a later edit.
"""

from bot.cogs.matchmaking import status
from bot.competitions.matchmaking import answers
from bot.ui.actions import Action, handles
from bot.ui.reply import Reply
from engines.core.i18n import _


@handles(Action.CONFIRM_MATCH, answered_in_channel=True, leads_away=True)
async def confirm(reply: Reply, offer_id: int) -> None:
    await answers.confirm(reply.service, reply.person, offer_id)
    if reply.on_private:
        await status.show(reply, _("I will call you to the table when it opens."))


@handles(Action.DECLINE_MATCH, answered_in_channel=True, leads_away=True)
async def decline(reply: Reply, offer_id: int) -> None:
    await answers.decline(reply.service, reply.person, offer_id)
    if reply.on_private:
        await status.show(reply, _("You have declined, and left that game's queue."))
