"""Resigning. It cannot be undone, so it is confirmed first."""

from discord import ButtonStyle

from bot.tables import Refusal
from bot.tables.records import ratings
from bot.tables.seats import resignation
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.words.phrases import sentences


async def ask_resign(reply: Reply, table_id: int) -> None:
    async with reply.service.read(table_id) as session:
        if session.table.status == "lobby":
            raise Refusal(_("The game has not started. To give up your seat, use /game leave."))
        seat = session.seat_of(reply.person.id)
        too_early = session.table.rated and await ratings.counts_from(session) is None
    table = session.table
    if table.policy:
        told = [_("If you resign, you rank last here, and this game gives you nothing in its league.")]
    elif table.last_player == seat:
        told = [
            _("You are the last player left, so /game end would make you the winner. Resign all the same?")
        ]
    elif len(table.players_left) == 1:
        told = [_("If you resign, you rank last and the game ends.")]
    else:
        told = [_("If you resign, you rank last and a computer takes your seat.")]
    if len(table.humans) > 1 and (not table.policy or table.policy.volunteers):
        told.append(_("To leave without ranking last, see /game replace."))
    if too_early and len(table.players_left) <= 2:
        told.append(_("Not everyone has had two turns, so the game will not be rated."))
    told.append(_("Resigning cannot be undone."))
    answers = [
        button(_("Resign"), Action.RESIGN, table_id, style=ButtonStyle.red),
        button(_("Keep playing"), Action.PLAY, table_id),
    ]
    await reply.say(sentences(*told), rows=[answers])


@handles(Action.RESIGN)
async def resign(reply: Reply, table_id: int) -> None:
    session = (await reply.service.apply(table_id, resignation.resign, reply.person)).session
    await reply.say(_("You have resigned. Thank you for playing."), session.table)
