"""Missions (MZ-45 to MZ-53, MZ-59, MZ-72)."""

from engines.core.counts import replaced
from engines.metazoo.rules import card_ops, dispels, triggers
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import Run
from engines.metazoo.rules.triggers import TriggerEvent
from engines.metazoo.state import Frame, MetaZooStep, MetaZooTable, Mission, Unit


def present(table: MetaZooTable, seat: int, lane: int) -> list[Unit]:
    """A player's units in a lane, with the Gigantic ones that reach it."""
    return [unit for unit in table.units.values() if unit.owner == seat and lane in (unit.lane, unit.reach)]


def has_creature(table: MetaZooTable, seat: int, lane: int) -> bool:
    cards = table.parts.cards
    return any(cards[unit.card].is_creature or unit.reach == lane for unit in present(table, seat, lane))


def total(facts: TableFacts, seat: int, lane: int) -> int:
    table = facts.table
    units = present(table, seat, lane) if has_creature(table, seat, lane) else []
    influence = sum(facts.influence(unit) for unit in units if not unit.tapped)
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
    trial.mission = mission = Mission(lane, declarer)
    facts = TableFacts(trial)
    totals = (total(facts, 0, lane), total(facts, 1, lane))
    if totals[0] == totals[1]:
        return mission._replace(totals=totals)
    winner = 1 if totals[1] > totals[0] else 0
    figures = table.parts.figures
    trial.mission = mission = mission._replace(totals=totals, winner=winner)
    facts = TableFacts(trial)  # now that statics can read the margin
    base = figures.mission_mp if has_creature(table, 1 - winner, lane) else figures.unopposed_mp
    mp = max(0, base + facts.side_bonus("mp", winner, lane))
    return mission._replace(destruction=destruction(facts, winner, lane), mp=mp)


def losable(facts: TableFacts, seat: int, lane: int) -> list[Unit]:
    """The player's units in the lane that Destruction can take."""
    units = (unit for unit in facts.table.units.values() if unit.owner == seat and unit.lane == lane)
    return [unit for unit in units if not facts.cannot("destroy", unit)]


def declare(run: Run, step: MetaZooStep) -> None:
    table = run.table
    if table.closed[step.lane]:
        return
    table.mission, table.fresh_lane = Mission(step.lane, step.seat), step.lane
    first = (
        ("score", "declared")
        if table.options.declaration_timing == "after_scoring"
        else ("declared", "score")
    )
    table.steps = (*map(MetaZooStep, (*first, "resolved", "destruction", "close")), *table.steps)
    run.tell("declare", step.seat, lane=step.lane)


def take_step(run: Run, name: str) -> None:
    """Take one of a Mission's steps, which is still first in line."""
    table, mission = run.table, run.table.mission
    assert mission
    lane, winner, lost = mission.lane, mission.winner, list[Unit]()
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
        results = [] if winner is None else [("win", winner), ("overwhelm", winner), ("lose", 1 - winner)]
        triggers.fire(
            run, [TriggerEvent("resolve", lane), *(TriggerEvent(on, lane, seat) for on, seat in results)]
        )
    elif name == "destruction":
        dispels.dispel(run, Frame(winner or 0), lost, "destroy")
    else:
        table.closed, table.mission = replaced(table.closed, lane, mission), None
