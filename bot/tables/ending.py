"""Resigning, and ending a game early."""

from bot.tables import clocks, polls, results, seats
from bot.tables.visit import Person, Refusal, Visit
from db import Table

NEEDS_CONSENT = "Ending a game takes all its players' consent, or an organiser."


async def resign(visit: Visit, person: Person) -> None:
    table = visit.table
    await seats.leave(visit, visit.seat_of(person.id), "resign", table.entries + 1)
    if all(each.resigned for each in table.seats):
        await results.abandon(visit, "Everyone has left the game, so there is no winner.")
    elif not _players_left(table):
        await results.finish(visit, f"{person.name} has resigned, and no other player is left.")


def wins_by_ending(table: Table, seat: int | None) -> bool:
    return _players_left(table) == [seat] and any(each.resigned for each in table.seats)


async def consent(visit: Visit, person: Person) -> None:
    """Propose the end, or agree to it. The last consent ends the game."""
    table, seat = visit.table, polls.decider(visit, person.id)
    if "end" not in table.polls and len(polls.deciders(table)) > 1:
        polls.begin(visit, "end")
    if "end" in table.polls and not await polls.agree(visit, "end", seat):
        await clocks.wind(visit)
        return
    if wins_by_ending(table, seat):
        await results.finish(visit, f"{person.name} is the last player left, and has ended the game.", seat)
    else:
        await results.abandon(visit, "The players have ended the game, with no winner.")


def may_overrule(visit: Visit, person: Person) -> bool:
    return person.organiser or clocks.deserted(visit.table, visit.now)


async def overrule(visit: Visit, person: Person) -> None:
    visit.running()
    if not may_overrule(visit, person):
        raise Refusal(NEEDS_CONSENT)
    if not person.organiser and any(seat.resigned for seat in visit.table.seats):
        # Or whoever resigned could come back and wipe out their loss.
        await results.finish(
            visit, f"{person.name} has ended the deserted game, which is scored as it stands."
        )
    else:
        await results.abandon(visit, f"{person.name} has ended the game, with no winner.")


def _players_left(table: Table) -> list[int]:
    """Including those whose seat a computer only minds."""
    return [index for index, seat in enumerate(table.seats) if seat.user_id and not seat.resigned]
