"""Answers to giving a seat away, and to taking one."""

from typing import Literal

from discord import ButtonStyle

from bot.tables import Refusal, seats
from bot.ui.answers import playing
from bot.ui.controls import button
from bot.ui.reply import Reply
from engines.core.notation.text import normalised

To = Literal["volunteer", "computer", "nobody"]
STILL_RATED = "Your rating follows the seat's result, whoever finishes the game."


async def seat_named(reply: Reply, table_id: int, typed: str) -> int | None:
    """By its number, or by its player's name or mention."""
    if not typed:
        return None
    async with reply.hall.read(table_id) as visit:
        table = visit.running()
    wanted = normalised(typed)
    numbered = [at for at in range(len(table.seats)) if wanted.removeprefix("seat ") == str(at + 1)]
    named = [
        at for at, seat in enumerate(table.seats) if wanted in (normalised(seat.name), f"<@{seat.user_id}>")
    ]
    if len(found := numbered or named) != 1:
        raise Refusal("I cannot tell which seat that is. Give its number, as /game status lists them.", table)
    return found[0]


async def ask(reply: Reply, table_id: int, seat: int | None) -> None:
    async with reply.hall.read(table_id) as visit:
        seat = seats.chosen(visit, reply.person, seat)
    holder, answers = visit.table.seats[seat], []
    own = holder.user_id == reply.person.id
    lines = [f"Seat {seat + 1}, {holder.title}: who should play it?"]
    if own and holder.computer:
        answers.append(button("Take my seat back", "take", table_id, seat, style=ButtonStyle.green))
    if holder.vacant:
        answers += [button("Withdraw the offer", "replace", table_id, seat, "nobody")] * (not holder.ousted)
    else:
        answers.append(button("A volunteer", "replace", table_id, seat, "volunteer"))
        lines.append("A volunteer gets the seat and its secrets for good. Until one comes, nothing changes.")
    if holder.human or holder.since > visit.now:
        answers.append(button("A computer", "replace", table_id, seat, "computer"))
        lines.append(f"From a computer, {'you' if own else 'its owner'} can take the seat back at any time.")
    if not answers:
        raise Refusal("That seat is already open, and a computer plays it meanwhile.", visit.table)
    if own and visit.table.rated and not holder.resigned:
        lines.append(STILL_RATED)
    await reply.say("\n".join(lines), rows=[answers])


async def replace(reply: Reply, table_id: int, seat: int | None, to: To) -> None:
    async with reply.hall.change(table_id) as visit:
        seat = seats.chosen(visit, reply.person, seat)
        if to == "computer":
            await seats.to_computer(visit, seat)
        else:
            await seats.offer(visit, seat, vacant=to == "volunteer")
    done = {
        "computer": "is played by a computer",
        "volunteer": "is open to a volunteer",
        "nobody": "is closed",
    }
    text, table = f"Seat {seat + 1} {done[to]}.", visit.table
    if to != "nobody" and table.rated and table.owned_by(reply.person.id) == seat:
        text += f" {STILL_RATED}"
    await reply.say(text, table)


async def take(reply: Reply, table_id: int, seat: int) -> None:
    async with reply.hall.change(table_id) as visit:
        await seats.take(visit, reply.person, seat)
    await playing.open_panel(reply, table_id)


async def take_listed(reply: Reply, chosen: str) -> None:
    await take(reply, *map(int, chosen.split()))
