"""Resigning. It cannot be undone, so it is confirmed first."""

from discord import ButtonStyle

from bot.tables import Refusal
from bot.tables.records import ratings
from bot.tables.seats import resignation
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.reply import Reply
from engines.core.i18n import _


async def ask_resign(reply: Reply, table_id: int) -> None:
    async with reply.service.read(table_id) as session:
        if session.table.status == "lobby":
            raise Refusal(_("The game has not started. To give up your seat, use /game leave."))
        seat = session.seat_of(reply.person.id)
        too_early = session.table.rated and await ratings.counts_from(session) is None
    text = "If you resign, you rank last and a computer takes your seat."
    if session.table.last_player == seat:
        text = "You are the last player left, so /game end would make you the winner. Resign all the same?"
    elif len(session.table.players_left) == 1:
        text = "If you resign, you rank last and the game ends."
    text += " To leave without ranking last, see /game replace." * (len(session.table.humans) > 1)
    if too_early and len(session.table.players_left) <= 2:
        text += " Not everyone has had two turns, so the game will not be rated."
    answers = [
        button(_("Resign"), Action.RESIGN, table_id, style=ButtonStyle.red),
        button(_("Keep playing"), Action.PLAY, table_id),
    ]
    await reply.say(f"{text} Resigning cannot be undone.", rows=[answers])


@handles(Action.RESIGN)
async def resign(reply: Reply, table_id: int) -> None:
    async with reply.service.change(table_id) as session:
        await resignation.resign(session, reply.person)
    await reply.say(_("You have resigned. Thank you for playing."), session.table)
