"""Ending a game early. It cannot be undone, so whoever can end it alone is asked to confirm."""

from discord import ButtonStyle

from bot.cogs.votes.buttons import NEW_PROPOSAL_TO_END, agree
from bot.tables import Refusal
from bot.tables.lobby import seating
from bot.tables.votes import overrule, polls
from bot.tables.votes.kinds.end import check_may_end
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.reply import Reply
from engines.core.i18n import _


async def ask_end(reply: Reply, table_id: int) -> None:
    person = reply.person
    session = await reply.service.load(table_id)
    if session.table.status == "lobby":
        session = (await reply.service.apply(table_id, seating.close, person)).session
    table, seat = session.table, session.table.seat_of(person.id)
    if table.status == "closed":
        await reply.say(_("The lobby is closed. Open another with /game new."))
        return
    if table.status != "playing":
        raise Refusal(_("This game is already over. Open another with /game new."), table)
    check_may_end(table)
    if polls.deciders(table) == [seat]:
        if table.last_player == seat:
            text = _("You are the last player left. End the game as its winner?")
        else:
            text = _("End this game with no winner?")
        confirm = button(
            _("End the game"), Action.AGREE, table_id, NEW_PROPOSAL_TO_END, style=ButtonStyle.red
        )
        await reply.say(text, rows=[[confirm]])
    elif overrule.may_end(session, person):
        if person.organiser:
            text = _("You are an organiser, so you can end the game at once.")
        else:
            text = _("This table has been deserted, so you can end the game at once.")
        answers = [button(_("End it now"), Action.OVERRULE, table_id, style=ButtonStyle.red)]
        if seat is not None:
            answers.append(button(_("Ask the others"), Action.AGREE, table_id, NEW_PROPOSAL_TO_END))
        await reply.say(text, rows=[answers])
    elif seat is None:
        raise Refusal(overrule.why_not(person), table)
    else:
        await agree(reply, table_id, NEW_PROPOSAL_TO_END)


@handles(Action.OVERRULE)
async def end_now(reply: Reply, table_id: int) -> None:
    session = (await reply.service.apply(table_id, overrule.end, reply.person)).session
    await reply.say(_("The game has ended."), session.table)
