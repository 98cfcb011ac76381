"""Answers to what takes everyone's consent: a rewind, an export, and any proposal's buttons."""

from bot.tables import Refusal, ending, exports, polls, rewind, sight
from bot.ui.controls import option, select
from bot.ui.messages import Attached, Post
from bot.ui.reply import Reply


async def ask_rewind(reply: Reply, table_id: int) -> None:
    async with reply.hall.read(table_id) as visit:
        seen = await sight.of_seat(visit, visit.seat_of(reply.person.id))
        points = await rewind.points(visit)
    if not points:
        raise Refusal("Nobody has moved yet, so there is nothing to go back to.", visit.table)
    options = [
        option(
            label.format(*visit.roster.holders(entry)),
            str(entry),
            "".join(f"Before: {line}" for line in seen.story(then)[:1]),
        )
        for entry, (label, then) in points.items()
    ]
    text = "Go back to which point? What nobody had seen by then is dealt afresh, and the log records it. "
    text += "Everyone must agree." if len(polls.deciders(visit.table)) > 1 else "It happens at once."
    await reply.say(text, rows=[[select("The newest first", options, "rewind", table_id)]])


async def propose_rewind(reply: Reply, table_id: int, entry: int) -> None:
    async with reply.hall.change(table_id) as visit:
        await rewind.propose(visit, reply.person, entry)
    asking = "rewind" in visit.table.polls
    await reply.say("I have asked the others." if asking else "The game is rewound.", visit.table)


async def export(reply: Reply, table_id: int) -> None:
    async with reply.hall.change(table_id) as visit:
        file = await exports.export(visit) if await exports.request(visit, reply.person) else None
    if file is None:
        await reply.say("The export shows saved decks, so I have asked the other player.")
        return
    name = f"{visit.game.id}-{table_id}.json"
    text = f"Every move and secret of this game. `longtable replay {name}` plays it again."
    await reply.show(Post(text, file=Attached(name, file.text())))


async def agree(reply: Reply, table_id: int, number: int) -> None:
    """Number 0 proposes the end."""
    async with reply.hall.change(table_id) as visit:
        kind = polls.kind_of(visit.table, number) if number else "end"
        if kind == "end":
            await ending.consent(visit, reply.person)
        elif kind == "rewind":
            await rewind.consent(visit, reply.person)
    if kind == "export":
        await export(reply, table_id)
    elif kind == "end":
        playing = visit.table.status == "playing"
        await reply.confirm(
            "The game ends when all its players agree." if playing else "The game has ended.", visit.table
        )


async def decline(reply: Reply, table_id: int, number: int) -> None:
    async with reply.hall.change(table_id) as visit:
        kind = polls.kind_of(visit.table, number)
        if kind == "export":
            await exports.decline(visit, reply.person)
        elif kind in polls.PROPOSALS:
            await polls.decline(visit, kind, polls.decider(visit, reply.person.id))
