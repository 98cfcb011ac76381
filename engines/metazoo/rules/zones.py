"""Cards entering, crossing and leaving the lanes (MZ-37 to MZ-39)."""

from collections.abc import Sequence
from typing import Literal

from engines.core.counts import replaced
from engines.metazoo.components import limits
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules import piles, triggers
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import Run
from engines.metazoo.rules.triggers import TriggerEvent
from engines.metazoo.state import Frame, MetaZooTable, Unit

LaneObstacle = Literal["closed", "same_terra", "unique", "twin", "crowded"]


def obstacle(table: MetaZooTable, seat: int, card: MetaZooCard, lane: int) -> LaneObstacle | None:
    """Why a card cannot come into a lane, if it cannot."""
    if table.closed[lane]:
        return "closed"
    if card.type == "terra":
        if (terra := table.terras[lane]) and terra.card == card.id:
            return "same_terra"
        mine = (other for other in table.terras if other and other.owner == seat)
        if card.unique and any(each.card == card.id for each in mine):
            return "unique"
        return None
    if not card.is_unit:
        return None
    copies = _lanes_with(table, seat, card.id)
    if lane in copies and not card.token:
        return "twin"
    if copies and card.unique:
        return "unique"
    return "crowded" if _is_crowded(table, seat, card) else None


def _lanes_with(table: MetaZooTable, seat: int, card: str) -> list[int]:
    """Where the player has that card as a unit."""
    return [unit.lane for unit in table.units.values() if unit.card == card and unit.owner == seat]


def _is_crowded(table: MetaZooTable, seat: int, card: MetaZooCard) -> bool:
    """Whether the player may have no more units, or for a token no more tokens."""
    if len(table.units) < (limits.TOKENS if card.token else limits.UNITS):
        return False
    units = [unit for unit in table.units.values() if unit.owner == seat]
    tokens = [unit for unit in units if table.parts.cards[unit.card].token]
    return len(units) >= limits.UNITS or (card.token and len(tokens) >= limits.TOKENS)


def entrances(table: MetaZooTable, seat: int, card: MetaZooCard, open_lanes: list[int]) -> list[int]:
    """Those of the open lanes that have no `obstacle` to a card. It looks through the units only once."""
    if not card.is_unit:
        return [lane for lane in open_lanes if not obstacle(table, seat, card, lane)]
    copies = _lanes_with(table, seat, card.id)
    if (copies and card.unique) or _is_crowded(table, seat, card):
        return []
    if not copies or card.token:
        return open_lanes
    return [lane for lane in open_lanes if lane not in copies]


def destinations(facts: TableFacts, unit: Unit) -> list[int]:
    """The lanes that a unit can move to (MZ-53, MZ-71, MZ-72)."""
    table, card = facts.table, facts.cards[unit.card]
    if table.closed[unit.lane] or card.keywords.get("gigantic") or facts.cannot("move", unit):
        return []
    twins = [] if card.token else _lanes_with(table, unit.owner, unit.card)
    return [lane for lane in table.open_lanes if lane != unit.lane and lane not in twins]


def enter(run: Run, seat: int, card: MetaZooCard, lane: int) -> Unit:
    table = run.table
    table.uids += 1
    unit = table.units[table.uids] = Unit(table.uids, card.id, seat, lane)
    table.fresh += (unit.uid,)
    if card.keywords.get("gigantic"):
        run.push(Frame(seat, card.id, unit.uid, lane, kind="reach"))
    return unit


def choose_reach(run: Run, frame: Frame) -> None:
    """Ask in which lane beside its own a Gigantic unit also counts."""
    table, beside = run.table, [lane for lane in (frame.lane - 1, frame.lane + 1) if 0 <= lane < 4]
    lane = run.ask_lane(frame.seat, "reach", beside, frame.uid) if frame.uid in table.units else None
    run.settle()
    table.frames = table.frames[1:]
    if lane is not None:
        table.units[frame.uid] = table.units[frame.uid]._replace(reach=lane)
        run.tell_of("reach", frame, [table.units[frame.uid]], lane=lane)


def move(run: Run, frame: Frame, moves: Sequence[tuple[Unit, int]]) -> None:
    moved = [unit._replace(lane=lane) for unit, lane in moves]
    for unit in moved:
        run.table.units[unit.uid] = unit
        run.tell_of("move", frame, [unit], lane=unit.lane)
    run.changed()
    triggers.fire(
        run,
        [
            TriggerEvent(on, unit.lane, unit=unit, uid=unit.uid)
            for unit in moved
            for on in ("moved", "unit_moved")
        ],
    )


def leave(run: Run, units: Sequence[Unit], to_owner: bool) -> None:
    """Take units out of play, to the hand or else the discard pile.

    A Caster has places of its own, and a token vanishes.
    """
    table = run.table
    table.gone |= {unit.uid: (unit.lane, run.facts.influence(unit)) for unit in units}
    for unit in units:
        card, side = run.cards[unit.card], table.sides[unit.owner]
        del table.units[unit.uid]
        if card.type == "caster":
            side.caster_at = "field" if to_owner else "discard"
        elif not card.token and to_owner:
            piles.to_hand(run.state, unit.owner, [card.id])
        elif not card.token:
            side.discard += (card.id,)


def raze(run: Run, lane: int) -> None:
    """Discard the lane's Terra."""
    if terra := run.table.terras[lane]:
        run.table.sides[terra.owner].discard += (terra.card,)
        run.table.terras = replaced(run.table.terras, lane, None)
