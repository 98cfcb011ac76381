"""Answers to giving a seat away, and to taking one."""

from typing import Literal

from discord import ButtonStyle

from bot.cogs.play import buttons
from bot.tables import Refusal
from bot.tables.seats import handovers
from bot.tables.seats.names import seat_title
from bot.ui.actions import Action, handles
from bot.ui.controls import button
from bot.ui.reply import Reply
from engines.core.i18n import _
from engines.core.notation.text import normalised

To = Literal["volunteer", "computer", "nobody"]
STILL_RATED = "Your rating follows the seat's result, whoever finishes the game."


async def seat_named(reply: Reply, table_id: int, typed: str) -> int | None:
    """By its number, or by its player's name or mention."""
    if not typed:
        return None
    async with reply.service.read(table_id) as session:
        table = session.running()
    wanted = normalised(typed)
    numbered = [at for at in range(len(table.seats)) if wanted.removeprefix("seat ") == str(at + 1)]
    named = [
        at for at, seat in enumerate(table.seats) if wanted in (normalised(seat.name), f"<@{seat.user_id}>")
    ]
    if len(found := numbered or named) != 1:
        raise Refusal(
            _("I cannot tell which seat that is. Give its number, as /game status lists them."), table
        )
    return found[0]


async def ask(reply: Reply, table_id: int, seat: int | None) -> None:
    async with reply.service.read(table_id) as session:
        seat = handovers.chosen(session, reply.person, seat)
    holder, answers = session.table.seats[seat], []
    own = holder.user_id == reply.person.id
    lines = [f"Seat {seat + 1}, {seat_title(holder)}: who should play it?"]
    if own and holder.computer:
        answers.append(
            button(_("Take my seat back"), Action.TAKE_SEAT, table_id, seat, style=ButtonStyle.green)
        )
    if holder.vacant:
        answers += [button(_("Withdraw the offer"), Action.REPLACE_SEAT, table_id, seat, "nobody")] * (
            not holder.ousted
        )
    else:
        answers.append(button(_("A volunteer"), Action.REPLACE_SEAT, table_id, seat, "volunteer"))
        lines.append("A volunteer gets the seat and its secrets for good. Until one comes, nothing changes.")
    if holder.human or holder.since > session.now:
        answers.append(button(_("A computer"), Action.REPLACE_SEAT, table_id, seat, "computer"))
        lines.append(f"From a computer, {'you' if own else 'its owner'} can take the seat back at any time.")
    if not answers:
        raise Refusal(_("That seat is already open, and a computer plays it meanwhile."), session.table)
    if own and session.table.rated and not holder.resigned:
        lines.append(STILL_RATED)
    await reply.say("\n".join(lines), rows=[answers])


@handles(Action.REPLACE_SEAT)
async def replace(reply: Reply, table_id: int, seat: int | None, to: To) -> None:
    async with reply.service.change(table_id) as session:
        seat = handovers.chosen(session, reply.person, seat)
        if to == "computer":
            await handovers.to_computer(session, seat)
        else:
            await handovers.offer(session, seat, vacant=to == "volunteer")
    done = {
        "computer": "is played by a computer",
        "volunteer": "is open to a volunteer",
        "nobody": "is closed",
    }
    text, table = f"Seat {seat + 1} {done[to]}.", session.table
    if to != "nobody" and table.rated and table.owned_by(reply.person.id) == seat:
        text += f" {STILL_RATED}"
    await reply.say(text, table)


@handles(Action.TAKE_SEAT)
async def take(reply: Reply, table_id: int, seat: int) -> None:
    async with reply.service.change(table_id) as session:
        await handovers.take(session, reply.person, seat)
    await buttons.open_panel(reply, table_id)


@handles(Action.TAKE_LISTED_SEAT)
async def take_listed(reply: Reply, chosen: str) -> None:
    await take(reply, *map(int, chosen.split()))
