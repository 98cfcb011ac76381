"""Where tiles can lie on a peninsula (CI-6, CI-14 to CI-19, CI-27, CI-43)."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import holdings
from engines.cooper.state import CooperPlayer, Names

Pair = tuple[str, str]


def is_open(player: CooperPlayer, spot: str) -> bool:
    """Whether a hex has no cube, ruin, building or statue on it."""
    return spot not in player.cubes and spot not in player.built and spot not in player.ruins


def free_hexes(player: CooperPlayer) -> list[str]:
    return [spot for spot in player.levels if spot not in player.cubes and spot not in player.built]


def touches(parts: CooperParts, player: CooperPlayer, spot: str) -> bool:
    """Whether a hex lies beside a charted one."""
    return not player.levels.keys().isdisjoint(parts.neighbours[spot])


def sites(player: CooperPlayer, emptied: Collection[str] = ()) -> list[str]:
    """The highest free hexes, once the cubes on these are gone."""
    free = [*free_hexes(player), *(spot for spot in emptied if spot in player.cubes)]
    top = max((player.levels[spot] for spot in free), default=0)
    return sorted(spot for spot in free if player.levels[spot] == top)


def clearable(parts: CooperParts, player: CooperPlayer) -> list[str]:
    """The ruins that lie beside charted land."""
    return [spot for spot in player.ruins if touches(parts, player, spot)]


@lru_cache(maxsize=64)
def covering(parts: CooperParts, below: str | None) -> Names:
    """The landscapes that may go on this one."""
    return tuple(
        name for name, tile in parts.landscapes.items() if below in (None, name) or tile.covers == "any"
    )


def cubes_for(parts: CooperParts, player: CooperPlayer, landscape: str, level: int) -> Names:
    """The kinds of cube that a landscape can give at this level."""
    tile = parts.landscapes[landscape]
    if tile.alt_resource:
        lowest = min([tile.alt_min_level, *holdings.card_numbers(parts, player, "gold_level")])
        if level >= lowest:
            return tile.resource, tile.alt_resource
    return (tile.resource,)


def shim_price(parts: CooperParts, player: CooperPlayer) -> int:
    """The cartographer steps for raising the lower hex under a double tile."""
    return 0 if holdings.has(parts, player, "free_shim") else parts.shim


@lru_cache(maxsize=1024)
def _faces(
    parts: CooperParts, hand: frozenset[str], first: str | None, second: str | None
) -> tuple[Pair, ...]:
    return tuple(
        (one, other)
        for one in covering(parts, first)
        for other in covering(parts, second)
        if parts.kind_showing.get((one, other)) in hand
    )


def faces_on(parts: CooperParts, player: CooperPlayer, one: str, other: str) -> tuple[Pair, ...]:
    """The landscapes that a tile in hand can show on a pair of hexes from `doubles`."""
    return _faces(parts, frozenset(player.hand), player.lands.get(one), player.lands.get(other))


def doubles(
    parts: CooperParts, player: CooperPlayer, first: str = "", shims: bool = True
) -> Iterator[tuple[str, str, tuple[Pair, ...]]]:
    """Each pair of hexes that a tile in hand can cover, with the landscapes that it can show there.

    A pair comes once, or with `first`, for each neighbour of that hex.
    """
    if not player.hand:
        return
    hand, levels, lands = frozenset(player.hand), player.levels, player.lands
    gap = 1 if shims and player.steps >= shim_price(parts, player) else 0
    blocked, near = _blocked(player), _near(parts, frozenset(levels))
    for one in [first] if first else parts.land:
        if one in blocked or one not in parts.land:
            continue
        level, below = levels.get(one, 0), lands.get(one)
        for other in parts.neighbours[one]:
            if other in blocked or (not first and other < one):
                continue
            if (
                (one in near or other in near)
                and abs(level - levels.get(other, 0)) <= gap
                and (faces := _faces(parts, hand, below, lands.get(other)))
            ):
                yield one, other, faces


def _blocked(player: CooperPlayer) -> set[str]:
    """The hexes that are not open."""
    return {*player.cubes, *player.built, *player.ruins}


@lru_cache(maxsize=512)
def _near(parts: CooperParts, charted: frozenset[str]) -> Mapping[str, None]:
    """The hexes that are charted or touch one that is, in the map's order."""
    near = set(charted)
    for spot in charted:
        near.update(parts.neighbours[spot])
    return {spot: None for spot in parts.land if spot in near}


@lru_cache(maxsize=1024)
def _single_price(parts: CooperParts, level: int) -> int:
    return parts.single_price(level)


def singles(parts: CooperParts, player: CooperPlayer) -> list[str]:
    """The hexes on which the player can pay for a single tile."""
    levels, steps = player.levels, player.steps
    if steps < parts.cheapest_single:
        return []
    blocked = _blocked(player)
    return [
        spot
        for spot in _near(parts, frozenset(levels))
        if spot not in blocked and _single_price(parts, levels.get(spot, 0) + 1) <= steps
    ]


def shores(parts: CooperParts, player: CooperPlayer) -> list[Pair]:
    """Where an islet can go: a sea hex and a land hex."""
    near = _near(parts, frozenset(player.levels))
    return [
        (sea, spot)
        for sea, spot in parts.shore
        if spot in near
        and sea not in player.islets
        and spot not in player.levels
        and spot not in player.ruins
    ]


def unused_islets(parts: CooperParts, player: CooperPlayer) -> list[str]:
    laid = {islet.id for islet in player.islets.values()}
    return [islet for islet in parts.islets if islet not in laid]


def level_over(player: CooperPlayer, hexes: Names) -> int:
    """The level at which a tile on these hexes would lie."""
    return 1 + max([player.levels.get(spot, 0) for spot in hexes])


def needs_shim(player: CooperPlayer, hexes: Names) -> bool:
    return len({player.levels.get(spot, 0) for spot in hexes}) > 1


def lower(player: CooperPlayer, hexes: Names) -> str:
    """The lower of two hexes, which is the one that a shim raises."""
    return min(hexes, key=lambda spot: player.levels.get(spot, 0))
