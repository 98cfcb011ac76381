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
# As the log names them.
Change = Literal["resign", "forfeit", "handed", "ousted", "stand_in", "missed", "excused", "took", "returned"]


def masked(table: Table, user_id: int) -> int:
    """A negative id that stands for an erased user until the game ends.

    It keeps them from taking a second seat by having their data erased.
    """
    return -int.from_bytes(blake2b(f"{table.seed} {user_id}".encode(), digest_size=7).digest()) - 1


def chosen(session: TableSession, person: Person, seat: int | None) -> int:
    """The seat that the person wants to give away: by default, their own.

    Raises `Refusal` unless it is their own, or has been voted open, or they are an organiser.
    """
    table = session.running()
    if table.policy and not table.policy.volunteers:
        raise Refusal(
            _("This league takes no volunteers. An organiser can name a substitute with /league manage."),
            table,
        )
    own = table.owned_by(person.id)
    seat = own if seat is None else seat
    if seat is None or not 0 <= seat < len(table.seats):
        raise Refusal(_("Say which seat, with the option “seat”. /game status lists them."), table)
    player = table.seats[seat]
    if table.policy and player.resigned:
        raise Refusal(_("That seat is out of this game."), table)
    voted_open = player.ousted and table.seat_of(person.id) is not None
    is_theirs = seat == own and not player.resigned
    if not (session.organises(person) or voted_open or is_theirs):
        if person.organiser:
            raise Refusal(OWN_GAME(), table)
        raise Refusal(
            _("A seat changes hands by its owner's wish, by a vote after a deadline, or by an organiser."),
            table,
        )
    return seat


async def offer(session: TableSession, seat: int, vacant: bool = True) -> None:
    """Open a seat to volunteers, or close it. Whoever plays it goes on until one takes it."""
    player = session.table.seats[seat]
    if player.vacant == vacant:
        reason = _("That seat is already open.") if vacant else _("That seat is not open.")
        raise Refusal(reason, session.table)
    player.vacant = vacant
    await enqueue.vacancy(session, seat)


async def to_computer(session: TableSession, seat: int) -> None:
    """Hand a player's seat to a computer, or end an open seat's wait for a volunteer."""
    player = session.table.seats[seat]
    if session.table.policy:
        raise Refusal(_("A computer may not play for anyone in a league's game."), session.table)
    if player.human:
        await leave(session, seat, "handed")
    elif player.awaited and player.since > session.now:
        player.since = session.now
    else:
        raise Refusal(_("A computer already plays that seat."), session.table)


async def stand_in(session: TableSession, seat: int, why: Change = "stand_in") -> None:
    """Let a computer play this one turn."""
    session.table.seats[seat].stand_in = True
    await _log_change(MoveRecorder(session, seat), why)


async def oust(session: TableSession, seat: int, order: int) -> None:
    """Open the seat of a player whom the others have voted out."""
    player = session.table.seats[seat]
    player.ousted = player.vacant = True
    await leave(session, seat, "ousted", order)
    player.since = session.now + clocks.vote_length(session.table)
    await enqueue.vacancy(session, seat)
    if not enqueue.hears_mentions(session, seat):
        await enqueue.alert(session, [seat], "ousted", seat)


async def leave(session: TableSession, seat: int, how: Change, order: int = 0) -> None:
    """Hand a seat to a computer, and log how that came about.

    With an `order` its player drops out and ranks last, above only those who have a lower `order`.
    """
    player, recorder = session.table.seats[seat], MoveRecorder(session, seat)
    player.resigned = order
    await _release(session, seat)
    player.computer, player.since = COMPUTER_LEVEL, session.now
    if order and player.vacant and session.table.policy:
        await offer(session, seat, vacant=False)
    await _log_change(recorder, how)


async def take(session: TableSession, person: Person, seat: int, is_invited: bool = False) -> None:
    """Seat the person: as a volunteer, back from a computer, or as an organiser's invited substitute."""
    table = session.running()
    player, holders = table.seats[seat], await session.store.holders.at(table.id)
    known = holders.get(person.id) or holders.get(masked(table, person.id))
    returns = player.user_id == person.id
    if known and known.position != seat:
        raise Refusal(
            _("You have seen another seat's secrets at this table, so you cannot take this one."), table
        )
    if known and known.user_id != person.id:
        raise Refusal(_("You left this game for good when you had your data erased."), table)
    if player.human == person.id:
        raise Refusal(_("That seat is yours already."), table)
    if returns and player.given_up:
        raise Refusal(_("You have resigned from this game, which cannot be undone."), table)
    if not (returns or player.vacant or is_invited):
        raise Refusal(_("That seat is not open. /tables lists those that are."), table)
    if not returns:
        await check_tables(session.store, person)
    recorder, was_open = MoveRecorder(session, seat), player.vacant
    if player.human:
        await _release(session, seat)
    record = holders.get(person.id) or Holder(table.id, person.id, seat, person.name, table.entries + 1)
    record.went = None
    if returns:
        record.dropped = 0
    else:
        player.note, player.lessons, player.missed = "", None, 0
    await session.store.holders.save(record)
    player.name, player.user_id, player.computer = person.name, person.id, None
    player.computer_number = 0
    player.resigned, player.ousted, player.forfeited, player.vacant = 0, False, False, False
    player.profile = await session.store.users.profile(person.id)
    await polls.seats_changed(session, seat)
    clocks.start(session, player)
    await _log_change(recorder, "returned" if returns else "took")
    if was_open:
        await enqueue.vacancy(session, seat)
    await enqueue.panel(session, seat)


async def _release(session: TableSession, seat: int) -> None:
    """Record that the seat's player has left it, and clear what was theirs alone."""
    table, player = session.table, session.table.seats[seat]
    assert player.user_id
    record = (await session.store.holders.at(table.id))[player.user_id]
    record.went = table.entries + 1
    record.dropped = player.resigned or record.dropped
    await session.store.holders.save(record)
    await enqueue.collapse(session, seat)
    await polls.seats_changed(session, seat)
    player.plan = player.called = player.unnoticed_since = None
    player.warning = ""
    player.stand_in = False
    player.reminders = 0


async def _log_change(recorder: MoveRecorder, what: Change) -> None:
    table, seat = recorder.session.table, recorder.seat
    assert seat is not None
    player = table.seats[seat]
    data = {"name": player.name, "user": player.user_id, "left": len(table.players_left)}
    if table.policy:  # nobody claims a win there
        del data["left"]
    recorder.note_aside("resign" if what == "resign" else "seat", Event(what, seat, data))
    await recorder.finish()
