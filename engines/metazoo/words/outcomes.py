"""What declaring a Mission or playing a card would come to, with the abilities that it sets off."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from engines.core import Event, Move
from engines.metazoo.rules import actions, legal_moves, missions, resolution
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import Run
from engines.metazoo.rules.sources import sources
from engines.metazoo.state import MetaZooState, MetaZooStep, MetaZooTable, Pair

T = TypeVar("T")

# Cards come from users, and a panel tries four lanes.
MOST_TRIALS, MOST_WORK = 40, 20_000
UNSEEN = resolution.REVEALING - {"drawn"}  # of a draw, only the number of cards can bear on a score


class MissionOutcome(NamedTuple):
    """What a Mission comes to. The pairs are by seat."""

    totals: Pair
    winner: int | None
    mp: Pair
    lost: int  # units, to Destruction


class LaneAfterPlay(NamedTuple):
    """A lane once a card has been played there."""

    totals: Pair  # by seat
    influence: int | None  # the card's, if it is then a unit in play
    sure: bool  # or else it is as far as the first choice or hidden card


def foreseen(imagined: MetaZooState, lane: int, declarer: int) -> MissionOutcome | None:
    """What declaring a Mission would come to, or None if that may turn on a choice or a hidden card."""
    start = imagined.copy()
    start.table.steps = (MetaZooStep("declare", declarer, lane),)  # so that it stops when the lane closes
    return _certain(start, lambda after, events: _result(imagined.table, after, events))


def played(imagined: MetaZooState, seat: int, move: Move, pay: Sequence[Move]) -> LaneAfterPlay:
    """The lane as it would be after a move that plays a card there.

    `pay` is the split of aura, if there is a choice of one.
    """
    start, lane = imagined.copy(), int(move.args[1]) - 1
    start.table.steps = (
        MetaZooStep("end_turn"),
        MetaZooStep("turn"),
    )  # so that it stops when this turn is over
    run = Run(start)
    actions.begin(run, seat, move)
    run.changed()
    start.table.answers = tuple(pay)

    def totals(table: MetaZooTable) -> Pair:
        return (table.closed[lane] or missions.forecast(table, lane, seat)).totals  # a card may declare it

    certain = _certain(start.copy(), lambda after, _: totals(after))
    resolution.run_on(Run(start))
    unit = start.table.units.get(imagined.table.uids + 1)
    influence = TableFacts(start.table).influence(unit) if unit and unit.card == move.subject else None
    return LaneAfterPlay(certain or totals(start.table), influence, sure=certain is not None)


def _certain(start: MetaZooState, result: Callable[[MetaZooTable, list[Event]], T | None]) -> T | None:
    """The `result` of resolving all that waits, if it is the same for every answer to every question."""
    trials, found, work = [(start, list[Event]())], set[T | None](), 0
    for _ in range(MOST_TRIALS):
        state, earlier = trials.pop()
        run = Run(state)
        resolution.run_on(run)
        events, ask = [*earlier, *run.events], state.table.ask
        work += state.table.work
        if (ask and ask.kind in legal_moves.HIDDEN) or any(event.kind in UNSEEN for event in run.events):
            return None
        if ask and ask.kind != "turn":
            alike = ask.kind == "destruction" and not minds_losses(state.table)
            for answer in ask.moves[:1] if alike else ask.moves[:MOST_TRIALS]:
                trial = state.copy()
                trial.table.answers += (answer,)
                trials.append((trial, events))
        else:
            found.add(result(state.table, events))
        if len(found) > 1 or work > MOST_WORK:
            return None
        if not trials:
            return found.pop()
    return None


def minds_losses(table: MetaZooTable) -> bool:
    """Whether an ability could make it matter which units are lost."""
    minding = table.parts.abilities.having_any(frozenset(["dispelled", "unit_dispelled", "instead"]))
    return bool(sources(table, minding))


def _result(before: MetaZooTable, after: MetaZooTable, events: list[Event]) -> MissionOutcome | None:
    missions = [event for event in events if event.kind == "mission"]
    if len(missions) != 1:  # an ability ended the game first, or declared another
        return None
    lost = sum(
        len(event.data["units"])
        for event in events
        if event.kind == "dispel" and (event.data["cause"], event.data["by"]) == ("destroy", "")
    )
    mp = (after.sides[0].mp - before.sides[0].mp, after.sides[1].mp - before.sides[1].mp)
    return MissionOutcome(tuple(missions[0].data["totals"]), missions[0].seat, mp, lost)
