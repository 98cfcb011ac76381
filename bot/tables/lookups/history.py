"""A game's past positions."""

from typing import NamedTuple

from bot.tables.refusals import Refusal
from bot.tables.session import GameSession
from bot.tables.viewpoint import Viewpoint
from db import Entry
from engines.core.i18n import _

CHART_POINTS, MARKS = 60, 24


class Moment(NamedTuple):
    """One of a game's past positions, as a user may see it."""

    number: int  # from 0
    entry: int  # the last of the log that had happened
    last: int
    public: Viewpoint
    own: Viewpoint | None  # if the viewer held a seat then
    happened: list[Entry]
    before: Viewpoint | None  # the moment before
    marks: dict[int, Viewpoint]  # some moments to jump to, by number


class Scores(NamedTuple):
    """A point on the chart of a game: each seat's score at one stage, and then each automaton's."""

    stage: str
    scores: tuple[int, ...]


async def moment(session: GameSession, user_id: int, number: int) -> Moment:
    """The past position with that number. A negative number counts from the end."""
    table, log = session.table, session.store.log
    entries = await log.checkpoints(table.id)
    if not entries:
        raise Refusal(_("This game has not started, so it has no history."), table)
    last = len(entries) - 1
    if number < 0:
        number += len(entries)
    number = max(0, min(number, last))
    entry = entries[number]
    marks = sorted({last * step // MARKS for step in range(MARKS + 1)})
    wanted = {*marks, number, max(0, number - 1)}
    snapshots = await log.snapshots(table.id, [entries[at] for at in wanted])
    public = {at: Viewpoint.of_snapshot(session, snapshots[entries[at]], at=entries[at]) for at in wanted}
    held = [seat for seat in range(len(table.seats)) if session.roster.tenure(seat, entry).user_id == user_id]
    return Moment(
        number=number,
        entry=entry,
        last=last,
        public=public[number],
        own=Viewpoint.of_snapshot(session, snapshots[entry], held[0], entry) if held else None,
        happened=await log.between(table.id, entries[number - 1] + 1, entry) if number else [],
        before=public.get(number - 1),
        marks={at: public[at] for at in marks},
    )


async def scores(session: GameSession) -> list[Scores]:
    """The scores at moments spread evenly over the game, ending with its last."""
    table, game, log = session.table, session.game, session.store.log
    entries = await log.checkpoints(table.id)
    spread = {entries[at * len(entries) // CHART_POINTS] for at in range(CHART_POINTS)} - {table.entries}
    assert table.snapshot
    found = []
    for snapshot in [*(await log.snapshots(table.id, sorted(spread))).values(), table.snapshot]:
        state = game.load(snapshot, session.box)
        standing = game.standing(state)
        automata = (placing.score for placing in standing.automata)
        found.append(Scores(game.words.stage(game.view(state, None)), (*standing.scores, *automata)))
    return found
