"""Gathering players. Anyone seated may arrange the lobby: it has no host to wait for."""

from collections.abc import Iterable
from itertools import count

from bot.tables.clocks import clocks
from bot.tables.lobby import terms
from bot.tables.outbox import enqueue
from bot.tables.refusals import Refusal
from bot.tables.session import Person, TableSession
from db import Seat, Store, Table
from engines.core import AnyGame
from engines.core.i18n import N_, _

COMPUTER_LEVEL = "normal"
MOST_LOBBIES, MOST_TABLES = 10, 100  # for one person
JOIN_FIRST = N_("Only those seated can do that. Join the game first.")


def company(game: AnyGame, opener: Person | None, invited: Iterable[int], computers: int) -> list[Seat]:
    """The seats of a new lobby. An organiser may open one with no seat of their own."""
    own, most = [Seat(opener.name, opener.id)] if opener else [], game.players[-1]
    guests = [user_id for user_id in dict.fromkeys(invited) if not opener or user_id != opener.id]
    if (wanted := len(own) + len(guests) + computers) > most:
        if opener:
            raise Refusal(
                _(
                    "{game} takes at most {most} players, and with you that makes {wanted}.",
                    game=game.title,
                    most=most,
                    wanted=wanted,
                )
            )
        raise Refusal(
            _(
                "{game} takes at most {most} players, and that makes {wanted}.",
                game=game.title,
                most=most,
                wanted=wanted,
            )
        )
    if computers == most:
        raise Refusal(_("That leaves no seat for a person."))
    seats = [*own, *(Seat("", user_id, invited=True) for user_id in guests)]
    for _seat in range(computers):
        _seat_computer(seats)
    return seats


async def check_room(store: Store, person: Person) -> None:
    """For a seat in a lobby."""
    if sum(table.status == "lobby" for table in await check_tables(store, person)) >= MOST_LOBBIES:
        raise Refusal(
            f"You sit in {MOST_LOBBIES} lobbies, which is the most. Start or leave one: see /games."
        )


async def check_tables(store: Store, person: Person) -> list[Table]:
    """Returns theirs. A seat that a computer minds counts; invitations do not, or others could fill them."""
    tables = [
        table
        for table in await store.tables.of_user(person.id)
        if any(seat.user_id == person.id and not seat.invited for seat in table.seats)
    ]
    if len(tables) >= MOST_TABLES:
        raise Refusal(f"You sit at {MOST_TABLES} tables, which is the most. Finish one first.")
    return tables


async def gather(
    session: TableSession, opener: Person | None, invited: Iterable[int] = (), computers: int = 0
) -> None:
    session.table.seats, session.table.organised = (
        company(session.game, opener, invited, computers),
        not opener,
    )
    await changed(session, opener)


async def join(session: TableSession, person: Person, shown: str = "") -> None:
    """On the terms that they were shown, or else on the present ones."""
    table = still_open(session)
    if table.seat_of(person.id) is not None:
        raise Refusal(_("You already have a seat. Press Start when everyone is in."), table)
    await check_room(session.store, person)
    if (held := table.owned_by(person.id)) is not None:
        seat = table.seats[held]
        seat.name, seat.invited = person.name, False
    elif len(table.seats) < session.game.players[-1]:
        table.seats.append(seat := Seat(person.name, person.id))
    else:
        raise Refusal(
            _("Every seat is taken or held for someone. You can watch, or open a game in another channel.")
        )
    seat.accepted = shown or terms.digest(session)
    await changed(session)


async def accept(session: TableSession, person: Person, shown: str) -> None:
    await terms.accept(session, seat_in_lobby(session, person), shown)
    await changed(session)


async def leave(session: TableSession, person: Person) -> None:
    """Also declines an invitation."""
    if session.table.status == "playing" and session.table.seat_of(person.id) is not None:
        raise Refusal(
            _("The game has started. To give up your seat, use /game replace or /game resign."), session.table
        )
    table = still_open(session)
    if table.owned_by(person.id) is None:
        raise Refusal(_("You have no seat in this lobby."), table)
    if any(seat.user_id == person.id and seat.called is not None for seat in table.seats):
        await enqueue.terms(session)
    table.seats = [seat for seat in table.seats if seat.user_id != person.id]
    if not table.humans and not table.organised:
        table.status = "closed"
    await changed(session)


async def close(session: TableSession, person: Person) -> None:
    table = still_open(session)
    if not person.organiser and [seat.human for seat in table.humans] != [person.id]:
        raise Refusal(
            _(
                "A lobby closes when everyone in it has left, after a week with no change, or by an "
                "organiser."
            ),
            table,
        )
    table.status = "closed"
    await changed(session)


async def add_computer(session: TableSession, person: Person) -> None:
    table = seated(session, person)
    if len(table.seats) == session.game.players[-1]:
        unanswered = [seat for seat in table.seats if seat.invited]
        if not unanswered:
            raise Refusal(_("Every seat is taken. Press Start."), table)
        table.seats.remove(unanswered[-1])
    _seat_computer(table.seats)
    await changed(session, person)


async def remove_computer(session: TableSession, person: Person) -> None:
    table = seated(session, person)
    computers = [seat for seat in table.seats if seat.computer]
    if not computers:
        raise Refusal(_("There is no computer player in this lobby."), table)
    table.seats.remove(computers[-1])
    await changed(session, person)


async def changed(session: TableSession, changer: Person | None = None) -> None:
    expiry = session.now + clocks.LOBBY_LIFE if session.table.status == "lobby" else None
    await session.store.timers.set(session.table.id, "lobby", expiry)
    await enqueue.lobby(session)
    if expiry:
        await terms.review(session, changer)


def still_open(session: TableSession) -> Table:
    if session.table.status == "playing":
        raise Refusal(_("This game has already started."), session.table)
    if session.table.status != "lobby":
        raise Refusal(_("This lobby has closed. Open another with /game new."))
    return session.table


def seated(session: TableSession, person: Person) -> Table:
    table = still_open(session)
    if table.seat_of(person.id) is None and not person.organiser:
        raise Refusal(JOIN_FIRST(), table)
    return table


def seat_in_lobby(session: TableSession, person: Person) -> Seat:
    seat = still_open(session).seat_of(person.id)
    if seat is None:
        raise Refusal(JOIN_FIRST(), session.table)
    return session.table.seats[seat]


def _seat_computer(seats: list[Seat]) -> None:
    taken = {seat.computer_number for seat in seats}
    number = next(number for number in count(1) if number not in taken)
    level = next((seat.computer for seat in reversed(seats) if seat.computer), COMPUTER_LEVEL)
    seats.append(Seat("", computer=level, computer_number=number))
