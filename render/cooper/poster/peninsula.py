"""A player's peninsula on the poster. `width` is a hex's, and sets the scale."""

from engines.cooper.components.parts import CooperParts
from engines.cooper.components.records import PeninsulaHex
from engines.cooper.state import CooperPlayer, CooperTable
from render.common import Canvas, Rect, pieces, theme
from render.common.cache import cached_piece
from render.cooper import art, symbols
from render.cooper.symbols import HEX

UNCHARTED = "#c4ae78"


def size_of(width: int) -> tuple[int, int]:
    return 8 * width, 5 * _pitch(width) + _height(width)


def _height(width: int) -> int:
    return width * 15 // 13


def _pitch(width: int) -> int:
    return _height(width) * 3 // 4


def _centre(spot: PeninsulaHex, width: int) -> tuple[int, int]:
    return (spot.x + 8) * width // 2, (4 - spot.y) * _pitch(width) + _height(width) // 2


def draw(table: CooperTable, seat: int, width: int) -> Canvas:
    parts, player = table.parts, table.players[seat]
    canvas = Canvas(*size_of(width), symbols.SEA)
    canvas.place(_coast(parts, width), 0, 0)
    for spot in parts.map.values():
        if spot.kind == "land":
            piece = land_hex(spot.id, width, *contents(parts, player, spot))
        else:
            islet = player.islets.get(spot.id)
            piece = _water(parts, spot, width, islet.id if islet else "")
        canvas.place_at(piece, _centre(spot, width))
    for name in dict.fromkeys(player.fresh):
        canvas.place_at(_outline(width, theme.FRESH), _centre(parts.map[name], width))
    return canvas


def contents(parts: CooperParts, player: CooperPlayer, spot: PeninsulaHex) -> tuple[str, int, str, str, bool]:
    """What a land hex shows: its landscape, level, cube and icon, and whether it is a landmark."""
    built = player.built.get(spot.id, "")
    if spot.id in player.ruins:
        icon = symbols.RUIN
    elif built in parts.buildings:
        icon = symbols.BUILT[parts.buildings[built].size]
    else:
        icon = symbols.BUILT.get(built, "")
    return (
        player.lands.get(spot.id, ""),
        player.levels.get(spot.id, 0),
        player.cubes.get(spot.id, ""),
        icon,
        spot.mark == "landmark",
    )


def shade(colour: str, level: int) -> str:
    """A landscape's colour at a level: the higher, the paler."""
    return theme.darker(colour, 0.2) if level == 1 else theme.lighter(colour, min(0.7, 0.16 * (level - 2)))


@cached_piece
def _coast(parts: CooperParts, width: int) -> Canvas:
    """Waves, shallows and a beach, to lie under the hexes."""
    sheet = Canvas(*size_of(width), symbols.SEA)
    sheet.cover(sheet.bounds, art.sea())
    for spot in parts.map.values():
        if spot.kind == "sea":
            x, y = _centre(spot, width)
            rect = Rect(x - width // 2, y - _height(width) // 2, width, _height(width))
            sheet.polygon(rect.inset(1), HEX, symbols.SHALLOWS)
    for colour, reach in ("#3a94c4", 1.32), (symbols.SAND, 1.16):
        for spot in parts.map.values():
            if spot.kind != "sea":
                sheet.disc(_centre(spot, width), round(width * reach), colour)
    return sheet


@cached_piece
def _terraces(width: int, colour: str, count: int) -> Canvas:
    """A hex with a ring inside its rim for each level, like the contours of a map."""
    piece, terrace = Canvas(width, _height(width)), max(2, width // 46)
    for step in range(count):
        piece.polygon(
            piece.bounds.inset(1 + step * terrace), HEX, theme.darker(colour, 0.08 if step % 2 else 0.3)
        )
    piece.polygon(piece.bounds.inset(1 + count * terrace), HEX, colour)
    return piece


@cached_piece
def land_hex(
    name: str, width: int, landscape: str, level: int, cube: str, icon: str, landmark: bool
) -> Canvas:
    piece, small = Canvas(width, _height(width)), max(theme.SMALL, width * 6 // 25)
    x, y = piece.bounds.centre
    colour = shade(symbols.LANDSCAPES[landscape][1], level) if level else UNCHARTED
    piece.place(_terraces(width, colour, min(level, 5)), 0, 0, on_nothing=True)
    ink = theme.ink_on(colour) if level else theme.mix(UNCHARTED, symbols.SEPIA, 0.75)
    if level:
        beside = (x + width // 5, y)
        piece.icon((x, y + width * 9 // 25), symbols.LANDSCAPES[landscape][0], width * 7 // 25, ink)
        if cube:
            piece.place_at(symbols.item(cube, width * 2 // 5), beside)
        elif icon:
            piece.disc(beside, width * 11 // 25, theme.INK)
            piece.icon(beside, icon, width * 9 // 25, theme.GOLD)
        if landmark:
            piece.icon((x + width * 3 // 10, y - width * 7 // 25), "flag-variant", width // 4, theme.GOLD)
    elif icon or landmark:
        piece.icon((x, y + width // 8), icon or "flag-variant", width // 2, ink if icon else "#b8301f")
    piece.text((x, y - width * 3 // 10), name.upper(), small, ink, bold=True, align="centre")
    if level:
        left = x - width // 5 if cube or icon else x
        size = width * (13 if level < 10 else 9) // 25
        piece.text((left, y + 2), str(level), size, ink, bold=True, align="centre")
    return piece


@cached_piece
def _water(parts: CooperParts, spot: PeninsulaHex, width: int, islet: str) -> Canvas:
    piece, small = Canvas(width, _height(width)), max(theme.SMALL, width * 6 // 25)
    x, y = piece.bounds.centre
    if spot.kind == "harbour":
        piece.polygon(piece.bounds.inset(1), HEX, art.TIMBER)
        piece.icon((x, y), "lighthouse" if spot.x < 0 else "warehouse", width // 2, symbols.SAND)
        return piece
    piece.text((x, y - width * 7 // 25), spot.id.upper(), small, theme.TEXT, align="centre")
    if islet:
        piece.disc((x, y + width // 5), width * 15 // 25, symbols.SAND)
        piece.place_at(symbols.emblem(parts.islets[islet].effects, width * 2 // 5), (x, y + width // 5))
    return piece


def _outline(width: int, colour: str) -> Canvas:
    return pieces.outline(width + 8, _height(width) + 8, HEX, colour, max(6, width // 16))
