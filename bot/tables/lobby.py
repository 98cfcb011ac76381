"""Gathering players. Anyone seated may arrange the lobby: it has no host to wait for."""

from collections.abc import Iterable
from itertools import count

from bot.tables import clocks, mail, terms
from bot.tables.visit import Person, Refusal, Visit
from db import Seat, Store, Table
from engines.core import AnyGame

COMPUTER_LEVEL = "normal"
MOST_LOBBIES, MOST_TABLES = 10, 100  # for one person
JOIN_FIRST = "Only those seated can do that. Join the game first."


def company(game: AnyGame, opener: Person | None, invited: Iterable[int], computers: int) -> list[Seat]:
    """The seats of a new lobby. An organiser may open one with no seat of their own."""
    own, most = [Seat(opener.name, opener.id)] if opener else [], game.players[-1]
    guests = [user_id for user_id in dict.fromkeys(invited) if not opener or user_id != opener.id]
    if (wanted := len(own) + len(guests) + computers) > most:
        raise Refusal(
            f"{game.title} takes at most {most} players, and {'with you ' * len(own)}that makes {wanted}."
        )
    if computers == most:
        raise Refusal("That leaves no seat for a person.")
    seats = [*own, *(Seat("", user_id, invited=True) for user_id in guests)]
    for _ in range(computers):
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
    visit: Visit, opener: Person | None, invited: Iterable[int] = (), computers: int = 0
) -> None:
    visit.table.seats, visit.table.organised = company(visit.game, opener, invited, computers), not opener
    await changed(visit, opener)


async def join(visit: Visit, person: Person, shown: str = "") -> None:
    """On the terms that they were shown, or else on the present ones."""
    table = still_open(visit)
    if table.seat_of(person.id) is not None:
        raise Refusal("You already have a seat. Press Start when everyone is in.", table)
    await check_room(visit.store, person)
    if (held := table.owned_by(person.id)) is not None:
        seat = table.seats[held]
        seat.name, seat.invited = person.name, False
    elif len(table.seats) < visit.game.players[-1]:
        table.seats.append(seat := Seat(person.name, person.id))
    else:
        raise Refusal(
            "Every seat is taken or held for someone. You can watch, or open a game in another channel."
        )
    seat.accepted = shown or terms.digest(visit)
    await changed(visit)


async def accept(visit: Visit, person: Person, shown: str) -> None:
    await terms.accept(visit, seat_in_lobby(visit, person), shown)
    await changed(visit)


async def leave(visit: Visit, person: Person) -> None:
    """Also declines an invitation."""
    if visit.table.status == "playing" and visit.table.seat_of(person.id) is not None:
        raise Refusal(
            "The game has started. To give up your seat, use /game replace or /game resign.", visit.table
        )
    table = still_open(visit)
    if table.owned_by(person.id) is None:
        raise Refusal("You have no seat in this lobby.", table)
    if any(seat.user_id == person.id and seat.called is not None for seat in table.seats):
        await mail.terms(visit)
    table.seats = [seat for seat in table.seats if seat.user_id != person.id]
    if not table.humans and not table.organised:
        table.status = "closed"
    await changed(visit)


async def close(visit: Visit, person: Person) -> None:
    table = still_open(visit)
    if not person.organiser and [seat.human for seat in table.humans] != [person.id]:
        raise Refusal(
            "A lobby closes when everyone in it has left, after a week with no change, or by an organiser.",
            table,
        )
    table.status = "closed"
    await changed(visit)


async def add_computer(visit: Visit, person: Person) -> None:
    table = seated(visit, person)
    if len(table.seats) == visit.game.players[-1]:
        unanswered = [seat for seat in table.seats if seat.invited]
        if not unanswered:
            raise Refusal("Every seat is taken. Press Start.", table)
        table.seats.remove(unanswered[-1])
    _seat_computer(table.seats)
    await changed(visit, person)


async def remove_computer(visit: Visit, person: Person) -> None:
    table = seated(visit, person)
    computers = [seat for seat in table.seats if seat.computer]
    if not computers:
        raise Refusal("There is no computer player in this lobby.", table)
    table.seats.remove(computers[-1])
    await changed(visit, person)


async def changed(visit: Visit, changer: Person | None = None) -> None:
    expiry = visit.now + clocks.LOBBY_LIFE if visit.table.status == "lobby" else None
    await visit.store.timers.set(visit.table.id, "lobby", expiry)
    await mail.lobby(visit)
    if expiry:
        await terms.review(visit, changer)


def still_open(visit: Visit) -> Table:
    if visit.table.status == "playing":
        raise Refusal("This game has already started.", visit.table)
    if visit.table.status != "lobby":
        raise Refusal("This lobby has closed. Open another with /game new.")
    return visit.table


def seated(visit: Visit, person: Person) -> Table:
    table = still_open(visit)
    if table.seat_of(person.id) is None and not person.organiser:
        raise Refusal(JOIN_FIRST, table)
    return table


def seat_in_lobby(visit: Visit, person: Person) -> Seat:
    seat = still_open(visit).seat_of(person.id)
    if seat is None:
        raise Refusal(JOIN_FIRST, visit.table)
    return visit.table.seats[seat]


def _seat_computer(seats: list[Seat]) -> None:
    taken = {seat.name for seat in seats}
    names = ("Computer" if number == 1 else f"Computer {number}" for number in count(1))
    level = next((seat.computer for seat in reversed(seats) if seat.computer), COMPUTER_LEVEL)
    seats.append(Seat(next(name for name in names if name not in taken), computer=level))
