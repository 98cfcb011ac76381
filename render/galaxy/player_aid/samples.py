"""The sample pieces and icons that the aid's sheets share."""

from engines.core.words.symbols import SYMBOL
from engines.galaxy.components.parts import GalaxyParts
from engines.galaxy.components.squares import Square
from render.common import Canvas
from render.common.pieces import sign
from render.galaxy.sheets import figures


def with_icons(text: str, icons: dict[str, Canvas]) -> list[Canvas | str]:
    """A message as its words, and between them the icon for each of its marks."""
    parts: list[Canvas | str] = []
    start = 0
    for mark in SYMBOL.finditer(text):
        parts += [text[start : mark.start()].strip(), icons[mark[1]]]
        start = mark.end()
    return [part for part in [*parts, text[start:].strip()] if part]


def counter_icon(counter: figures.EmpireCounter, size: int = 60) -> Canvas:
    return sign(counter.icon, size, counter.colour)


def sample_squares(parts: GalaxyParts) -> tuple[Square, Square]:
    """A development and a world, with short names."""
    found = sorted(parts.squares.values(), key=lambda each: len(each.id))
    return (
        max(found, key=lambda each: (each.kind == "dev", each.cost == 3)),
        max(found, key=lambda each: (each.holds_goods, each.color == "green")),
    )
