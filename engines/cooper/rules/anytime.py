"""Anytime actions (CI-25 to CI-30)."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.components.records import BuildingCard
from engines.cooper.rules import holdings, tiles
from engines.cooper.rules.payments import Bill
from engines.cooper.state import CooperPlayer
from engines.core import Event, Move
from engines.core.counts import without
from engines.core.moves import cached_move

VERBS = ("store", "trade", "single", "use")


def moves(parts: CooperParts, player: CooperPlayer, verb: str) -> list[Move]:
    """The player's anytime actions with this verb."""
    if verb == "single":
        return tiles.openings(parts, player, verb)
    names: list[str] = []
    if verb == "store":
        if holdings.room(parts, player) > 0:
            names = list(dict.fromkeys((*player.market, *player.cubes)))
    elif verb == "trade":
        names = [name for name, trade in parts.trades.items() if Bill(player, trade.cost).payable()]
    else:
        if holdings.ready_lids(parts, player):
            names = [crate for crate in parts.crates if crate not in player.used]
        names += [card for card in holdings.ready_cards(parts, player) if _usable(player, parts.cards[card])]
    return [cached_move(verb, name) for name in names]


def gives_helm_points(card: BuildingCard) -> bool:
    """Whether the card gives helm points, which keeps it to its owner's own turn."""
    options = (each for effect in card.effects if effect.op == "choice" for each in sum(effect.options, ()))
    return any(effect.op == "helm" for effect in (*card.effects, *options))


def _usable(player: CooperPlayer, card: BuildingCard) -> bool:
    return (player.tasks[0].op in ("work", "end") or not gives_helm_points(card)) and Bill(
        player, card.cost
    ).payable()


def store(player: CooperPlayer, seat: int, source: str, events: list[Event]) -> None:
    if source in player.cubes:
        kind = holdings.give_up(player, source)
    else:
        kind, player.market = source, without(player.market, source)
    player.stored = holdings.added(player.stored, kind)
    events.append(Event("stored", seat, {"kind": kind, "from": source}))
