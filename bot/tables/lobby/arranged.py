"""A table that has been arranged elsewhere, by a queue or a league, and so starts without a lobby."""

from dataclasses import dataclass

from bot.tables.lobby import start, terms
from bot.tables.session import TableSession
from db import Policy, Seat


@dataclass(frozen=True)
class TableSpec:
    """The players and terms of an arranged table."""

    seats: list[Seat]
    pace: int
    options: str
    rated: bool = True
    hints: bool = False
    name: str = ""
    policy: Policy | None = None
    keeps_order: bool = False  # otherwise the seats are shuffled


async def unplayable(session: TableSession, seats: list[Seat]) -> list[Seat]:
    """Those of the seats whose decks cannot be played here, as after a card set has been removed."""
    return [seat for seat in seats if await terms.unusable(session, seat.brought)]


async def open_table(session: TableSession, spec: TableSpec) -> None:
    """Fill a new table, and start its game. An unplayable deck gives way to a ready-made one."""
    table = session.table
    table.seats, table.pace, table.options, table.name = spec.seats, spec.pace, spec.options, spec.name
    table.rated, table.hints, table.policy = spec.rated, spec.hints, spec.policy
    for seat in await unplayable(session, table.seats):
        seat.brought = None
    table.rated = not await terms.unrated(session)
    await start.deal(session, shuffle=not spec.keeps_order)
    await start.tell_of_start(session)
    await start.announce(session)
