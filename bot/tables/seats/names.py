"""What the players at a table are called. Only a person's own name is stored."""

from collections.abc import Iterable, Iterator
from itertools import count

from db import Seat, Table
from engines.core.i18n import _, pgettext


def computer_name(number: int = 1) -> str:
    if number == 1:
        return pgettext("a player's name", "Computer")
    return pgettext("a player's name", "Computer {number}", number=number)


def free_computer_numbers(seats: Iterable[Seat]) -> Iterator[int]:
    taken = {seat.computer_number for seat in seats}
    return (number for number in count(1) if number not in taken)


def person_name(stored: str) -> str:
    """A person's name, of which nothing is left once they have been erased."""
    return stored or _("Former player")


def player_name(seat: Seat) -> str:
    """The name of the person or computer that the seat belongs to. An invited guest has none yet."""
    if seat.computer_number:
        return computer_name(seat.computer_number)
    return "" if seat.invited else person_name(seat.name)


def seat_title(seat: Seat) -> str:
    """The player's name, and why they are not playing the seat if they are not."""
    name = player_name(seat)
    if seat.forfeited:
        return _("{name} (forfeited)", name=name)
    if seat.resigned and seat.ousted:
        return _("{name} (voted out)", name=name)
    if seat.resigned:
        return _("{name} (resigned)", name=name)
    if seat.computer and seat.user_id:
        return _("{name} (computer)", name=name)
    return name


def seat_titles(table: Table) -> list[str]:
    return [seat_title(seat) for seat in table.seats]
