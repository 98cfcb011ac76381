"""Taking back a player's last choice."""

from bot.tables.play.progress import GameProgress
from bot.tables.play.recorder import MoveRecorder
from bot.tables.play.referee import Referee
from bot.tables.session import GameSession, TableSession
from db import Entry
from engines.core import Event


def possible(session: TableSession, seat: int) -> bool:
    """Whether the seat has a choice that it can take back."""
    table = session.table
    same_rules = table.rules_version == session.game.rules_version
    return table.status == "playing" and same_rules and table.seats[seat].can_undo


async def take_back(
    session: TableSession, seat: int, in_dm: bool = False, everything: bool = False
) -> list[Entry]:
    """Undo the seat's last choice with the automatic moves that followed it, or `everything` that can be."""
    recorder = MoveRecorder(session, seat, in_dm)
    await recorder.take(await session.work(_work_out, seat, everything))
    await recorder.finish()
    return recorder.entries


async def _work_out(session: GameSession, seat: int, everything: bool) -> GameProgress:
    referee = Referee(session)
    while not referee.log.struck or (everything and await referee.log.can_undo(seat)):
        session.state, struck = await referee.log.without_last_choice(seat)
        referee.log.struck += struck
    session.table.seats[seat].plan = None  # it was made for what has just been taken back
    # That a private step was taken back is private too.
    referee.note("undo", seat, [Event("undo", seat, {}, None if referee.changes_view else (seat,))])
    return await referee.progress()
