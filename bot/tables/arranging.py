"""The choices made in a lobby: its options, pace, rating, computers' levels, and what each player brings."""

from typing import Literal, NamedTuple

from pydantic import ValidationError

from bot.tables import mail, pace
from bot.tables.hall import Hall
from bot.tables.lobby import changed, seat_in_lobby, seated
from bot.tables.terms import GONE, unrated, unusable
from bot.tables.visit import Person, Refusal, Visit
from db import Seat, Store, Table
from engines.core import Switches
from engines.core.game import ready_made_decks

Level = Literal["easy", "normal", "hard"]


class Followed(NamedTuple):
    """A lobby in which a saved deck has changed."""

    table: Table
    fault: str  # why it cannot be played there, if it cannot
    was_rated: bool
    is_rated: bool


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
        raise Refusal(f"That deck cannot be played here. {fault}")
    seat.brought = brought
    await changed(visit, person)


async def as_saved_now(visit: Visit, user_id: int | None, brought: str | None) -> str | None:
    """A seat holds a copy of a saved deck, which its owner may have changed or deleted since."""
    if not brought or not user_id or brought in ready_made_decks(visit.game, visit.plain_box):
        return brought
    is_saved_kind = brought.startswith("{")  # or else a ready-made one that the host has since removed
    return (is_saved_kind and await visit.store.kits.successor(user_id, visit.game.id, brought)) or GONE


async def follow(hall: Hall, store: Store, owner: Person, old: str, new: str) -> list[Followed]:
    """Put a saved deck's new text, or `GONE`, into every lobby where its owner has chosen it."""
    lobbies = {
        table.id: seat
        for table in await store.tables.of_user(owner.id)
        if table.status == "lobby"
        and (seat := table.seat_of(owner.id)) is not None
        and table.seats[seat].brought == old != new
    }
    followed = []
    async for visit in hall.each(store, lobbies):
        was_rated = not unrated(visit)
        visit.table.seats[lobbies[visit.table.id]].brought = new
        await changed(visit, owner)
        followed.append(Followed(visit.table, unusable(visit, new), was_rated, not unrated(visit)))
    return followed


async def follow_sets(hall: Hall, store: Store, guild_id: int, game_id: str) -> None:
    """After a server's card sets have changed."""
    async for visit in hall.each(store, await store.kits.lobbies(guild_id, game_id)):
        for seat in visit.table.seats:
            if seat.brought and unusable(visit, seat.brought):
                await ask_again(visit, seat)


async def ask_again(visit: Visit, seat: Seat) -> None:
    """The channel is not told why, since a deck is a secret."""
    text = (
        f"{seat.name} must choose again, because their deck is gone or can no longer be played here. "
        f"Press “Choose deck” in the lobby."
    )
    await mail.news(visit, text, slot=f"choose again {visit.now} {visit.table.seats.index(seat)}")


def switched(switches: Switches, name: str, value: object) -> Switches:
    try:
        return switches.model_validate({**switches.model_dump(), name: value})
    except ValidationError as error:
        raise Refusal(f"That choice is not possible: {error.errors()[0]['msg']}.") from error
