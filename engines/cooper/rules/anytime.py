"""Anytime actions (CI-25 to CI-30)."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.components.records import BuildingCard
from engines.cooper.rules import holdings, tiles
from engines.cooper.rules.listing import moves_naming
from engines.cooper.rules.payments import shortfall
from engines.cooper.state import CooperPlayer
from engines.core import Event, Move
from engines.core.counts import without
from engines.core.moves import cached_move

VERBS = ("store", "trade", "single", "use")


def moves(parts: CooperParts, player: CooperPlayer, verb: str) -> list[Move]:
    """The player's anytime actions with this verb."""
    if verb == "store":
        return _stores(parts, player)
    if verb == "trade":
        return _trades(parts, player)
    return _singles(parts, player) if verb == "single" else _uses(parts, player)


def all_moves(parts: CooperParts, player: CooperPlayer) -> list[Move]:
    """The player's anytime actions, in the order of `VERBS`."""
    return _stores(parts, player) + _trades(parts, player) + _singles(parts, player) + _uses(parts, player)


def _stores(parts: CooperParts, player: CooperPlayer) -> list[Move]:
    sources = (*player.market, *player.cubes)
    return list(moves_naming("store", sources)) if sources and holdings.room(parts, player) > 0 else []


def _trades(parts: CooperParts, player: CooperPlayer) -> list[Move]:
    worths, found = holdings.worths(player), []
    for name, cost in parts.trade_costs.items():
        if not shortfall(cost, worths):
            found.append(cached_move("trade", name))
    return found


def _singles(parts: CooperParts, player: CooperPlayer) -> list[Move]:
    return tiles.openings(parts, player, "single") if player.steps >= parts.cheapest_single else []


def _uses(parts: CooperParts, player: CooperPlayer) -> list[Move]:
    names = []
    if player.lids and holdings.ready_lids(parts, player):
        names += [crate for crate in parts.crates if crate not in player.used]
    if player.cards:
        names += [card for card in holdings.ready_cards(parts, player) if _usable(player, parts.cards[card])]
    return list(moves_naming("use", tuple(names))) if names else []


def gives_helm_points(card: BuildingCard) -> bool:
    """Whether the card gives helm points, which keeps it to its owner's own turn."""
    options = (each for effect in card.effects if effect.op == "choice" for each in sum(effect.options, ()))
    return any(effect.op == "helm" for effect in (*card.effects, *options))


def _usable(player: CooperPlayer, card: BuildingCard) -> bool:
    if player.tasks[0].op not in ("work", "end") and gives_helm_points(card):
        return False
    return not card.cost or not shortfall(card.cost, holdings.worths(player))


def store(player: CooperPlayer, seat: int, source: str, events: list[Event]) -> None:
    if source in player.cubes:
        kind = holdings.give_up(player, source)
    else:
        kind, player.market = source, without(player.market, source)
    player.stored = holdings.added(player.stored, kind)
    events.append(Event("stored", seat, {"kind": kind, "from": source}))
