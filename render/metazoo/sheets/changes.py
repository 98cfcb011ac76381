"""What differs between two views of the table."""

from collections import Counter
from typing import NamedTuple

from engines.metazoo.components.parts import LANES
from engines.metazoo.state import MetaZooTable, Unit


class LaneChanges(NamedTuple):
    """What the lanes should mark as new."""

    units: frozenset[int] = frozenset()  # that are new, have moved or have been affected
    gone: tuple[Unit, ...] = ()
    lanes: frozenset[int] = frozenset()  # with another Terra, or newly closed
    aura: frozenset[tuple[int, int]] = frozenset()  # the seats and lanes that have been enhanced


def between(before: MetaZooTable, now: MetaZooTable) -> LaneChanges:
    """What differs from an earlier table. That lanes reopen and units recover in a new round is not news."""
    old = before.units
    if before.round != now.round:
        old = {uid: _rested(unit) for uid, unit in old.items()}
    return LaneChanges(
        frozenset(
            uid for uid, unit in now.units.items() if unit not in (old.get(uid), before.units.get(uid))
        ),
        tuple(unit for unit in old.values() if not _is_in(now, unit)),
        frozenset(
            lane
            for lane in LANES
            if now.terras[lane] != before.terras[lane] or now.closed[lane] not in (None, before.closed[lane])
        ),
        frozenset(
            (seat, lane)
            for seat, side in enumerate(now.sides)
            for lane in LANES
            if any(side.lanes[lane]) and side.lanes[lane] != before.sides[seat].lanes[lane]
        ),
    )


def of_last_action(table: MetaZooTable) -> LaneChanges:
    """What the last action touched: for a panel, which has no earlier view."""
    terras = (lane for lane, terra in enumerate(table.terras) if terra and terra.uid in table.fresh)
    declared = (lane for lane in LANES if lane == table.fresh_lane and table.closed[lane])
    return LaneChanges(frozenset(table.fresh), lanes=frozenset([*terras, *declared]))


def new_cards(before: MetaZooTable, now: MetaZooTable, seat: int) -> list[tuple[str, int | None]]:
    """The player's cards that have come into a lane, and with no lane their newly discarded strategies."""
    cards = now.parts.cards
    found: list[tuple[str, int | None]] = [
        (terra.card, lane)
        for lane, terra in enumerate(now.terras)
        if terra and terra.owner == seat and terra != before.terras[lane]
    ]
    for unit in now.units.values():
        if unit.owner == seat and not cards[unit.card].token and not _is_in(before, unit):
            found.append((unit.card, unit.lane))
    discards = Counter(now.sides[seat].discard) - Counter(before.sides[seat].discard)
    return found + [(card, None) for card in discards if cards[card].type == "strategy"]


def _is_in(table: MetaZooTable, unit: Unit) -> bool:
    """Whether the unit is on that table. After a rewind, another card may have its number."""
    other = table.units.get(unit.uid)
    return other is not None and (other.card, other.owner) == (unit.card, unit.owner)


def _rested(unit: Unit) -> Unit:
    return unit._replace(tapped=False, damage=0, given=0, soar=0, destruction=0)
