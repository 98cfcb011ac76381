"""Resigning, and ending a game early."""

from bot.tables import clocks, mail, polls, results, seats
from bot.tables.visit import Person, Refusal, Visit

NEEDS_CONSENT = "Ending a game takes all its players' consent, or an organiser."


async def resign(visit: Visit, person: Person) -> None:
    table, seat = visit.table, visit.seat_of(person.id)
    # The alert goes first, so that a turn's notice is still the last thing in the channel.
    others = [other for other in table.players_left if other != seat]
    await mail.alert(visit, others, "claim" if len(others) == 1 else "resigned", seat)
    await seats.leave(visit, seat, "resign", table.entries + 1)
    if all(each.resigned for each in table.seats):
        await results.abandon(visit, "Everyone has left the game, so there is no winner.")
    elif not others:
        await results.finish(visit, f"{person.name} has resigned, and no other player is left.")


async def consent(visit: Visit, person: Person) -> None:
    """Propose the end, or agree to it. The last consent ends the game."""
    table, seat = visit.table, polls.decider(visit, person.id)
    if "end" not in table.polls and len(polls.deciders(table)) > 1:
        polls.begin(visit, "end")
    if "end" in table.polls and not await polls.agree(visit, "end", seat):
        await clocks.wind(visit)
        return
    if table.last_player == seat:
        await results.finish(visit, f"{person.name} is the last player left, and has ended the game.", seat)
    else:
        await results.abandon(visit, "The players have ended the game, with no winner.")


def may_overrule(visit: Visit, person: Person) -> bool:
    """An organiser who is a player may still end a game that is won already."""
    won = person.organiser and visit.table.last_player is not None
    return visit.organises(person) or won or clocks.deserted(visit.table, visit.now)


async def overrule(visit: Visit, person: Person) -> None:
    table = visit.running()
    if not may_overrule(visit, person):
        raise Refusal(seats.OWN_GAME if person.organiser else NEEDS_CONSENT)
    impartial = person.organiser and not visit.roster.has_held(person.id)
    dropped = any(holder.dropped for holder in (await visit.store.holders.at(table.id)).values())
    if dropped and not impartial:
        # Or whoever dropped out could come back and wipe out their loss.
        why = f"{person.name} has ended the game, which is scored as it stands."
        await results.finish(visit, why, table.last_player)
    else:
        await results.abandon(visit, f"{person.name} has ended the game, with no winner.")
