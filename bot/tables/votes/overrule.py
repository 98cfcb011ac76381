"""Ending a game without asking its players, which an organiser may do, or anyone once it is deserted."""

from bot.tables.clocks import clocks
from bot.tables.records import results
from bot.tables.records.endings import Ending
from bot.tables.refusals import Refusal
from bot.tables.seats.handovers import OWN_GAME
from bot.tables.session import Person, TableSession
from bot.tables.votes.kinds.end import check_may_end
from engines.core.i18n import _


def may_end(session: TableSession, person: Person) -> bool:
    # An organiser who is a player may still end a game that is won already.
    is_won = person.organiser and session.table.last_player is not None
    return session.organises(person) or is_won or clocks.deserted(session.table, session.now)


def why_not(person: Person) -> str:
    if person.organiser:
        return OWN_GAME()
    return _("Ending a game takes all its players' consent, or an organiser.")


async def end(session: TableSession, person: Person) -> None:
    """End the game with no result.

    If someone has dropped out it is scored as it stands instead, unless an impartial organiser ends it.
    """
    table = session.running()
    check_may_end(table)
    if not may_end(session, person):
        raise Refusal(why_not(person))
    impartial = person.organiser and not session.roster.has_held(person.id)
    holders = await session.store.holders.at(table.id)
    dropped = any(holder.dropped for holder in holders.values())
    if dropped and not impartial:
        # Otherwise whoever dropped out could come back and wipe out their loss.
        await results.finish(session, Ending.SCORED, person.name, winner=table.last_player)
    else:
        await results.abandon(session, Ending.STOPPED, person.name)
