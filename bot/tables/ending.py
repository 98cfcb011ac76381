"""Resigning, and ending a game early."""

from bot.tables import mail, results
from bot.tables.batch import Batch, wake_computers
from bot.tables.lobby import COMPUTER_LEVEL
from bot.tables.visit import Person, Refusal, Visit
from db import Table
from engines.core import Event


async def resign(visit: Visit, person: Person) -> None:
    table, seat = visit.table, visit.seat_of(person.id)
    holder, batch = table.seats[seat], Batch(visit, seat)
    await _drop_ballot(visit, f"{holder.name} has resigned, so this proposal has lapsed.")
    holder.resigned = 1 + max(each.resigned for each in table.seats)
    holder.computer = COMPUTER_LEVEL
    batch.note("resign", seat, [Event("resign", seat, {"name": holder.name, "left": len(table.humans)})])
    await batch.finish()
    if all(each.resigned for each in table.seats):
        await results.abandon(visit, "Everyone has resigned, so there is no winner.")
    elif not table.humans:
        await results.finish(visit, f"{holder.name} has resigned, and no other player is left.")
    await wake_computers(visit)


def wins_by_ending(table: Table, seat: int | None) -> bool:
    return seat is not None and len(table.humans) == 1 and any(each.resigned for each in table.seats)


async def consent(visit: Visit, person: Person, ballot: int | None = None) -> None:
    """Propose the end, or agree to the proposal with this number. The last consent ends the game."""
    table, seat = visit.table, visit.seat_of(person.id)
    _check_ballot(table, ballot)
    if table.seats[seat].wants_end:
        raise Refusal("You have already agreed. The game ends when everyone has.", table)
    if all(other.wants_end or other.human == person.id for other in table.humans):
        if wins_by_ending(table, seat):
            await results.finish(
                visit, f"{person.name} is the last player left, and has ended the game.", seat
            )
        else:
            await results.abandon(visit, "The players have ended the game, with no winner.")
        await wake_computers(visit)
        return
    table.ballot += not any(other.wants_end for other in table.seats)
    table.seats[seat].wants_end = True
    await mail.ballot(visit)


async def decline(visit: Visit, person: Person, ballot: int) -> None:
    seat = visit.seat_of(person.id)
    _check_ballot(visit.table, ballot)
    await _drop_ballot(visit, f"{visit.table.seats[seat].name} wants to keep playing, so the game goes on.")


async def played_on(visit: Visit, seat: int) -> None:
    """A move answers a proposal too; otherwise a consent could be cashed weeks later."""
    holder = visit.table.seats[seat]
    if not holder.wants_end:
        await _drop_ballot(visit, f"{holder.name} has played on, so the game goes on.")


async def overrule(visit: Visit, person: Person) -> None:
    if visit.table.status != "playing":
        raise Refusal("This game is already over.", visit.table)
    if not person.manager:
        raise Refusal("Ending a game takes all its players' consent, or the Manage Channels permission.")
    await results.abandon(visit, f"{person.name} has ended the game, with no winner.")
    await wake_computers(visit)


def _check_ballot(table: Table, ballot: int | None) -> None:
    if ballot is not None and not (ballot == table.ballot and any(seat.wants_end for seat in table.seats)):
        raise Refusal("That proposal has lapsed. You can make another with /game end.", table)


async def _drop_ballot(visit: Visit, outcome: str) -> None:
    if any(seat.wants_end for seat in visit.table.seats):
        for seat in visit.table.seats:
            seat.wants_end = False
        await mail.ballot(visit, outcome)
