"""/game replace: giving a seat to a volunteer or a computer."""

from typing import Literal

from bot.tables import Refusal
from bot.tables.seats import handovers
from bot.tables.seats.names import player_name, seat_title
from bot.ui.actions import Action, handles
from bot.ui.controls import button, take_back_button
from bot.ui.reply import Reply
from db import Seat
from engines.core.i18n import ENGLISH, N_, _, speaking
from engines.core.notation.text import normalised
from engines.core.words.phrases import sentences

Successor = Literal["volunteer", "computer", "nobody"]

DONE = {
    "computer": N_("Seat {seat} is played by a computer."),
    "volunteer": N_("Seat {seat} is open to a volunteer."),
    "nobody": N_("Seat {seat} is closed."),
}
STILL_RATED = N_("Your rating follows the seat's result, whoever finishes the game.")


async def seat_named(reply: Reply, table_id: int, typed: str) -> int | None:
    """The seat that was typed, if one was: by its number, or by its player's name or mention."""
    if not typed:
        return None
    async with reply.service.read(table_id) as session:
        table = session.running()
    wanted = normalised(typed)
    numbered = [index for index in range(len(table.seats)) if wanted.removeprefix("seat ") == str(index + 1)]
    named = [index for index, seat in enumerate(table.seats) if wanted in _names_of(seat)]
    found = numbered or named
    if len(found) != 1:
        raise Refusal(
            _("I cannot tell which seat that is. Give its number, as /game status lists them."), table
        )
    return found[0]


def _names_of(seat: Seat) -> set[str]:
    with speaking(ENGLISH):
        english = player_name(seat)
    return {normalised(player_name(seat)), normalised(english), f"<@{seat.user_id}>"}


async def ask_replace(reply: Reply, table_id: int, seat: int | None) -> None:
    """Ask who should play a seat, by default the user's own."""
    async with reply.service.read(table_id) as session:
        seat = handovers.chosen(session, reply.person, seat)
    player, answers = session.table.seats[seat], []
    is_own = player.user_id == reply.person.id
    lines = [_("Seat {seat}, {name}: who should play it?", seat=seat + 1, name=seat_title(player))]
    if is_own and player.computer:
        answers.append(take_back_button(session.table, seat))
    if not player.vacant:
        answers.append(button(_("A volunteer"), Action.REPLACE_SEAT, table_id, seat, "volunteer"))
        lines.append(
            _("A volunteer gets the seat and its secrets for good. Until one comes, nothing changes.")
        )
    elif not player.ousted:
        answers.append(button(_("Withdraw the offer"), Action.REPLACE_SEAT, table_id, seat, "nobody"))
    if (player.human or player.since > session.now) and not session.table.policy:
        answers.append(button(_("A computer"), Action.REPLACE_SEAT, table_id, seat, "computer"))
        if is_own:
            lines.append(_("From a computer, you can take the seat back at any time."))
        else:
            lines.append(_("From a computer, its owner can take the seat back at any time."))
    if not answers:
        raise Refusal(_("That seat is already open, and a computer plays it meanwhile."), session.table)
    if is_own and session.table.rated and not player.resigned:
        lines.append(STILL_RATED())
    await reply.say("\n".join(lines), rows=[answers])


@handles(Action.REPLACE_SEAT)
async def replace_seat(reply: Reply, table_id: int, seat: int | None, to: Successor) -> None:
    async with reply.service.change(table_id) as session:
        seat = handovers.chosen(session, reply.person, seat)
        if to == "computer":
            await handovers.to_computer(session, seat)
        else:
            await handovers.offer(session, seat, vacant=to == "volunteer")
    table, told = session.table, [DONE[to](seat=seat + 1)]
    if to != "nobody" and table.rated and table.owned_by(reply.person.id) == seat:
        told.append(STILL_RATED())
    await reply.say(sentences(*told), table)
