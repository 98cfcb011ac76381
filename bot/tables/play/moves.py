"""A player's move."""

from typing import NamedTuple

from bot.tables.play.recorder import MoveRecorder
from bot.tables.refusals import Refusal
from bot.tables.seats.names import seat_title
from bot.tables.session import TableSession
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
    game, table = session.game, session.table
    recorder = MoveRecorder(session, seat, in_dm)
    try:
        session.state, steps, stopped = shortcuts.play(game, session.state, seat, text)
    except IllegalMove as illegal:
        raise _refusal(session, seat, text, illegal) from illegal
    for move, outcome in steps:
        recorder.note_move(seat, move, outcome)
    table.seats[seat].warning, table.seats[seat].stand_in = "", False
    await recorder.play_what_follows()
    if recorder.is_noticeable:
        await polls.played_on(session, seat)
    await recorder.finish()
    if stopped:
        return Moved(recorder.entries, sentences(_("The rest was not played."), str(stopped)))
    return Moved(recorder.entries)


def _refusal(session: TableSession, seat: int, text: str, illegal: IllegalMove) -> Refusal:
    """The rules' reason, with what the player can do about it."""
    table = session.table
    if seat not in table.waiting:
        awaited = all_of(seat_title(table.seats[other]) for other in table.waiting)
        return Refusal(sentences(str(illegal), _("The table waits for {players}.", players=awaited)), table)
    meant = shortcuts.near_matches(session.game, session.state, seat, text)
    question = _("Did you mean {moves}?", moves=any_of(map(quoted, meant))) if meant else ""
    return Refusal(sentences(str(illegal), question, _("Press Play to see what you can do.")), table, meant)
