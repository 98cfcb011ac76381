"""Whole placements of double tiles, also those that need cubes stored first."""

from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import holdings, land
from engines.cooper.state import CooperPlayer, Names
from engines.core import Move


class Placement(NamedTuple):
    """One way to lay a double tile, a single tile or an islet."""

    hexes: Names
    lands: Names
    cubes: Names
    level: int
    shim: bool = False
    stores: Names = ()  # the hexes whose cubes must first be stored

    def reversed(self) -> "Placement":
        return self._replace(hexes=self.hexes[::-1], lands=self.lands[::-1], cubes=self.cubes[::-1])

    def lost(self, player: CooperPlayer) -> int:
        """The value that storing costs."""
        return sum(player.levels[spot] - 1 for spot in self.stores) if self.stores else 0

    def moves(self, parts: CooperParts, player: CooperPlayer) -> list[Move]:
        """The moves that make it."""
        verb = "lay" if len(self.hexes) > 1 else "single"
        moves = [
            *(Move("store", (spot,)) for spot in self.stores),
            *(Move(verb, (spot,)) for spot in self.hexes),
        ]
        asked = (len(land.cubes_for(parts, player, name, self.level)) > 1 for name in self.lands)
        gains = (Move("gain", (cube,)) for cube, is_asked in zip(self.cubes, asked, strict=True) if is_asked)
        return [*moves, Move(verb, self.lands), *gains]


def _emptied(player: CooperPlayer) -> CooperPlayer:
    bare = player.copy()
    bare.cubes = {}
    return bare


def doubles(parts: CooperParts, player: CooperPlayer, storing: bool = True) -> Iterator[Placement]:
    """Every way to lay a double tile in hand. With `storing`, also where cubes are in the way."""
    room = holdings.room(parts, player) if storing else 0
    for one, other, faces in land.doubles(parts, _emptied(player)):
        hexes = (one, other)
        if len(stores := tuple(spot for spot in hexes if spot in player.cubes)) <= room:
            level, shim = land.level_over(player, hexes), land.needs_shim(player, hexes)
            for lands in faces:
                for cubes in product(
                    land.cubes_for(parts, player, lands[0], level),
                    land.cubes_for(parts, player, lands[1], level),
                ):
                    yield Placement(hexes, lands, cubes, level, shim, stores)


def singles(parts: CooperParts, player: CooperPlayer, storing: bool = True) -> Iterator[Placement]:
    """Every way to lay a single tile. With `storing`, also where a cube is in the way."""
    room = holdings.room(parts, player) if storing else 0
    for spot in land.singles(parts, _emptied(player)):
        stores = (spot,) if spot in player.cubes else ()
        if len(stores) <= room:
            level = land.level_over(player, (spot,))
            for name in land.covering(parts, player.lands.get(spot)):
                for cube in land.cubes_for(parts, player, name, level):
                    yield Placement((spot,), (name,), (cube,), level, stores=stores)


def blocks_islets(parts: CooperParts, player: CooperPlayer, hexes: Names) -> bool:
    """Whether a tile on these hexes takes the last place for an islet that is still to come."""
    after = player.copy()
    after.levels = {**player.levels, **dict.fromkeys(hexes, 1)}
    due = player.round < parts.constants.rounds or any(
        task.op in ("islet", "place_islet") for task in player.tasks
    )
    wanted = due and land.unused_islets(parts, player)
    return bool(wanted and land.shores(parts, player) and not land.shores(parts, after))
