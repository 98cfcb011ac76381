"""A player's move."""

from typing import NamedTuple

from bot.tables.play.progress import GameProgress
from bot.tables.play.recorder import MoveRecorder
from bot.tables.play.referee import Referee
from bot.tables.refusals import AgainstTheRules, Refusal
from bot.tables.seats.names import seat_title
from bot.tables.session import GameSession, TableSession
from bot.tables.votes import polls
from db import Entry
from engines.core import IllegalMove
from engines.core.i18n import _
from engines.core.notation import shortcuts
from engines.core.words.phrases import all_of, any_of, quoted, sentences


class Moved(NamedTuple):
    """What came of a player's move."""

    entries: list[Entry]
    stopped: str = ""  # why only part of a shortcut was played


async def play(session: TableSession, seat: int, text: str, in_dm: bool = False) -> Moved:
    """Make the move or moves that the text names. Raises `Refusal` if the first is not legal."""
    progress, stopped = await session.work(_work_out, seat, text)
    recorder = MoveRecorder(session, seat, in_dm)
    await recorder.take(progress)
    session.table.seats[seat].stand_in = False
    if recorder.is_noticeable:
        await polls.played_on(session, seat)
    await recorder.finish()
    if stopped:
        return Moved(recorder.entries, sentences(_("The rest was not played."), stopped))
    return Moved(recorder.entries)


async def _work_out(session: GameSession, seat: int, text: str) -> tuple[GameProgress, str]:
    referee = Referee(session)
    try:
        session.state, steps, stopped = shortcuts.play(session.game, session.state, seat, text)
    except IllegalMove as illegal:
        raise _refusal(session, seat, text, illegal) from illegal
    for move, outcome in steps:
        referee.note_move(seat, move, outcome)
    session.table.seats[seat].warning = ""
    await referee.play_what_follows()
    return await referee.progress(), str(stopped) if stopped else ""


def _refusal(session: GameSession, seat: int, text: str, illegal: IllegalMove) -> Refusal:
    """The rules' reason, with what the player can do about it."""
    table, rule = session.table, str(illegal)
    if seat not in table.waiting:
        awaited = all_of(seat_title(table.seats[other]) for other in table.waiting)
        return AgainstTheRules(
            sentences(rule, _("The table waits for {players}.", players=awaited)), rule, table
        )
    meant = shortcuts.near_matches(session.game, session.state, seat, text)
    question = _("Did you mean {moves}?", moves=any_of(map(quoted, meant))) if meant else ""
    return AgainstTheRules(
        sentences(rule, question, _("Press Play to see what you can do.")), rule, table, meant
    )
