"""What things cost a player now (CI-26, CI-29, CI-41 to CI-47, CI-54, CI-55)."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import holdings
from engines.cooper.rules.payments import Bill
from engines.cooper.state import CooperDraft, CooperPlayer, CooperTable


def master_ship(table: CooperTable) -> str:
    """Where the harbour master stands."""
    now = table.round + (table.phase == "upkeep")
    return next((ship.id for ship in table.parts.ships.values() if ship.round == now), "")


def food_due(parts: CooperParts, player: CooperPlayer) -> int:
    return max(
        0,
        sum(player.workers) * parts.constants.food_per_worker
        - sum(holdings.card_numbers(parts, player, "feed_less")),
    )


def subjects(parts: CooperParts, player: CooperPlayer, deed: str) -> list[str]:
    """What is left to build or supply, whatever it costs."""
    if deed == "build_boat":
        return [boat for boat in parts.boats if boat not in player.boats]
    if deed == "supply_cargo":
        return [ship for ship in parts.ships if ship not in player.supplied]
    if deed == "ruin_work":
        return ["statue"] if player.workshop else []
    built = player.buildings
    return [
        each.id for each in parts.buildings.values() if each.id not in built and each.after in (None, *built)
    ]


def helm_for(parts: CooperParts, player: CooperPlayer, deed: str, subject: str) -> int:
    if deed == "build_boat":
        return parts.berths[len(player.boats)].helm
    if deed == "ruin_work":
        return 0
    return parts.ships[subject].helm if deed == "supply_cargo" else parts.buildings[subject].helm


def bill(table: CooperTable, player: CooperPlayer, draft: CooperDraft) -> Bill:
    """`player` is without the fee, if that is part of the draft."""
    parts, subject = table.parts, draft.subject
    off = parts.deeds[draft.space].discount if draft.space else 0
    match draft.deed:
        case "build_boat":
            return Bill(
                player, parts.berths[len(player.boats)].cost, off + holdings.discount(parts, player, "boat")
            )
        case "erect_building":
            return Bill(
                player,
                parts.buildings[subject].cost,
                off + holdings.discount(parts, player, "building"),
                True,
            )
        case "ruin_work":
            return Bill(
                player,
                parts.statues[player.statues].cost,
                off + holdings.discount(parts, player, "statue"),
                True,
            )
        case "supply_cargo":
            off += parts.constants.harbour_master_discount * (table.bargain and subject == master_ship(table))
            return Bill(player, parts.ships[subject].cost, off + holdings.discount(parts, player, "cargo"))
        case "trade":
            return Bill(player, parts.trades[subject].cost)
        case "use":
            return Bill(player, parts.cards[subject].cost)
    # A player who is short of food pays all that they have.
    return Bill(player, {"food": min(food_due(parts, player), holdings.worth(player, "food"))})
