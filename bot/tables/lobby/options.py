"""The choices made in a lobby: its options, pace, rating, computers' levels, and what each player brings."""

from typing import Literal

from pydantic import ValidationError

from bot.tables.clocks import pace
from bot.tables.lobby.seating import changed, seated
from bot.tables.refusals import Refusal
from bot.tables.session import Person, TableSession
from engines.core import Switches

Level = Literal["easy", "normal", "hard"]


async def set_option(session: TableSession, person: Person, name: str, value: object) -> None:
    seated(session, person).options = switched(session.options, name, value).model_dump_json()
    await changed(session, person)


async def set_pace(session: TableSession, person: Person, seconds: int) -> None:
    seated(session, person).pace = pace.checked(seconds)
    await changed(session, person)


async def set_rated(session: TableSession, person: Person, rated: bool) -> None:
    seated(session, person).rated = rated
    await changed(session, person)


async def set_level(session: TableSession, person: Person, level: Level, only: int | None = None) -> None:
    """Of the computer in that place, or of all."""
    for index, seat in enumerate(seated(session, person).seats):
        if seat.computer and only in (None, index):
            seat.computer = level
    await changed(session, person)


async def set_hints(session: TableSession, person: Person, allowed: bool) -> None:
    seated(session, person).hints = allowed
    await changed(session, person)


def switched(switches: Switches, name: str, value: object) -> Switches:
    try:
        return switches.model_validate({**switches.model_dump(), name: value})
    except ValidationError as error:
        raise Refusal(f"That choice is not possible: {error.errors()[0]['msg']}.") from error
