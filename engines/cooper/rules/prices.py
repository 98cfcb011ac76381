"""What things cost a player now (CI-26, CI-29, CI-41 to CI-47, CI-54, CI-55)."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import holdings
from engines.cooper.rules.payments import Bill
from engines.cooper.state import CooperDraft, CooperPlayer, CooperTable


def master_ship(table: CooperTable) -> str:
    """The cargo ship at which the harbour master stands, if any."""
    now = table.round + 1 if table.phase == "upkeep" else table.round
    return next((ship.id for ship in table.parts.ships.values() if ship.round == now), "")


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
    built = player.buildings
    return [
        each.id for each in parts.buildings.values() if each.id not in built and each.after in (None, *built)
    ]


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
    parts, subject = table.parts, draft.subject
    off = parts.deeds[draft.space].discount if draft.space else 0
    match draft.deed:
        case "build_boat":
            off += holdings.discount(parts, player, "boat")
            return Bill(player, parts.berths[len(player.boats)].cost, off)
        case "erect_building":
            off += holdings.discount(parts, player, "building")
            return Bill(player, parts.buildings[subject].cost, off, site=True)
        case "ruin_work":
            off += holdings.discount(parts, player, "statue")
            return Bill(player, parts.statues[player.statues].cost, off, site=True)
        case "supply_cargo":
            off += holdings.discount(parts, player, "cargo")
            if table.bargain and subject == master_ship(table):
                off += parts.constants.harbour_master_discount
            return Bill(player, parts.ships[subject].cost, off)
        case "trade":
            return Bill(player, parts.trades[subject].cost)
        case "use":
            return Bill(player, parts.cards[subject].cost)
    # A player who is short of food pays all that they have.
    return Bill(player, {"food": min(food_due(parts, player), holdings.worth(player, "food"))})
