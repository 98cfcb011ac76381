"""Missions (MZ-45 to MZ-53, MZ-59, MZ-72)."""

from functools import cache

from engines.core.counts import replaced
from engines.metazoo.rules import card_ops, dispels, triggers
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import Run
from engines.metazoo.rules.triggers import TriggerEvent
from engines.metazoo.state import Frame, MetaZooStep, MetaZooTable, Mission, Unit

STEPS = {  # by the option `declaration_timing`
    "after_scoring": tuple(map(MetaZooStep, ("score", "declared", "resolved", "destruction", "close"))),
    "before_scoring": tuple(map(MetaZooStep, ("declared", "score", "resolved", "destruction", "close"))),
}


def present(table: MetaZooTable, seat: int, lane: int) -> list[Unit]:
    """A player's units in a lane, with the Gigantic ones that reach it."""
    return [unit for unit in table.units.values() if unit.owner == seat and lane in (unit.lane, unit.reach)]


def has_creature(table: MetaZooTable, seat: int, lane: int) -> bool:
    return _any_creature(table, present(table, seat, lane), lane)


def _any_creature(table: MetaZooTable, units: list[Unit], lane: int) -> bool:
    cards = table.parts.cards
    return any(cards[unit.card].is_creature or unit.reach == lane for unit in units)


def total(facts: TableFacts, seat: int, lane: int) -> int:
    table, influence = facts.table, 0
    units = present(table, seat, lane)
    if units and _any_creature(table, units, lane):
        influence = sum([facts.influence(unit) for unit in units if not unit.tapped])
    return max(0, influence + sum(table.sides[seat].lanes[lane]) + facts.side_bonus("side", seat, lane))


def destruction(facts: TableFacts, seat: int, lane: int) -> int:
    """How much Destruction a player has in a lane."""
    table = facts.table
    units = (unit for unit in table.units.values() if unit.owner == seat and unit.lane == lane)
    found = sum(facts.keyword("destruction", unit) for unit in units)
    if sum(table.sides[seat].lanes[lane]) >= table.options.aura_destruction_at:
        found += 1
    return max(0, found + facts.side_bonus("destruction", seat, lane))


def forecast(table: MetaZooTable, lane: int, declarer: int) -> Mission:
    """What a Mission would give now, before abilities: steps 1 and 2 of MZ-51. The table is not changed."""
    trial = table.copy()
    trial.mission = Mission(lane, declarer)
    facts = TableFacts(trial)
    totals = (total(facts, 0, lane), total(facts, 1, lane))
    if totals[0] == totals[1]:
        return Mission(lane, declarer, totals)
    winner = 1 if totals[1] > totals[0] else 0
    figures = table.parts.figures
    trial.mission = Mission(lane, declarer, totals, winner)
    facts.forget()  # now that statics can read the margin
    base = figures.mission_mp if has_creature(table, 1 - winner, lane) else figures.unopposed_mp
    mp = max(0, base + facts.side_bonus("mp", winner, lane))
    return Mission(lane, declarer, totals, winner, destruction(facts, winner, lane), mp)


def losable(facts: TableFacts, seat: int, lane: int) -> list[Unit]:
    """The player's units in the lane that Destruction can take."""
    units = (unit for unit in facts.table.units.values() if unit.owner == seat and unit.lane == lane)
    return [unit for unit in units if not facts.cannot("destroy", unit)]


def declare(run: Run, step: MetaZooStep) -> None:
    table = run.table
    if table.closed[step.lane]:
        return
    table.mission, table.fresh_lane = Mission(step.lane, step.seat), step.lane
    table.steps = STEPS[table.options.declaration_timing] + table.steps
    run.tell("declare", step.seat, lane=step.lane)


def take_step(run: Run, name: str) -> None:
    """Take one of a Mission's steps, which is still first in line."""
    table, mission = run.table, run.table.mission
    assert mission
    lane, winner = mission.lane, mission.winner
    lost: list[Unit] = []
    if name == "destruction" and winner is not None:
        lost = run.ask_units(
            1 - winner, "destruction", losable(run.facts, 1 - winner, lane), mission.destruction
        )
    run.settle()
    table.steps = table.steps[1:]
    if name == "score":
        table.mission = mission = forecast(table, lane, mission.declarer)
        run.tell("mission", mission.winner, lane=lane, totals=list(mission.totals), mp=mission.mp)
        card_ops.score(run, mission.winner or 0, mission.mp)
    elif name == "declared":
        triggers.fire(run, [TriggerEvent("declare", lane)])
    elif name == "resolved":
        triggers.fire(run, _results(lane, winner))
    elif name == "destruction":
        if lost:
            dispels.dispel(run, Frame(winner or 0), lost, "destroy")
    else:
        table.closed, table.mission = replaced(table.closed, lane, mission), None


@cache
def _results(lane: int, winner: int | None) -> tuple[TriggerEvent, ...]:
    results = [] if winner is None else [("win", winner), ("overwhelm", winner), ("lose", 1 - winner)]
    return TriggerEvent("resolve", lane), *(TriggerEvent(on, lane, seat) for on, seat in results)
