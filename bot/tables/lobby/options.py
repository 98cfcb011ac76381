"""The choices made in a lobby: the game's options, its size, pace, rating, hints, language and levels."""

from typing import Literal

from pydantic import ValidationError

from bot.tables.clocks import pace
from bot.tables.lobby.seating import check_size, lobby_to_arrange, note_change
from bot.tables.refusals import Refusal
from bot.tables.session import Person, TableSession
from engines.core import Switches
from engines.core.i18n import _, language_for

Level = Literal["easy", "normal", "hard"]


async def set_option(session: TableSession, person: Person, name: str, value: object) -> None:
    lobby_to_arrange(session, person).options = switched(session.options, name, value).model_dump_json()
    await note_change(session, person)


async def set_pace(session: TableSession, person: Person, seconds: int) -> None:
    lobby_to_arrange(session, person).pace = pace.checked(seconds)
    await note_change(session, person)


async def set_wanted(session: TableSession, person: Person, wanted: int) -> None:
    table = lobby_to_arrange(session, person)
    check_size(session.game, wanted, len(table.seats))
    table.wanted = wanted
    await note_change(session, person)


async def set_rated(session: TableSession, person: Person, rated: bool) -> None:
    lobby_to_arrange(session, person).rated = rated
    await note_change(session, person)


async def set_level(session: TableSession, person: Person, level: Level, only: int | None = None) -> None:
    """Set the level of every computer, or `only` of the one in that seat."""
    for index, seat in enumerate(lobby_to_arrange(session, person).seats):
        if seat.computer and only in (None, index):
            seat.computer = level
    await note_change(session, person)


async def set_hints(session: TableSession, person: Person, allowed: bool) -> None:
    lobby_to_arrange(session, person).hints = allowed
    await note_change(session, person)


async def set_language(session: TableSession, person: Person, code: str) -> None:
    lobby_to_arrange(session, person).language = language_for(code).code
    await note_change(session, person)


def switched(switches: Switches, name: str, value: object) -> Switches:
    """A copy of the switches with one changed. Raises `Refusal` for a value that it cannot have."""
    try:
        return switches.model_validate({**switches.model_dump(), name: value})
    except ValidationError as error:
        raise Refusal(_("That choice is not possible. Choose one from the list.")) from error
