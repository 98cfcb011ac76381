"""The positions of a finished game, rebuilt from its checkpoints and its log."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from bot.tables.refusals import Refusal
from bot.tables.session import GameSession, TableSession
from db import Entry
from engines.core import IllegalMove, Move
from engines.core.i18n import _
from engines.core.review.decisions import RecordedMove


def check_is_over(session: TableSession) -> None:
    """Raise `Refusal` for a running game, of which no secret and no computer's opinion may be had here."""
    if session.table.status not in ("finished", "abandoned"):
        raise Refusal(_("That looks at every secret, so it waits until the game is over."), session.table)


async def record(session: GameSession) -> list[RecordedMove]:
    """The moves that stand, numbered as in the log."""
    table, log = session.table, session.store.log
    snapshots = await log.snapshots(table.id, await log.checkpoints(table.id))
    return list(_replayed(session, snapshots, await log.between(table.id, 1, table.entries)))


async def before(session: GameSession, number: int) -> Any:
    """The state just before the log entry with that number."""
    table, log = session.table, session.store.log
    base, snapshot = await log.checkpoint_before(table.id, number)
    moves = list(_replayed(session, {base: snapshot}, await log.between(table.id, base + 1, number - 1)))
    if not moves:
        return session.game.load(snapshot, session.box)
    state = session.game.copy(moves[-1].before)
    session.game.apply(state, moves[-1].seat, moves[-1].move)
    return state


def _replayed(
    session: GameSession, snapshots: Mapping[int, str], entries: Iterable[Entry]
) -> Iterator[RecordedMove]:
    """Each checkpoint sets the state right, so a rule that has since changed loses no more than a sitting."""
    game, coming, state = session.game, sorted(snapshots, reverse=True), None
    for entry in entries:
        if passed := [number for number in coming if number < entry.number]:
            state, coming = game.load(snapshots[passed[0]], session.box), coming[: -len(passed)]
        if entry.undone or state is None or not (entry.move or entry.kind == "rewind"):
            continue
        if entry.seat is None:  # a rewind, which a checkpoint follows
            state = None
            continue
        move, after = Move.parse(entry.move), game.copy(state)
        try:
            game.apply(after, entry.seat, move)
        except IllegalMove:
            state = None
            continue
        yield RecordedMove(entry.number, entry.seat, move, state, entry.kind in ("move", "planned"))
        state = after
