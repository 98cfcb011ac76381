"""The choices made in a lobby: its options, pace, rating, computers' levels, and what each player brings."""

from typing import Literal

from pydantic import ValidationError

from bot.tables import pace
from bot.tables.lobby import changed, seat_in_lobby, seated
from bot.tables.terms import unusable
from bot.tables.visit import Person, Refusal, Visit
from engines.core import Switches

Level = Literal["easy", "normal", "hard"]


async def set_option(visit: Visit, person: Person, name: str, value: object) -> None:
    seated(visit, person).options = switched(visit.options, name, value).model_dump_json()
    await changed(visit, person)


async def set_pace(visit: Visit, person: Person, seconds: int) -> None:
    seated(visit, person).pace = pace.checked(seconds)
    await changed(visit, person)


async def set_rated(visit: Visit, person: Person, rated: bool) -> None:
    seated(visit, person).rated = rated
    await changed(visit, person)


async def set_level(visit: Visit, person: Person, level: Level, only: int | None = None) -> None:
    """Of the computer in that place, or of all."""
    for index, seat in enumerate(seated(visit, person).seats):
        if seat.computer and only in (None, index):
            seat.computer = level
    await changed(visit, person)


async def set_hints(visit: Visit, person: Person, allowed: bool) -> None:
    seated(visit, person).hints = allowed
    await changed(visit, person)


async def bring(visit: Visit, person: Person, brought: str | None) -> None:
    seat = seat_in_lobby(visit, person)
    if fault := unusable(visit, brought):
        raise Refusal(f"That {visit.game.brings} cannot be played here. {fault}")
    seat.brought = brought
    await changed(visit, person)


def switched(switches: Switches, name: str, value: object) -> Switches:
    try:
        return switches.model_validate({**switches.model_dump(), name: value})
    except ValidationError as error:
        raise Refusal(f"That choice is not possible: {error.errors()[0]['msg']}.") from error
