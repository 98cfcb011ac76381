"""Paying aura, and what else an ability costs (MZ-35, MZ-36, MZ-55 to MZ-57)."""

from collections.abc import Mapping
from typing import Any, Literal

from engines.metazoo.components.abilities import ACTIVATED, Activated
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules import unit_ops
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.sources import activated_of, sources, use_key
from engines.metazoo.state import NOWHERE, Frame, Pair, Side

AbilityObstacle = Literal["closed", "used", "tapped", "aura", "discard", "sacrifice", "condition"]


def ways(side: Side, cost: Mapping[Any, int]) -> list[Pair]:
    """The ways to pay a cost, each as the primary and allied aura tapped, with the least allied first."""
    total = sum(cost.values())
    if total > side.ready[0] + side.ready[1]:
        return []
    primary = cost.get(side.aura[0], 0)
    allied = cost.get(side.aura[1], 0) if len(side.aura) > 1 else 0
    if primary + allied + cost.get("any", 0) < total:
        return []
    fewest, most = max(allied, total - side.ready[0]), min(side.ready[1], total - primary)
    return [(total - each, each) for each in range(fewest, most + 1)]


def can_pay_for(side: Side, card: MetaZooCard, cost: int) -> bool:
    """Whether the player has aura enough for a card, with one of its own type."""
    if cost > side.ready[0] + side.ready[1] or card.aura not in side.aura:
        return False
    at = side.aura.index(card.aura)
    # Even a free card needs aura of its type, tapped or not.
    return side.ready[at] > 0 or (cost == 0 and side.tapped[at] > 0)


def ways_to_play(side: Side, card: MetaZooCard, cost: int) -> list[Pair]:
    if cost:
        return ways(side, {card.aura: 1, "any": cost - 1})
    return [(0, 0)] if can_pay_for(side, card, cost) else []


def ways_to_use(side: Side, ability: Activated) -> list[Pair]:
    found = ways(side, ability.cost.aura)
    if not ability.cost.all_aura:
        return found
    return [side.ready] if found and any(side.ready) else []


def tap(side: Side, paid: Pair) -> None:
    side.ready = (side.ready[0] - paid[0], side.ready[1] - paid[1])
    side.tapped = (side.tapped[0] + paid[0], side.tapped[1] + paid[1])


def is_once_a_round(ability: Activated) -> bool:
    cost = ability.cost
    taps_alone = cost.tap and not (any(cost.aura.values()) or cost.all_aura or cost.discard or cost.sacrifice)
    return not taps_alone or ability.either


def abilities(facts: TableFacts, seat: int) -> list[tuple[Frame, Activated]]:
    """All the abilities that are the player's to use, whether or not they can now."""
    table = facts.table
    found: list[tuple[Frame, Activated]] = []
    for source in sources(table, table.parts.abilities.having[ACTIVATED]):
        found += activated_of(table.parts, source, table.turn, seat)
    return found


def obstacle(facts: TableFacts, frame: Frame, ability: Activated) -> AbilityObstacle | None:
    """Why an ability cannot be used now, if it cannot."""
    table, card, cost = facts.table, facts.cards[frame.card], ability.cost
    side, unit = table.sides[frame.seat], table.units.get(frame.uid)
    if frame.lane != NOWHERE and table.closed[frame.lane]:
        return "closed"
    if table.used and use_key(frame, card) in table.used:
        return "used"
    if cost.tap and (unit.tapped if unit else table.sides[frame.holder].caster_at == "tapped"):
        return "tapped"
    if not ways_to_use(side, ability):
        return "aura"
    if cost.discard > side.hand:
        return "discard"
    if cost.sacrifice is not None:
        needed = 1
        if not isinstance(cost.sacrifice, str) and isinstance(cost.sacrifice.pick, int):
            needed = cost.sacrifice.pick
        if len(unit_ops.candidates(facts, cost.sacrifice, frame, "sacrifice")) < needed:
            return "sacrifice"
    if ability.if_ and not facts.holds(ability.if_, frame):
        return "condition"
    return None
