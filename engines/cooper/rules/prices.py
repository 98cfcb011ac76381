"""What things cost a player now (CI-26, CI-29, CI-41 to CI-47, CI-54, CI-55)."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from engines.cooper.components.parts import CooperParts, Space
from engines.cooper.rules import holdings
from engines.cooper.rules.payments import Bill, shortfall
from engines.cooper.state import CooperDraft, CooperPlayer, CooperTable, Names

SITED = ("erect_building", "ruin_work")
# What a card's discount calls each deed.
DISCOUNTED = {
    "build_boat": "boat",
    "erect_building": "building",
    "ruin_work": "statue",
    "supply_cargo": "cargo",
}


def master_ship(table: CooperTable) -> str:
    """The cargo ship at which the harbour master stands, if any."""
    now = table.round + 1 if table.phase == "upkeep" else table.round
    return table.parts.ship_in_round.get(now, "")


def food_due(parts: CooperParts, player: CooperPlayer) -> int:
    saved = sum(holdings.card_numbers(parts, player, "feed_less"))
    return max(0, sum(player.workers) * parts.constants.food_per_worker - saved)


def subjects(parts: CooperParts, player: CooperPlayer, deed: str) -> list[str]:
    """What is left to build or supply, whatever it costs."""
    if deed == "build_boat":
        return [boat for boat in parts.boats if boat not in player.boats]
    if deed == "supply_cargo":
        return [ship for ship in parts.ships if ship not in player.supplied]
    if deed == "ruin_work":
        return ["statue"] if player.workshop else []
    return list(_next_buildings(parts, tuple(player.built.values())))


@lru_cache(maxsize=256)
def _next_buildings(parts: CooperParts, pieces: Names) -> Names:
    built = [piece for piece in pieces if piece != "statue"]
    return tuple(
        each.id for each in parts.buildings.values() if each.id not in built and each.after in (None, *built)
    )


def next_works(parts: CooperParts, player: CooperPlayer) -> list[CooperDraft]:
    """A draft for the player's next boat, each building that they may erect, and their next statue."""
    drafts = [CooperDraft("build_boat", subject=boat) for boat in subjects(parts, player, "build_boat")[:1]]
    drafts += [
        CooperDraft("erect_building", subject=name) for name in subjects(parts, player, "erect_building")
    ]
    if player.statues < len(parts.statues):
        drafts.append(CooperDraft("ruin_work", subject="statue"))
    return drafts


def helm_for(parts: CooperParts, player: CooperPlayer, deed: str, subject: str) -> int:
    """The helm points that a purchase earns at once."""
    if deed == "build_boat":
        return parts.berths[len(player.boats)].helm
    if deed == "ruin_work":
        return 0
    return parts.ships[subject].helm if deed == "supply_cargo" else parts.buildings[subject].helm


def helm_earned(parts: CooperParts, player: CooperPlayer, draft: CooperDraft) -> int:
    """The helm points that a purchase earns: at once, or for a statue in each clean-up."""
    if draft.deed == "ruin_work":
        return parts.statues[player.statues].helm_per_cleanup
    return helm_for(parts, player, draft.deed, draft.subject)


def bill(table: CooperTable, player: CooperPlayer, draft: CooperDraft) -> Bill:
    """What a draft's subject costs. `player` has already paid the fee, if the draft has one."""
    parts, deed, subject = table.parts, draft.deed, draft.subject
    if deed in DISCOUNTED:
        off = _discount(parts, player, deed, draft.space)
        if subject == _bargain(table, deed):
            off += parts.constants.harbour_master_discount
        return Bill(player, _cost(parts, player, deed, subject), off, site=deed in SITED)
    if deed == "trade":
        return Bill(player, parts.trade_costs[subject])
    if deed == "use":
        return Bill(player, parts.cards[subject].cost)
    # A player who is short of food pays all that they have.
    return Bill(player, {"food": min(food_due(parts, player), holdings.worth(player, "food"))})


def affordable(table: CooperTable, player: CooperPlayer, deed: str, space: Space | None) -> list[str]:
    """The `subjects` whose `bill` is payable. Most are out of reach, and no bill is made for those."""
    parts, names = table.parts, subjects(table.parts, player, deed)
    if not names:
        return []
    worths, off = holdings.worths(player), _discount(parts, player, deed, space)
    if deed == "build_boat":  # all cost the same
        return [] if shortfall(_cost(parts, player, deed, ""), worths, off) else names
    found, bargain = [], _bargain(table, deed)
    for name in names:
        its_off = off + parts.constants.harbour_master_discount if name == bargain else off
        cost = _cost(parts, player, deed, name)
        if not shortfall(cost, worths, its_off) and Bill(player, cost, its_off, deed in SITED).leaves_site():
            found.append(name)
    return found


def _cost(parts: CooperParts, player: CooperPlayer, deed: str, subject: str) -> Mapping[Any, int]:
    if deed == "supply_cargo":
        return parts.ships[subject].cost
    if deed == "erect_building":
        return parts.buildings[subject].cost
    if deed == "build_boat":
        return parts.berths[len(player.boats)].cost
    return parts.statues[player.statues].cost


def _discount(parts: CooperParts, player: CooperPlayer, deed: str, space: Space | None) -> int:
    """What the space and the player's cards take off any subject of this deed."""
    off = parts.deeds[space].discount if space else 0
    return off + holdings.discount(parts, player, DISCOUNTED[deed])


def _bargain(table: CooperTable, deed: str) -> str | None:
    """The subject of this deed that has the harbour master's discount, if any."""
    return master_ship(table) if deed == "supply_cargo" and table.bargain else None
