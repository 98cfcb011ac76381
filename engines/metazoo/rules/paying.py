"""Paying aura, and what else an ability costs (MZ-35, MZ-36, MZ-55 to MZ-57)."""

from collections.abc import Iterator, Mapping
from typing import Any

from engines.metazoo.components.abilities import Activated
from engines.metazoo.components.cards import Card
from engines.metazoo.rules import unit_ops
from engines.metazoo.rules.facts import Facts
from engines.metazoo.rules.sources import served, sources, use_key
from engines.metazoo.state import NOWHERE, Frame, Pair, Side


def ways(side: Side, cost: Mapping[Any, int]) -> list[Pair]:
    """Each as the primary and allied aura tapped, with the least allied first."""
    total, primary, allied = sum(cost.values()), *(cost.get(aura, 0) for aura in (*side.aura, "")[:2])
    if primary + allied + cost.get("any", 0) < total:
        return []
    fewest, most = max(allied, total - side.ready[0]), min(side.ready[1], total - primary)
    return [(total - each, each) for each in range(fewest, most + 1)]


def ways_to_play(side: Side, card: Card, cost: int) -> list[Pair]:
    if cost:
        return [] if cost > sum(side.ready) else ways(side, {card.aura: 1, "any": cost - 1})
    held = card.aura in side.aura and (side.ready + side.tapped)[side.aura.index(card.aura) :: 2] != (0, 0)
    return [(0, 0)] if held else []


def ways_to_use(side: Side, ability: Activated) -> list[Pair]:
    found = ways(side, ability.cost.aura)
    return [side.ready] * (bool(found) and any(side.ready)) if ability.cost.all_aura else found


def tap(side: Side, paid: Pair) -> None:
    side.ready = (side.ready[0] - paid[0], side.ready[1] - paid[1])
    side.tapped = (side.tapped[0] + paid[0], side.tapped[1] + paid[1])


def is_limited(ability: Activated) -> bool:
    """To once a round."""
    cost = ability.cost
    taps_alone = cost.tap and not (any(cost.aura.values()) or cost.all_aura or cost.discard or cost.sacrifice)
    return not taps_alone or ability.either


def abilities(facts: Facts, seat: int) -> Iterator[tuple[Frame, Activated]]:
    """All that are the player's to use, whether or not they can now."""
    table = facts.table
    for card, uid, owner, lane in sources(table):
        for at, ability in card.activated:
            if seat in served(table, card, uid, owner, ability) or (
                ability.either and (uid or ability.field)
            ):
                yield Frame(seat, card.id, uid, lane, at, "use", holder=owner), ability


def obstacle(facts: Facts, frame: Frame, ability: Activated) -> str:
    """Why an ability cannot be used now, if it cannot."""
    table, card, cost = facts.table, facts.cards[frame.card], ability.cost
    side, unit = table.sides[frame.seat], table.units.get(frame.uid)
    if frame.lane != NOWHERE and table.closed[frame.lane]:
        return "its lane is closed"
    if use_key(frame, card) in table.used:
        return "it has been used this round"
    if cost.tap and (unit.tapped if unit else table.sides[frame.holder].caster_at == "tapped"):
        return "it is tapped"
    if not ways_to_use(side, ability):
        return "you lack the untapped aura"
    if cost.discard > side.hand:
        return "you have too few cards to discard"
    if cost.sacrifice is not None:
        needed = (
            cost.sacrifice.pick
            if not isinstance(cost.sacrifice, str) and isinstance(cost.sacrifice.pick, int)
            else 1
        )
        if len(unit_ops.candidates(facts, cost.sacrifice, frame, "sacrifice")) < needed:
            return "you have nothing to sacrifice"
    return "its condition is not met" if ability.if_ and not facts.holds(ability.if_, frame) else ""
