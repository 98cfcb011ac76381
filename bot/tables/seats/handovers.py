"""Seats changing hands in a running game."""

from hashlib import blake2b
from typing import Literal

from bot.tables.clocks import clocks
from bot.tables.lobby.seating import COMPUTER_LEVEL, check_tables
from bot.tables.outbox import enqueue
from bot.tables.play.recorder import MoveRecorder
from bot.tables.refusals import Refusal
from bot.tables.session import Person, TableSession
from bot.tables.votes import polls
from db import Holder, Table
from engines.core import Event
from engines.core.i18n import N_, _

OWN_GAME = N_("You have played in this rated game, so an organiser's powers do not apply to it.")
Change = Literal["resign", "handed", "ousted", "stand_in", "took", "returned"]  # as the log names them


def masked(table: Table, user_id: int) -> int:
    """An id that stands for an erased user until the game ends, so that erasure opens no second seat."""
    return -int.from_bytes(blake2b(f"{table.seed} {user_id}".encode(), digest_size=7).digest()) - 1


def chosen(session: TableSession, person: Person, seat: int | None) -> int:
    """Check that the person may give this seat away: their own, one voted open, or any for an organiser."""
    table = session.running()
    own = table.owned_by(person.id)
    seat = own if seat is None else seat
    if seat is None or not 0 <= seat < len(table.seats):
        raise Refusal(_("Say which seat, with the option “seat”. /game status lists them."), table)
    holder = table.seats[seat]
    voted_open = holder.ousted and table.seat_of(person.id) is not None
    if not (session.organises(person) or voted_open or (seat == own and not holder.resigned)):
        if person.organiser:
            raise Refusal(OWN_GAME(), table)
        raise Refusal(
            _("A seat changes hands by its owner's wish, by a vote after a deadline, or by an organiser."),
            table,
        )
    return seat


async def offer(session: TableSession, seat: int, vacant: bool = True) -> None:
    """Open a seat to volunteers, or close it. Whoever plays it goes on until one takes it."""
    holder = session.table.seats[seat]
    if holder.vacant == vacant:
        raise Refusal(
            _("That seat is already open.") if vacant else _("That seat is not open."), session.table
        )
    holder.vacant = vacant
    await enqueue.vacancy(session, seat)


async def to_computer(session: TableSession, seat: int) -> None:
    holder = session.table.seats[seat]
    if holder.human:
        await leave(session, seat, "handed")
    elif holder.awaited and holder.since > session.now:
        holder.since = session.now
    else:
        raise Refusal(_("A computer already plays that seat."), session.table)


async def stand_in(session: TableSession, seat: int) -> None:
    """Let a computer play this one turn."""
    session.table.seats[seat].stand_in = True
    await _tell(MoveRecorder(session, seat), "stand_in")


async def oust(session: TableSession, seat: int, order: int) -> None:
    """Open the seat of a player whom the others have voted out."""
    holder = session.table.seats[seat]
    holder.ousted = holder.vacant = True
    await leave(session, seat, "ousted", order)
    holder.since = session.now + clocks.vote_length(session.table)
    await enqueue.vacancy(session, seat)
    if not enqueue.hears_mentions(session, seat):
        await enqueue.alert(session, [seat], "ousted", seat)


async def leave(session: TableSession, seat: int, how: Change, order: int = 0) -> None:
    """Hand a seat to a computer. With an `order` its player drops out, and ranks last in that order."""
    holder, recorder = session.table.seats[seat], MoveRecorder(session, seat)
    holder.resigned = order
    await _release(session, seat)
    holder.computer, holder.since = COMPUTER_LEVEL, session.now
    await _tell(recorder, how)


async def take(session: TableSession, person: Person, seat: int) -> None:
    """Seat the person: as a volunteer, or back from a computer."""
    table = session.running()
    holder, holders = table.seats[seat], await session.store.holders.at(table.id)
    known = holders.get(person.id) or holders.get(masked(table, person.id))
    returns = holder.user_id == person.id
    if known and known.position != seat:
        raise Refusal(
            _("You have seen another seat's secrets at this table, so you cannot take this one."), table
        )
    if known and known.user_id != person.id:
        raise Refusal(_("You left this game for good when you had your data erased."), table)
    if holder.human == person.id:
        raise Refusal(_("That seat is yours already."), table)
    if returns and holder.given_up:
        raise Refusal(_("You have resigned from this game, which cannot be undone."), table)
    if not (returns or holder.vacant):
        raise Refusal(_("That seat is not open. /tables lists those that are."), table)
    if not returns:
        await check_tables(session.store, person)
    recorder, was_open = MoveRecorder(session, seat), holder.vacant
    if holder.human:
        await _release(session, seat)
    record = holders.get(person.id) or Holder(table.id, person.id, seat, person.name, table.entries + 1)
    record.went = None
    if returns:
        record.dropped = 0
    else:
        holder.note, holder.lessons = "", None
    await session.store.holders.save(record)
    holder.name, holder.user_id, holder.computer = person.name, person.id, None
    holder.computer_number = 0
    holder.resigned, holder.ousted, holder.vacant = 0, False, False
    holder.profile = await session.store.users.profile(person.id)
    await polls.seats_changed(session, seat)
    clocks.start(session, holder)
    await _tell(recorder, "returned" if returns else "took")
    if was_open:
        await enqueue.vacancy(session, seat)
    await enqueue.panel(session, seat)


async def _release(session: TableSession, seat: int) -> None:
    table, holder = session.table, session.table.seats[seat]
    assert holder.user_id
    record = (await session.store.holders.at(table.id))[holder.user_id]
    record.went, record.dropped = table.entries + 1, holder.resigned or record.dropped
    await session.store.holders.save(record)
    await enqueue.collapse(session, seat)
    await polls.seats_changed(session, seat)
    holder.plan, holder.warning, holder.stand_in, holder.called = None, "", False, None
    holder.unnoticed_since, holder.reminders = None, 0


async def _tell(recorder: MoveRecorder, what: Change) -> None:
    table, seat = recorder.session.table, recorder.seat
    assert seat is not None
    holder = table.seats[seat]
    data = {"name": holder.name, "user": holder.user_id, "left": len(table.players_left)}
    recorder.note("resign" if what == "resign" else "seat", seat, [Event(what, seat, data)])
    await recorder.finish()
