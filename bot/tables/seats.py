"""Seats changing hands in a running game."""

from hashlib import blake2b

from bot.tables import clocks, mail, polls
from bot.tables.batch import Batch
from bot.tables.lobby import COMPUTER_LEVEL, check_tables
from bot.tables.visit import Person, Refusal, Visit
from db import Holder, Table
from engines.core import Event

OWN_GAME = "You have played in this rated game, so an organiser's powers do not apply to it."


def masked(table: Table, user_id: int) -> int:
    """Stands for an erased user until the game ends, so that erasure opens no second seat to them."""
    return -int.from_bytes(blake2b(f"{table.seed} {user_id}".encode(), digest_size=7).digest()) - 1


def chosen(visit: Visit, person: Person, seat: int | None) -> int:
    """One that this person may give away: their own, any for an organiser, or one that was voted open."""
    table = visit.running()
    own = table.owned_by(person.id)
    seat = own if seat is None else seat
    if seat is None or not 0 <= seat < len(table.seats):
        raise Refusal("Say which seat, with the option “seat”. /game status lists them.", table)
    holder = table.seats[seat]
    voted_open = holder.ousted and table.seat_of(person.id) is not None
    if not (visit.organises(person) or voted_open or (seat == own and not holder.resigned)):
        if person.organiser:
            raise Refusal(OWN_GAME, table)
        raise Refusal(
            "A seat changes hands by its owner's wish, by a vote after a deadline, or by an organiser.", table
        )
    return seat


async def offer(visit: Visit, seat: int, vacant: bool = True) -> None:
    """Whoever plays the seat goes on until a volunteer takes it."""
    holder = visit.table.seats[seat]
    if holder.vacant == vacant:
        raise Refusal(f"That seat is {'already' if vacant else 'not'} open.", visit.table)
    holder.vacant = vacant
    await mail.vacancy(visit, seat)
    await clocks.wind(visit)


async def to_computer(visit: Visit, seat: int) -> None:
    holder = visit.table.seats[seat]
    if holder.human:
        await leave(visit, seat, "handed")
    elif holder.awaited and holder.since > visit.now:
        holder.since = visit.now
        await clocks.wind(visit)
    else:
        raise Refusal("A computer already plays that seat.", visit.table)


async def stand_in(visit: Visit, seat: int) -> None:
    visit.table.seats[seat].stand_in = True
    await _tell(Batch(visit, seat), "stand_in")


async def oust(visit: Visit, seat: int, order: int) -> None:
    holder = visit.table.seats[seat]
    holder.ousted = holder.vacant = True
    await leave(visit, seat, "ousted", order)
    holder.since = visit.now + clocks.vote_length(visit.table)
    await mail.vacancy(visit, seat)
    if not mail.hears_mentions(visit, seat):
        await mail.alert(visit, [seat], "ousted", seat)
    await clocks.wind(visit)


async def leave(visit: Visit, seat: int, how: str, order: int = 0) -> None:
    """A computer takes over. With an `order` they drop out, and rank last in that order."""
    holder, batch = visit.table.seats[seat], Batch(visit, seat)
    holder.resigned = order
    await _release(visit, seat)
    holder.computer, holder.since = COMPUTER_LEVEL, visit.now
    await _tell(batch, how)


async def take(visit: Visit, person: Person, seat: int) -> None:
    """As a volunteer, or back from a computer."""
    table = visit.running()
    holder, holders = table.seats[seat], await visit.store.holders.at(table.id)
    known = holders.get(person.id) or holders.get(masked(table, person.id))
    returns = holder.user_id == person.id
    if known and known.position != seat:
        raise Refusal(
            "You have seen another seat's secrets at this table, so you cannot take this one.", table
        )
    if known and known.user_id != person.id:
        raise Refusal("You left this game for good when you had your data erased.", table)
    if holder.human == person.id:
        raise Refusal("That seat is yours already.", table)
    if returns and holder.given_up:
        raise Refusal("You have resigned from this game, which cannot be undone.", table)
    if not (returns or holder.vacant):
        raise Refusal("That seat is not open. /tables lists those that are.", table)
    if not returns:
        await check_tables(visit.store, person)
    batch, was_open = Batch(visit, seat), holder.vacant
    if holder.human:
        await _release(visit, seat)
    record = holders.get(person.id) or Holder(table.id, person.id, seat, person.name, table.entries + 1)
    record.went = None
    if returns:
        record.dropped = 0
    else:
        holder.note, holder.lessons = "", None
    await visit.store.holders.save(record)
    holder.name, holder.user_id, holder.computer = person.name, person.id, None
    holder.resigned, holder.ousted, holder.vacant = 0, False, False
    holder.profile = await visit.store.users.profile(person.id)
    await polls.seats_changed(visit, seat)
    clocks.start(visit, holder)
    await _tell(batch, "returned" if returns else "took")
    if was_open:
        await mail.vacancy(visit, seat)
    await mail.panel(visit, seat)


async def _release(visit: Visit, seat: int) -> None:
    table, holder = visit.table, visit.table.seats[seat]
    assert holder.user_id
    record = (await visit.store.holders.at(table.id))[holder.user_id]
    record.went, record.dropped = table.entries + 1, holder.resigned or record.dropped
    await visit.store.holders.save(record)
    await mail.collapse(visit, seat)
    await polls.seats_changed(visit, seat)
    holder.plan, holder.warning, holder.stand_in, holder.called = None, "", False, None
    holder.unnoticed_since, holder.reminders = None, 0


async def _tell(batch: Batch, what: str) -> None:
    table, seat = batch.visit.table, batch.seat
    assert seat is not None
    holder = table.seats[seat]
    data = {"name": holder.name, "user": holder.user_id, "left": len(table.players_left)}
    batch.note("resign" if what == "resign" else "seat", seat, [Event(what, seat, data)])
    await batch.finish()
