"""Operations on units. Each returns the units that it selected, and whether it affected any."""

from collections.abc import Sequence

from engines.metazoo.components.abilities import Affect, Duel, Grant, OnUnits, Shift, Touch
from engines.metazoo.components.vocabulary import Selector
from engines.metazoo.rules import dispels, zones
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import Run
from engines.metazoo.state import Frame, Unit

MOST = 999  # that gains, gives, damage or counters can add up to on one unit


def candidates(facts: TableFacts, selector: Selector, frame: Frame, purpose: str) -> list[Unit]:
    """The units that a selector may pick for an operation."""
    units = facts.matching(selector, frame)
    chooser = frame.seat if isinstance(selector, str) or selector.chooser == "you" else 1 - frame.seat
    if purpose == "sacrifice":
        giver = frame.seat if not isinstance(selector, str) and selector.side == "mine" else chooser
        units = [unit for unit in units if unit.owner == giver]
    elif purpose in ("duel", "duel_with"):
        units = [unit for unit in units if facts.cards[unit.card].is_creature]
    elif purpose == "shatter":
        units = [unit for unit in units if facts.cards[unit.card].is_equipment]
    if selector in ("self", "it"):
        return units
    units = [unit for unit in units if not facts.table.closed[unit.lane]]
    if not isinstance(selector, str) and isinstance(selector.pick, int):
        return [unit for unit in units if unit.owner == chooser or not facts.cannot("target", unit)]
    return units


def select(run: Run, selector: Selector, frame: Frame, purpose: str) -> list[Unit]:
    """The units that it does pick, once the player has been asked."""
    units = candidates(run.facts, selector, frame, purpose)
    if isinstance(selector, str) or selector.pick == "all" or not units:
        return units
    seat, upto = frame.seat if selector.chooser == "you" else 1 - frame.seat, selector.upto
    if isinstance(selector.pick, int):
        return run.ask_units(seat, purpose, units, selector.pick, upto)
    if selector.pick == "per_lane":
        groups = [[unit for unit in units if unit.lane == lane] for lane in range(4)]
    else:
        influences = map(run.facts.influence, units)
        best = max(influences) if selector.pick == "most" else min(influences)
        groups = [[unit for unit in units if run.facts.influence(unit) == best]]
        # A Terra's single reward is for the active player to place (MZ-76).
        both_served = run.cards[frame.card].type == "terra" and selector.side == "any"
        if both_served and selector.chooser == "you":
            seat = run.table.turn
    return [unit for group in groups for unit in run.ask_units(seat, purpose, group, 1, upto)]


def gather(run: Run, op: OnUnits, frame: Frame) -> tuple[list[Unit], list[tuple[Unit, int]]]:
    """Ask for an operation's choices: its units, and for a Duel their opponent or for a move their lanes."""
    units = select(run, op.to, frame, op.op)
    if op.op == "duel" and units:
        same = frame._replace(same=(units[0].uid,))
        return units, [(other, other.lane) for other in select(run, op.vs, same, "duel_with")[:1]]
    if op.op != "move":
        return units, []
    planned: list[tuple[Unit, int]] = []
    for unit in units:
        taken = {
            lane for other, lane in planned if other[1:3] == unit[1:3] and not run.cards[unit.card].token
        }
        allowed = {
            "choose": range(4),
            "adjacent": (unit.lane - 1, unit.lane + 1),
            "here": (run.facts.here(frame),),
        }
        if lanes := [
            lane
            for lane in zones.destinations(run.facts, unit)
            if lane in allowed[op.dest] and lane not in taken
        ]:
            planned.append((unit, run.ask_lane(frame.seat, "destination", lanes, unit.uid)))
    return units, planned


def carry_out(run: Run, op: OnUnits, frame: Frame, units: list[Unit], others: list[tuple[Unit, int]]) -> bool:
    """Do the operation, and tell whether it affected anything."""
    if isinstance(op, Shift):
        zones.move(run, frame, others)
        return bool(others)
    if isinstance(op, Duel):
        return bool(units and others) and _duel(run, frame, units[0], others[0][0])
    if isinstance(op, Touch):
        return _touch(run, op, frame, units)
    n = run.facts.amount(op.n, frame)
    if op.op == "damage":
        return _hit(run, frame, [(unit, n) for unit in units])
    return _change(run, op, frame, units, n)


def _hit(run: Run, frame: Frame, blows: Sequence[tuple[Unit, int]]) -> bool:
    facts, hurt = run.facts, dict[int, list[Unit]]()
    for unit, n in blows:
        if not facts.cannot("damage", unit) and (dealt := min(n, n - facts.bonus("armor", unit))) > 0:
            hurt.setdefault(dealt, []).append(unit)
    for dealt, units in hurt.items():
        run.table.units |= {unit.uid: unit._replace(damage=min(MOST, unit.damage + dealt)) for unit in units}
        run.tell_of("damage", frame, units, n=dealt)
    return bool(hurt)


def _duel(run: Run, frame: Frame, one: Unit, other: Unit) -> bool:
    """Two creatures deal their Influence as damage to each other (MZ-70)."""
    if one.uid == other.uid:
        return False
    run.tell_of("duel", frame, [one, other])
    _hit(run, frame._replace(card=""), [(one, run.facts.influence(other)), (other, run.facts.influence(one))])
    return True


def _change(run: Run, op: Affect | Grant, frame: Frame, units: list[Unit], n: int) -> bool:
    """Add to one of each unit's numbers: its Influence, its Hex counters or a keyword."""
    field = op.keyword if isinstance(op, Grant) else {"give": "given", "gain": "gained"}.get(op.op, "hexes")
    if op.op in ("give", "gain"):
        change, least = n, -MOST
    elif op.op == "unhex":
        change, least = -max(0, n), 0
    else:
        change, least = max(0, n), 0
    changed = []
    for unit in units:
        now = max(least, min(MOST, getattr(unit, field) + change))
        if now != getattr(unit, field) and not (op.op == "hex" and run.facts.cannot("hex", unit)):
            changed.append(Unit(**{**unit._asdict(), field: now}))
    run.table.units |= {unit.uid: unit for unit in changed}
    if changed:
        run.tell_of(op.op, frame, changed, n=n, keyword=field)
    return bool(changed)


def _touch(run: Run, op: Touch, frame: Frame, units: list[Unit]) -> bool:
    immunity = "destroy" if op.op == "shatter" else op.op
    units = [unit for unit in units if not run.facts.cannot(immunity, unit)]
    if op.op in ("destroy", "shatter", "sacrifice"):
        dispels.dispel(run, frame, units, op.op)
        return bool(units)
    if op.op == "return":
        zones.leave(run, units, to_owner=True)
    else:
        after = (
            unit._replace(damage=0) if op.op == "heal" else unit._replace(tapped=op.op == "tap")
            for unit in units
        )
        units = [unit for unit in after if unit != run.table.units[unit.uid]]
        run.table.units |= {unit.uid: unit for unit in units}
    if units:
        run.tell_of(op.op, frame, units)
    return bool(units)
