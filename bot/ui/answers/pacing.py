"""Answers to pausing, nudging, voting and going away."""

from bot.tables import breaks, pace, quiet, votes
from bot.ui.answers import listing
from bot.ui.controls import button
from bot.ui.messages import Post
from bot.ui.reply import Reply
from bot.ui.text import when
from engines.core.notation.text import normalised
from engines.core.words.phrases import series

BACK = ("back", "off", "0", "no", "none", "end", "i am back", "i'm back", "im back", "cancel", "stop")


async def pause(reply: Reply, table_id: int) -> None:
    async with reply.hall.change(table_id) as visit:
        await breaks.pause(visit, reply.person)
    await reply.say("The clocks are stopped until someone uses /game resume.", visit.table)


async def resume(reply: Reply, table_id: int) -> None:
    async with reply.hall.change(table_id) as visit:
        await breaks.resume(visit, reply.person)
    await reply.say("The clocks run again, from where they stopped.", visit.table)


async def nudge(reply: Reply, table_id: int) -> None:
    async with reply.hall.change(table_id) as visit:
        seats = await breaks.nudge(visit, reply.person)
    table = visit.table
    text = f"I have nudged {series([table.names[seat] for seat in seats])}."
    if any(quiet.hushed(table, table.seats[seat], visit.now) for seat in seats):
        text += " In quiet hours, a nudge waits until they end."
    await reply.say(text, table)


async def vote(reply: Reply, table_id: int, number: int, answer: str) -> None:
    async with reply.hall.change(table_id) as visit:
        await votes.cast(visit, reply.person, number, answer)
    later = " You can change it until the vote closes." * ("late" in visit.table.polls)
    await reply.say(f"Your answer: {votes.ANSWERS[answer]}.{later}")


async def away(reply: Reply, length: str) -> None:
    seconds = 0 if normalised(length) in BACK else pace.duration(length)
    until = await breaks.go_away(reply.hall, reply.person, seconds)
    deadlines = await listing.deadlines(reply)
    if not seconds:
        text = f"Welcome back. Your clocks run again.\n{deadlines}"
        await reply.show(Post(text.strip(), [[button("My games", "games", 0)]]))
        return
    text = (
        f"You are away until {when(until, 'f')}, and your tables can see that. "
        "Until then your clocks are stopped and I will not ping you. You can still play."
        f"\n{deadlines}"
    )
    await reply.show(Post(text.strip(), [[button("I am back", "away", "back")]]))
