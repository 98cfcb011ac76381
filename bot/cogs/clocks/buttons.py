"""Answers to pausing, nudging, voting and going away."""

from bot.cogs.users import my_games
from bot.tables.clocks import absences, nudges, pace, pauses, quiet_hours
from bot.tables.seats.names import seat_titles
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import when
from engines.core.i18n import _
from engines.core.notation.text import normalised
from engines.core.words.phrases import series

BACK = ("back", "off", "0", "no", "none", "end", "i am back", "i'm back", "im back", "cancel", "stop")


async def pause(reply: Reply, table_id: int) -> None:
    async with reply.service.change(table_id) as session:
        await pauses.pause(session, reply.person)
    await reply.say(_("The clocks are stopped until someone uses /game resume."), session.table)


async def resume(reply: Reply, table_id: int) -> None:
    async with reply.service.change(table_id) as session:
        await pauses.resume(session, reply.person)
    await reply.say(_("The clocks run again, from where they stopped."), session.table)


async def nudge(reply: Reply, table_id: int) -> None:
    async with reply.service.change(table_id) as session:
        seats = await nudges.nudge(session, reply.person)
    table = session.table
    text = f"I have nudged {series([seat_titles(table)[seat] for seat in seats])}."
    if any(quiet_hours.hushed(table, table.seats[seat], session.now) for seat in seats):
        text += " In quiet hours, a nudge waits until they end."
    await reply.say(text, table)


@handles(Action.AWAY)
async def away(reply: Reply, length: str) -> None:
    seconds = 0 if normalised(length) in BACK else pace.duration(length)
    until = await absences.go_away(reply.service, reply.person, seconds)
    deadlines = await my_games.deadlines(reply)
    if not seconds:
        text = f"Welcome back. Your clocks run again.\n{deadlines}"
        await reply.show(Post(text.strip(), [[button(_("My games"), Action.MY_GAMES, 0)]]))
        return
    text = (
        f"You are away until {when(until, 'f')}, and your tables can see that. "
        "Until then your clocks are stopped and I will not ping you. You can still play."
        f"\n{deadlines}"
    )
    await reply.show(Post(text.strip(), [[button(_("I am back"), Action.AWAY, "back")]]))
