"""What declaring a Mission would come to, with the abilities that it sets off."""

from typing import NamedTuple

from engines.core import Event
from engines.metazoo import rounds
from engines.metazoo.run import Run
from engines.metazoo.sources import sources
from engines.metazoo.state import Pair, State, Step, Table

# Cards come from users, and a panel tries four lanes.
MOST_TRIALS, MOST_WORK = 40, 20_000
UNSEEN = rounds.REVEALING - {"drawn"}  # of a draw, only the number of cards can bear on a score


class Foreseen(NamedTuple):
    """The pairs are by seat."""

    totals: Pair
    winner: int | None
    mp: Pair
    lost: int  # units, to Destruction


def foreseen(imagined: State, lane: int, declarer: int) -> Foreseen | None:
    """None if it may turn on a choice or on a hidden card. Every answer to every question is tried."""
    start = imagined.copy()
    start.table.steps = (Step("declare", declarer, lane),)  # so that it stops when the lane closes
    trials, found, work = [(start, list[Event]())], set[Foreseen | None](), 0
    for _ in range(MOST_TRIALS):
        state, earlier = trials.pop()
        run = Run(state)
        rounds.run_on(run)
        events, ask = [*earlier, *run.events], state.table.ask
        work += state.table.work
        if (ask and ask.kind in rounds.HIDDEN) or any(event.kind in UNSEEN for event in run.events):
            return None
        if ask:
            alike = ask.kind == "destruction" and not minds_losses(state.table)
            for answer in ask.moves[:1] if alike else ask.moves[:MOST_TRIALS]:
                trial = state.copy()
                trial.table.answers += (answer,)
                trials.append((trial, events))
        else:
            found.add(_result(imagined.table, state.table, events))
        if len(found) > 1 or work > MOST_WORK:
            return None
        if not trials:
            return found.pop()
    return None


def minds_losses(table: Table) -> bool:
    """Whether an ability could make it matter which units are lost."""
    return any(
        any(ability.on in ("dispelled", "unit_dispelled") for _, ability in card.triggers)
        or any(ability.static == "instead" for _, ability in card.statics)
        for card, *_ in sources(table)
    )


def _result(before: Table, after: Table, events: list[Event]) -> Foreseen | None:
    missions = [event for event in events if event.kind == "mission"]
    if len(missions) != 1:  # an ability ended the game first, or declared another
        return None
    lost = sum(
        len(event.data["units"])
        for event in events
        if event.kind == "dispel" and (event.data["cause"], event.data["by"]) == ("destroy", "")
    )
    mp = (after.sides[0].mp - before.sides[0].mp, after.sides[1].mp - before.sides[1].mp)
    return Foreseen(tuple(missions[0].data["totals"]), missions[0].seat, mp, lost)
