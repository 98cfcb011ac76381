"""Making a computer's moves at the table."""

from bot.tables.play.recorder import MoveRecorder
from bot.tables.session import TableSession
from engines.core import Move


async def play_sitting(session: TableSession, seat: int, moves: list[Move]) -> None:
    """Make the moves that a computer has chosen for its turn."""
    game, recorder = session.game, MoveRecorder(session, seat)
    stage, awaited = game.words.stage_of(game.view(session.state, seat)), set(session.table.waiting)
    for move in moves:
        recorder.note_move(seat, move, game.apply(session.state, seat, move), "computer")
        # Once the others can go on, a sitting may run into a new round, for which its player is not late.
        freed = session.table.seats[seat].stand_in and set(session.table.waiting) - awaited
        if freed and game.words.stage_of(game.view(session.state, seat)) != stage:
            recorder.hand_back(seat)
            break
    await recorder.play_what_follows()
    await recorder.finish()
