"""A player's storage, market, lids and cards (CI-20 to CI-22, CI-28, CI-66)."""

from engines.cooper.components.effects import ITEMS, CooperTrigger
from engines.cooper.components.parts import CooperParts
from engines.cooper.state import CooperPlayer, Names
from engines.core import Event
from engines.core.counts import without

NOTHING = dict.fromkeys(ITEMS, 0)


def card_numbers(parts: CooperParts, player: CooperPlayer, rule: str) -> list[int]:
    """The number on each of the player's cards that has this rule."""
    return [parts.card_numbers[card] for card in player.cards if parts.card_rules.get(card) == rule]


def has(parts: CooperParts, player: CooperPlayer, rule: str) -> bool:
    """Whether one of the player's cards has this rule."""
    return rule in map(parts.card_rules.get, player.cards)


def discount(parts: CooperParts, player: CooperPlayer, on: str) -> int:
    """What the player's cards take off this kind of purchase."""
    off = 0
    for card in player.cards:
        if (rule := parts.discounts.get(card)) and rule.on == on:
            off += rule.n
    return off


def triggers(parts: CooperParts, player: CooperPlayer, on: str) -> dict[str, CooperTrigger]:
    """The rules that this event sets off, by card."""
    passives = ((card, parts.cards[card].passive) for card in player.cards)
    return {
        card: passive for card, passive in passives if isinstance(passive, CooperTrigger) and passive.on == on
    }


def capacity(parts: CooperParts, player: CooperPlayer) -> int:
    """The size of the player's storage."""
    size = parts.constants.base_storage
    for piece in player.built.values():
        if piece != "statue":
            size += parts.buildings[piece].storage
    if player.cards:
        size += sum(card_numbers(parts, player, "storage"))
    return size


def room(parts: CooperParts, player: CooperPlayer) -> int:
    """The free spaces in the player's storage."""
    return capacity(parts, player) - len(player.stored)


def worth(player: CooperPlayer, kind: str) -> int:
    """All that the player could pay in this kind."""
    on_hexes = sum(player.levels[spot] for spot, cube in player.cubes.items() if cube == kind)
    return on_hexes + player.stored.count(kind)


def worths(player: CooperPlayer) -> dict[str, int]:
    """The player's `worth` in each kind, and in `any` kind."""
    found, levels = NOTHING.copy(), player.levels
    for kind in player.stored:
        found[kind] += 1
    total = len(player.stored)
    for spot, kind in player.cubes.items():
        found[kind] += levels[spot]
        total += levels[spot]
    found["any"] = total
    return found


def ready_lids(parts: CooperParts, player: CooperPlayer) -> int:
    return player.lids - sum(piece in parts.crates for piece in player.used)


def ready_cards(parts: CooperParts, player: CooperPlayer) -> list[str]:
    return [card for card in player.cards if parts.cards[card].effects and card not in player.used]


def added(items: Names, *more: str) -> Names:
    """The items with these added, in order."""
    return tuple(sorted(items + more))


def give_up(player: CooperPlayer, source: str) -> str:
    """Take the cube on a hex, or a stored item, from the player. Returns its kind."""
    if source not in player.cubes:
        player.stored = without(player.stored, source)
        return source
    player.cubes = player.cubes.copy()
    return player.cubes.pop(source)


def gain(
    parts: CooperParts, player: CooperPlayer, seat: int, kind: str, amount: int, events: list[Event]
) -> None:
    """Put items into storage, and those that do not fit into the market."""
    kept = min(amount, room(parts, player))
    player.stored = added(player.stored, *[kind] * kept)
    player.market = added(player.market, *[kind] * (amount - kept))
    events.append(Event("gain", seat, {"kind": kind, "n": amount, "market": amount - kept}))
