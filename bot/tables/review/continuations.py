"""Playing on from a position of a finished game, against computers."""

from bot.tables.clocks import clocks
from bot.tables.play import rewind
from bot.tables.refusals import Refusal
from bot.tables.review import positions
from bot.tables.seats.names import free_computer_numbers
from bot.tables.session import GameSession, Person, TableSession
from db import Holder, Seat, Table
from engines.core import Event
from engines.core.i18n import _

LEVEL = "hard"


async def position(session: GameSession, number: int) -> str:
    """In a job: the snapshot of a finished game, just before a log entry."""
    positions.check_is_over(session)
    state = await positions.before(session, number)
    if not session.game.waiting(state):
        raise Refusal(_("The game is over at that point. Choose an earlier one."))
    return session.game.dump(state)


async def begin(
    session: TableSession, person: Person, old: Table, seat: int, number: int, snapshot: str
) -> None:
    """Fill a new table with the old one's game as far as a `position`, and deal what is unseen afresh.

    It has the old moves in its log, so its history, export and review are those of a whole game.
    """
    table, numbers = session.table, free_computer_numbers(old.seats)  # the old computers keep their names
    table.seats = [
        Seat(person.name, person.id, brought=each.brought)
        if index == seat
        else Seat(
            "", computer=LEVEL, computer_number=each.computer_number or next(numbers), brought=each.brought
        )
        for index, each in enumerate(old.seats)
    ]
    table.options, table.seed, table.box, table.rules_version = (
        old.options,
        old.seed,
        old.box,
        old.rules_version,
    )
    table.status, table.pace, table.rated, table.hints = "playing", 0, False, True
    table.snapshot, table.entries = snapshot, number - 1
    await session.store.log.copy(old.id, table.id, table.entries)
    table.seats[seat].profile = await session.store.users.profile(person.id)
    await session.store.holders.save(Holder(table.id, person.id, seat, person.name))
    for each in table.seats:
        clocks.start(session, each)
    await rewind.deal_afresh(session, snapshot, Event("continued", None, {}))
