"""Gathering players and starting a game. Anyone seated may arrange the lobby: it has no host to wait for."""

import secrets
from collections.abc import Iterable
from itertools import count

from pydantic import ValidationError

from bot.tables import mail
from bot.tables.batch import wake_computers
from bot.tables.visit import Person, Refusal, Visit
from db import Seat, Table
from engines.core import Switches

COMPUTER_LEVEL = "normal"


async def gather(visit: Visit, opener: Person, invited: Iterable[int] = (), computers: int = 0) -> None:
    table, most = visit.table, visit.game.players[-1]
    guests = [Seat("", user_id, invited=True) for user_id in dict.fromkeys(invited) if user_id != opener.id]
    if (wanted := 1 + len(guests) + computers) > most:
        raise Refusal(f"{visit.game.title} takes at most {most} players, and with you that makes {wanted}.")
    table.seats = [Seat(opener.name, opener.id), *guests]
    for _ in range(computers):
        _seat_computer(table)
    await mail.lobby(visit)


async def rematch(visit: Visit, person: Person, old: Table) -> None:
    """The same company and options. With nobody to wait for, it starts at once."""
    players = [seat.user_id for seat in old.seats if seat.user_id]
    if person.id not in players:
        raise Refusal("A rematch is for those who played. You can open a game with /game new.")
    visit.table.options = old.options
    await gather(visit, person, players, computers=len(old.seats) - len(players))
    for seat in visit.table.humans:
        brought = next(each.brought for each in old.seats if each.user_id == seat.user_id)
        seat.brought = None if unusable(visit, brought) else brought
    if len(players) == 1:
        await start(visit, person)


async def join(visit: Visit, person: Person) -> None:
    table = _lobby(visit)
    if table.seat_of(person.id) is not None:
        raise Refusal("You already have a seat. Press Start when everyone is in.", table)
    held = next((seat for seat in table.seats if seat.user_id == person.id), None)
    if held:
        held.name, held.invited = person.name, False
    elif len(table.seats) < visit.game.players[-1]:
        table.seats.append(Seat(person.name, person.id))
    else:
        raise Refusal(
            "Every seat is taken or held for someone. You can watch, or open a game in another channel."
        )
    await mail.lobby(visit)


async def leave(visit: Visit, person: Person) -> None:
    """Also declines an invitation."""
    if visit.table.status == "playing" and visit.table.seat_of(person.id) is not None:
        raise Refusal("The game has started. To give up your seat, use /game resign.", visit.table)
    table = _lobby(visit)
    if all(seat.user_id != person.id for seat in table.seats):
        raise Refusal("You have no seat in this lobby.", table)
    table.seats = [seat for seat in table.seats if seat.user_id != person.id]
    if not table.humans:
        table.status = "closed"
    await mail.lobby(visit)


async def close(visit: Visit, person: Person) -> None:
    table = _lobby(visit)
    if not person.manager and [seat.human for seat in table.humans] != [person.id]:
        raise Refusal(
            "A lobby closes when everyone in it has left, or by someone with Manage Channels.", table
        )
    table.status = "closed"
    await mail.lobby(visit)


async def add_computer(visit: Visit, person: Person) -> None:
    table = _seated(visit, person)
    if len(table.seats) == visit.game.players[-1]:
        unanswered = [seat for seat in table.seats if seat.invited]
        if not unanswered:
            raise Refusal("Every seat is taken. Press Start.", table)
        table.seats.remove(unanswered[-1])
    _seat_computer(table)
    await mail.lobby(visit)


async def remove_computer(visit: Visit, person: Person) -> None:
    table = _seated(visit, person)
    computers = [seat for seat in table.seats if seat.computer]
    if not computers:
        raise Refusal("There is no computer player in this lobby.", table)
    table.seats.remove(computers[-1])
    await mail.lobby(visit)


async def set_option(visit: Visit, person: Person, name: str, value: object) -> None:
    _seated(visit, person).options = switched(visit.options, name, value).model_dump_json()
    await mail.lobby(visit)


def seat_in_lobby(visit: Visit, person: Person) -> Seat:
    return next(seat for seat in _seated(visit, person).seats if seat.human == person.id)


def unusable(visit: Visit, brought: str | None) -> str:
    """Why a deck cannot be played at this table, if it cannot."""
    try:
        if brought:
            visit.game.kit(visit.box, brought)
    except ValueError as error:
        return str(error)
    return ""


async def bring(visit: Visit, person: Person, brought: str | None) -> None:
    seat = seat_in_lobby(visit, person)
    if fault := unusable(visit, brought):
        raise Refusal(f"That {visit.game.brings} cannot be played here. {fault}")
    seat.brought = brought
    await mail.lobby(visit)


def switched(switches: Switches, name: str, value: object) -> Switches:
    try:
        return switches.model_validate({**switches.model_dump(), name: value})
    except ValidationError as error:
        raise Refusal(f"That choice is not possible: {error.errors()[0]['msg']}.") from error


async def start(visit: Visit, person: Person) -> None:
    table, game = _seated(visit, person), visit.game
    seats = [seat for seat in table.seats if not seat.invited]
    if len(seats) not in game.players:
        reason = (
            f"{game.title} needs at least {game.players[0]} players. Wait for someone, or add a computer."
        )
        raise Refusal(reason, table)
    for chooser in seats:
        if unusable(visit, chooser.brought):
            raise Refusal(
                f"The {game.brings} that {chooser.name} chose can no longer be played here. "
                "They must choose again."
            )
    secrets.SystemRandom().shuffle(seats)
    seed = secrets.randbits(128)
    visit.state = game.setup(len(seats), seed, visit.options, [seat.brought for seat in seats], visit.box)
    await visit.store.tables.keep_box(visit.box.digest, visit.box.text)
    table.seats, table.status, table.seed, table.box = seats, "playing", f"{seed:x}", visit.box.digest
    table.rules_version = game.rules_version
    table.snapshot = game.dump(visit.state)
    table.moved_at = visit.now
    await visit.store.log.checkpoint(table.id, 0, table.snapshot)
    for seat in game.waiting(visit.state):
        seats[seat].awaited = True
    await mail.lobby(visit)
    await mail.board(visit)
    await mail.call(visit, table.waiting, table.waiting if game.has_hands else ())
    await wake_computers(visit)


def _lobby(visit: Visit) -> Table:
    if visit.table.status == "playing":
        raise Refusal("This game has already started.", visit.table)
    if visit.table.status != "lobby":
        raise Refusal("This lobby has closed. Open another with /game new.")
    return visit.table


def _seated(visit: Visit, person: Person) -> Table:
    table = _lobby(visit)
    if table.seat_of(person.id) is None:
        raise Refusal("Only those seated can do that. Join the game first.", table)
    return table


def _seat_computer(table: Table) -> None:
    taken = {seat.name for seat in table.seats}
    names = ("Computer" if number == 1 else f"Computer {number}" for number in count(1))
    table.seats.append(Seat(next(name for name in names if name not in taken), computer=COMPUTER_LEVEL))
