"""The game's palette, its small pieces, and costs and effects as icons."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import Any

from engines.cooper.components.effects import CooperDeed, Effect
from engines.core.i18n import NP_, pgettext
from render.common import Canvas, Rect, pieces, shapes, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.rows import counted, either

HEX = shapes.hexagon(pointy=True)
SEA, SHALLOWS, SAND = "#14527c", "#2278ab", "#e6d29a"
PARCHMENT, SEPIA, BRASS = "#efe3c4", "#3d2a14", "#9a5a00"
LANDSCAPES = {
    "forest": ("pine-tree", "#23904a"),
    "meadow": ("grass", "#9cbc2c"),
    "mountain": ("image-filter-hdr", "#7c869a"),
    "settlement": ("home-group", "#d0583f"),
}
ITEMS = {
    "wood": ("axe", "#7a4a21"),
    "food": ("food-apple", "#f58fb4"),
    "stone": ("wall", "#c9ced8"),
    "cloth": ("tshirt-crew", "#7446c2"),
    "gold": ("gold", "#ffd23f"),
    "coin": ("currency-usd", "#f0a445"),
    "any": ("help", "#4a5570"),
}
BUILT = {"statue": "human-male", "small": "home", "large": "home-city", "fortress": "castle"}
HELM, STEP, TILE, RUIN, LOGBOOK = (
    "ship-wheel",
    "math-compass",
    "hexagon-multiple",
    "pillar",
    "book-open-variant",
)
BOAT = "dinghy"  # for income, and unlike the sailing ships and the cargo ships
DEEDS = {
    "place_double": (NP_("before a tile's icon", "lay"), TILE),
    "place_islet": (NP_("before an islet's icon", "lay"), "island"),
    "refill": (NP_("before a cube's icon", "refill"), "cube"),
    "boat_income": (NP_("before a boat's icon", "income"), BOAT),
    "clear_ruin": (NP_("before a ruin's icon", "clear"), RUIN),
    "build_boat": (NP_("before a boat's icon", "build"), BOAT),
    "erect_building": (NP_("before a building's icon", "erect"), "home"),
    "ruin_work": (NP_("before a statue's icon", "clear, erect"), BUILT["statue"]),
    "supply_cargo": (NP_("before a cargo ship's icon", "supply"), "ferry"),
}


@cached_piece
def item(kind: str, size: int) -> Canvas:
    icon, colour = ITEMS[kind]
    if kind == "coin":
        return pieces.ball(size, colour, icon)
    piece = Canvas(size, size)
    piece.box(piece.bounds, theme.INK if theme.ink_on(colour) == theme.INK else theme.PAPER, size // 6)
    piece.box(piece.bounds.inset(max(1, size // 18)), colour, size // 8)
    piece.icon(piece.bounds.centre, icon, size * 3 // 4, theme.ink_on(colour))
    return piece.as_icon(kind)


def cost(price: Mapping[Any, int], size: int) -> list[Canvas]:
    return [counted(amount, item(kind, size + 2), size) for kind, amount in price.items()]


def helm(points: int, size: int, colour: str = theme.GOLD) -> Canvas:
    return counted(points, sign(HELM, size + 2, colour), size, colour)


def glyphs(effects: Sequence[Effect | CooperDeed], size: int, ink: str = theme.TEXT) -> list[Canvas]:
    """Each effect as icons, with a count for one that is repeated."""
    runs = ((_glyph(effect, size, ink), len(list(run))) for effect, run in groupby(effects))
    return [
        Canvas.row([glyph, word(f"×{times}", size, ink)], 1) if times > 1 else glyph for glyph, times in runs
    ]


@cached_piece
def _glyph(effect: Effect | CooperDeed, size: int, ink: str) -> Canvas:
    stroke = word("/", size, theme.MUTED if ink == theme.TEXT else ink)
    if effect.op == "gain":
        kinds = either([item(kind, size + 2) for kind in effect.of], stroke)
        return counted(effect.n, Canvas.row(kinds, 0), size, ink)
    if effect.op == "helm":
        return helm(effect.n, size, theme.GOLD if ink == theme.TEXT else BRASS)
    if effect.op == "steps":
        return counted(effect.n, sign(STEP, size + 2, ink), size, ink)
    if effect.op == "draw":
        verb = pgettext("before a tile's icon", "draw {number}", number=effect.n)
        return Canvas.row([word(verb, size, ink, False), sign(TILE, size + 2, ink)], 1)
    if effect.op == "choice":
        return Canvas.row(either([Canvas.row(glyphs(each, size, ink)) for each in effect.options], stroke), 2)
    text, icon = DEEDS[effect.op]
    parts = [word(text(), size, ink, False), sign(icon, size + 2, ink)]
    if isinstance(effect, CooperDeed):
        if effect.incomes > 1:
            pays = pgettext("after a boat's icon", "pays ×{times}", times=effect.incomes)
            parts.append(word(pays, size, ink, False))
        if effect.discount:
            parts.append(word(f"−{effect.discount}", size, ink))
    return Canvas.row(parts, 3)


@cached_piece
def emblem(effects: tuple[Effect, ...], size: int) -> Canvas:
    """An islet's gift with no words: its first effect's icon, or its first two kinds."""
    effect = effects[0] if effects else None
    if effect is None:
        return sign("island", size)
    if effect.op == "gain":
        return Canvas.row(
            [item(kind, size if len(effect.of) == 1 else size * 3 // 4) for kind in effect.of[:2]], 0
        )
    if effect.op == "choice":
        return Canvas.row([emblem(effect.options[0], size * 3 // 4), sign("help", size // 2, theme.INK)], 0)
    return sign({"steps": STEP, "helm": HELM}.get(effect.op, TILE), size, theme.INK)


@cached_piece
def worker(seat: int, shape: str, size: int, ready: bool = True, numbered: bool = True) -> Canvas:
    if numbered:
        return pile((seat,), shape, size)
    piece = Canvas(size, size)
    _meeple(piece, piece.bounds, shape, theme.mix(theme.SEATS[seat], theme.PANEL, 0 if ready else 0.75))
    piece.icon(piece.bounds.centre, "account", size * 3 // 4, theme.INK)
    return piece


@cached_piece
def pile(seats: tuple[int, ...], shape: str, size: int) -> Canvas:
    """Stacked workers, the top one last. Each number is on the part that shows."""
    pitch = size * 3 // 5
    piece = Canvas(size + pitch * (len(seats) - 1), size)
    for at, seat in enumerate(seats):
        _meeple(piece, Rect(at * pitch, 0, size, size), shape, theme.SEATS[seat])
        x = at * pitch + (size // 2 if at == len(seats) - 1 else pitch // 2 + 1)
        piece.text(
            (x, size // 2),
            str(seat + 1),
            max(theme.SMALL, size * 2 // 3),
            theme.INK,
            bold=True,
            align="centre",
        )
    return piece


def rounding(shape: str, size: int) -> int:
    """The radius of the corners of a worker or a space."""
    return size // 2 if shape == "round" else size // 8


def _meeple(piece: Canvas, rect: Rect, shape: str, colour: str) -> None:
    piece.box(rect, theme.INK, rounding(shape, rect.width))
    piece.box(rect.inset(1), colour, rounding(shape, rect.width))
