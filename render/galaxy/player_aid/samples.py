"""The sample pieces and icons that the aid's sheets share."""

from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.components.squares import Square
from render.common import Canvas
from render.common.pieces import sign
from render.galaxy.sheets import figures


def counter_icon(counter: figures.EmpireCounter, size: int = 60) -> Canvas:
    return sign(counter.icon, size, counter.colour)


def sample_squares(parts: GalaxyParts) -> tuple[Square, Square]:
    """A development and a world, with short names."""
    found = sorted(parts.squares.values(), key=lambda each: len(each.id))
    return (
        max(found, key=lambda each: (each.kind == "dev", each.cost == 3)),
        max(found, key=lambda each: (each.holds_goods, each.color == "green")),
    )
