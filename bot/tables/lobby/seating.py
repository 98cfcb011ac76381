"""Gathering players. Anyone seated may arrange the lobby: it has no host to wait for."""

from collections.abc import Iterable
from hashlib import blake2b

from bot.tables.clocks import clocks
from bot.tables.lobby import terms
from bot.tables.outbox import enqueue
from bot.tables.outbox.contents import SeatAnswer
from bot.tables.refusals import Refusal
from bot.tables.seats.names import free_computer_numbers
from bot.tables.session import Person, TableSession
from db import Seat, Store, Table
from engines.core import AnyGame
from engines.core.game import player_range
from engines.core.i18n import N_, _, ngettext

COMPUTER_LEVEL = "normal"
MOST_LOBBIES, MOST_TABLES = 10, 100  # for one person
JOIN_FIRST = N_("Only those seated can do that. Join the game first.")


def size(table: Table, game: AnyGame) -> int:
    """How many players make the lobby full."""
    return table.wanted or game.players[-1]


def check_size(game: AnyGame, wanted: int, seated: int) -> None:
    """Raise `Refusal` unless a lobby with so many seated or invited can be for `wanted` players."""
    if wanted not in game.players:
        raise Refusal(_("{game} is for {range} players.", game=game.title, range=player_range(game)))
    if wanted < seated:
        raise Refusal(
            ngettext(
                "That is too few seats: {count} is taken or held for someone.",
                "That is too few seats: {count} are taken or held for someone.",
                seated,
            )
        )


def company(game: AnyGame, opener: Person | None, invited: Iterable[int], computers: int) -> list[Seat]:
    """The seats of a new lobby. An organiser may open one with no seat of their own."""
    most = game.players[-1]
    own = [Seat(opener.name, opener.id)] if opener else []
    guests = [user_id for user_id in dict.fromkeys(invited) if not opener or user_id != opener.id]
    if (wanted := len(own) + len(guests) + computers) > most:
        if opener:
            reason = ngettext(
                "{game} takes at most {count} player, and with you that makes {wanted}.",
                "{game} takes at most {count} players, and with you that makes {wanted}.",
                most,
                game=game.title,
                wanted=wanted,
            )
        else:
            reason = ngettext(
                "{game} takes at most {count} player, and that makes {wanted}.",
                "{game} takes at most {count} players, and that makes {wanted}.",
                most,
                game=game.title,
                wanted=wanted,
            )
        raise Refusal(reason)
    if computers == most:
        raise Refusal(_("That leaves no seat for a person."))
    seats = [*own, *(Seat("", user_id, invited=True) for user_id in guests)]
    for _seat in range(computers):
        _seat_computer(seats)
    return seats


async def check_room(store: Store, person: Person) -> None:
    """Raise `Refusal` if the person may not take a seat in one more lobby."""
    if sum(table.status == "lobby" for table in await check_tables(store, person)) >= MOST_LOBBIES:
        raise Refusal(
            ngettext(
                "You sit in {count} lobby, which is the most. Start or leave one: see /games.",
                "You sit in {count} lobbies, which is the most. Start or leave one: see /games.",
                MOST_LOBBIES,
            )
        )


async def check_tables(store: Store, person: Person) -> list[Table]:
    """Raise `Refusal` if the person may not sit at one more table. Returns those that they sit at.

    A seat that a computer minds counts. Invitations do not, or others could use up the limit.
    """
    tables = [
        table
        for table in await store.tables.of_user(person.id)
        if any(seat.user_id == person.id and not seat.invited for seat in table.seats)
    ]
    if len(tables) >= MOST_TABLES:
        raise Refusal(
            ngettext(
                "You sit at {count} table, which is the most. Finish one first.",
                "You sit at {count} tables, which is the most. Finish one first.",
                MOST_TABLES,
            )
        )
    return tables


async def gather(
    session: TableSession, opener: Person | None, invited: Iterable[int] = (), computers: int = 0
) -> None:
    """Fill a new lobby's seats."""
    session.table.seats = company(session.game, opener, invited, computers)
    session.table.organised = opener is None
    await note_change(session, opener)


async def join(session: TableSession, person: Person, shown: str = "") -> None:
    """Seat a person, on the terms whose digest they were shown, or else on the present ones."""
    table = still_open(session)
    if table.seat_of(person.id) is not None:
        raise Refusal(_("You already have a seat. Press Start when everyone is in."), table)
    await check_room(session.store, person)
    if (held := table.owned_by(person.id)) is not None:
        seat = table.seats[held]
        seat.name, seat.invited = person.name, False
    elif len(table.seats) < size(table, session.game):
        seat = Seat(person.name, person.id)
        table.seats.append(seat)
    else:
        raise Refusal(
            _("Every seat is taken or held for someone. You can watch, or open a game in another channel.")
        )
    seat.profile = await session.store.users.profile(person.id)
    seat.accepted = shown or await terms.digest(session)
    await note_change(session)


async def tell_of_answer(session: TableSession, person: Person, has_joined: bool) -> None:
    """Tell the others in a lobby that someone has joined, or has declined their invitation."""
    table = session.table
    others = [seat.user_id for seat in table.humans if seat.user_id and seat.user_id != person.id]
    if table.status == "lobby":
        # Someone who comes and goes again and again only edits the same message.
        mark = blake2b(f"{table.opened_at} {person.id}".encode(), digest_size=2).hexdigest()
        await enqueue.to_waiting(
            session, SeatAnswer(person.id, person.name, has_joined, others), f"answer {mark}"
        )


async def accept(session: TableSession, person: Person, shown: str) -> None:
    """Note that a seated player accepts the terms whose digest they were shown."""
    await terms.accept(session, seat_in_lobby(session, person), shown)
    await note_change(session)


async def leave(session: TableSession, person: Person) -> None:
    """Give up a seat in the lobby, or decline an invitation to it."""
    if session.table.status == "playing" and session.table.seat_of(person.id) is not None:
        raise Refusal(
            _("The game has started. To give up your seat, use /game replace or /game resign."), session.table
        )
    table = still_open(session)
    if table.owned_by(person.id) is None:
        raise Refusal(_("You have no seat in this lobby."), table)
    if any(seat.user_id == person.id and seat.called is not None for seat in table.seats):
        await enqueue.terms(session)
    was_invited = table.seat_of(person.id) is None
    table.seats = [seat for seat in table.seats if seat.user_id != person.id]
    if not table.humans and not table.organised:
        table.status = "closed"
    await note_change(session)
    if was_invited:
        await tell_of_answer(session, person, has_joined=False)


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
    await note_change(session)


async def add_computer(session: TableSession, person: Person) -> None:
    """Seat a computer. In a full lobby it takes the place of the last guest who has not answered."""
    table = lobby_to_arrange(session, person)
    if len(table.seats) == size(table, session.game):
        unanswered = [seat for seat in table.seats if seat.invited]
        if not unanswered:
            raise Refusal(_("Every seat is taken. Press Start."), table)
        table.seats.remove(unanswered[-1])
    _seat_computer(table.seats)
    await note_change(session, person)


async def remove_computer(session: TableSession, person: Person) -> None:
    table = lobby_to_arrange(session, person)
    computers = [seat for seat in table.seats if seat.computer]
    if not computers:
        raise Refusal(_("There is no computer player in this lobby."), table)
    table.seats.remove(computers[-1])
    await note_change(session, person)


async def note_change(session: TableSession, changer: Person | None = None) -> None:
    """After any change to a lobby: put off its expiry, redraw it, and ask about any new terms."""
    expiry = session.now + clocks.LOBBY_LIFE if session.table.status == "lobby" else None
    await session.store.timers.set(session.table.id, "lobby", expiry)
    await enqueue.lobby(session)
    if expiry:
        await terms.review(session, changer)


def still_open(session: TableSession) -> Table:
    """The table, if it is still a lobby. Raises `Refusal` otherwise."""
    if session.table.status == "playing":
        raise Refusal(_("This game has already started."), session.table)
    if session.table.status != "lobby":
        raise Refusal(_("This lobby has closed. Open another with /game new."))
    return session.table


def lobby_to_arrange(session: TableSession, person: Person) -> Table:
    """The lobby, if the person may change it: they are seated, or an organiser."""
    table = still_open(session)
    if table.seat_of(person.id) is None and not person.organiser:
        raise Refusal(JOIN_FIRST(), table)
    return table


def seat_in_lobby(session: TableSession, person: Person) -> Seat:
    """The person's seat in the lobby. Raises `Refusal` if they have none."""
    seat = still_open(session).seat_of(person.id)
    if seat is None:
        raise Refusal(JOIN_FIRST(), session.table)
    return session.table.seats[seat]


def _seat_computer(seats: list[Seat]) -> None:
    """Add a computer with the lowest free number, at the level of the last one."""
    number = next(free_computer_numbers(seats))
    level = next((seat.computer for seat in reversed(seats) if seat.computer), COMPUTER_LEVEL)
    seats.append(Seat("", computer=level, computer_number=number))
