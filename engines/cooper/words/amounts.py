"""Costs, goods and payments in words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from engines.cooper.state import CooperPlayer
from engines.cooper.words import symbols
from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.phrases import all_of, sum_of

NOTHING = N_("nothing")


def cost_text(cost: Mapping[Any, int]) -> str:
    """As in "2 wood + 1 coin", or "any 4"."""
    if "any" in cost:
        return pgettext("a cost in items of any kind", "any {number}", number=cost["any"])
    return sum_of(symbols.items(number, kind) for kind, number in cost.items() if number) or NOTHING()


def bill_text(cost: Mapping[Any, int], discount: int) -> str:
    if discount:
        return _("{cost}, with a discount of {discount}", cost=cost_text(cost), discount=discount)
    return cost_text(cost)


def items_text(items: Iterable[str]) -> str:
    """As in "2 wood and 1 coin", for items that are given one by one."""
    return all_of(symbols.items(number, kind) for kind, number in Counter(items).items()) or NOTHING()


def cube_text(spot: str, kind: str, level: int) -> str:
    """As in "B2 wood 3"."""
    return pgettext(
        "a cube, such as B2 wood 3",
        "{hex} {resource} {value}",
        hex=spot.upper(),
        resource=symbols.item(kind),
        value=level,
    )


def cubes_text(hexes: Sequence[str], kinds: Sequence[str], level: int) -> str:
    """The cubes that a tile gives, as in "B2 wood 3 + C3 stone 3"."""
    return sum_of(cube_text(spot, kind, level) for spot, kind in zip(hexes, kinds, strict=True))


def stored_text(kind: str, number: int) -> str:
    if kind == "coin":  # which can be nowhere but in storage
        return symbols.items(number, kind)
    return ngettext(
        "{count} stored {resource}", "{count} stored {resource}", number, resource=symbols.item(kind)
    )


def source_text(player: CooperPlayer, source: str, times: int = 1) -> str:
    """The cube on a hex, or so many stored items of a kind."""
    if source in player.cubes:
        return cube_text(source, player.cubes[source], player.levels[source])
    return stored_text(source, times)


def payment_text(player: CooperPlayer, sources: Sequence[str]) -> str:
    return (
        sum_of(source_text(player, source, times) for source, times in Counter(sources).items()) or NOTHING()
    )


def waste_text(waste: int) -> str:
    """By how much a payment is more than its cost. It is empty for an exact one."""
    return ngettext("{count} wasted", "{count} wasted", waste) if waste else ""
