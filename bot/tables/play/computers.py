"""Choosing a computer's moves, and making them at the table."""

import time
from random import Random

from bot.jobs import Priority, requesting
from bot.tables.play.progress import GameProgress
from bot.tables.play.recorder import MoveRecorder
from bot.tables.play.referee import Referee
from bot.tables.session import GameSession, TableSession
from engines.core import Move
from engines.core.strategy import computer
from engines.core.strategy.advice import Advice, advise

EFFORT = 8.0  # times the budget at which the strength of `hard` is measured
SECONDS = 4.5  # for a sitting; what is left of it after that is played without search


async def choose(session: TableSession, seat: int, level: computer.Level, effort: float) -> list[Move]:
    """Have a worker choose a computer's moves, until it must wait for someone else."""
    with requesting(priority=Priority.SEARCH if level == "hard" else Priority.COMPUTER):
        return await session.work(sitting, seat, level, effort)


async def sitting(session: GameSession, seat: int, level: computer.Level, effort: float) -> list[Move]:
    """A computer's moves, which are always the same in the same position, unless time runs out."""
    game, table = session.game, session.table
    rng = Random(f"{table.id} {table.opened_at} {table.entries}")
    return computer.sitting(game, game.copy(session.state), seat, level, rng, _budget(effort, SECONDS))


def advice(session: GameSession, seat: int, effort: float) -> Advice:
    """In a job: a hint."""
    searching, comparing = _budget(effort, SECONDS / 2), _budget(effort / EFFORT, SECONDS)
    return advise(session.game, session.state, seat, _hint_rng(session, seat), searching, comparing)


def win_chance(session: GameSession, seat: int) -> float:
    return computer.win_chance(session.game, session.state, seat, _hint_rng(session, seat))


def _hint_rng(session: GameSession, seat: int) -> Random:
    """Its seed does not count the log, whose length would tell of others' secret moves."""
    return Random(f"{session.table.id} {session.table.seats[seat].prompt}")


def _budget(effort: float, seconds: float) -> computer.Budget:
    ends = time.monotonic() + seconds
    return computer.Budget(effort, lambda: time.monotonic() > ends)


async def play_sitting(session: TableSession, seat: int, moves: list[Move]) -> None:
    """Make the moves that a computer has chosen for its turn."""
    progress, hands_back = await session.work(_work_out, seat, moves)
    recorder = MoveRecorder(session, seat)
    await recorder.take(progress)
    if hands_back:
        recorder.hand_back(seat)
    await recorder.finish()


async def _work_out(session: GameSession, seat: int, moves: list[Move]) -> tuple[GameProgress, bool]:
    """What the moves do, and whether a stand-in has stopped with the seat still awaited."""
    game, referee, hands_back = session.game, Referee(session), False
    stage, awaited = game.words.stage_of(game.view(session.state, seat)), set(session.table.waiting)
    for move in moves:
        referee.note_move(seat, move, game.apply(session.state, seat, move), "computer")
        waiting = set(game.waiting(session.state))
        # Once the others can go on, a sitting may run into a new round, for which its player is not late.
        freed = session.table.seats[seat].stand_in and seat in waiting and waiting - awaited
        if freed and game.words.stage_of(game.view(session.state, seat)) != stage:
            hands_back = True
            break
    await referee.play_what_follows()
    return await referee.progress(), hands_back
