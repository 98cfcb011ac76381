"""The game's palette, its small pieces, and costs and effects as icons."""

from collections.abc import Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import Any

from engines.cooper.effects import Deed, Effect
from render.kit import Canvas, Rect, pieces, shapes, theme
from render.kit.pieces import sign, word

HEX = shapes.hexagon(pointy=True)
SEA, SHALLOWS, SAND = "#14476b", "#1d6390", "#e6d29a"
LANDSCAPES = {
    "forest": ("pine-tree", "#1f7a3d"),
    "meadow": ("grass", "#8fa826"),
    "mountain": ("image-filter-hdr", "#6c7484"),
    "settlement": ("home-group", "#b8503c"),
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
DEEDS = {
    "place_double": ("lay", TILE),
    "place_islet": ("lay", "island"),
    "refill": ("refill", "cube"),
    "boat_income": ("income", "rowing"),
    "clear_ruin": ("clear", RUIN),
    "build_boat": ("build", "rowing"),
    "erect_building": ("erect", "home"),
    "ruin_work": ("clear, erect", BUILT["statue"]),
    "supply_cargo": ("supply", "ferry"),
}


@lru_cache(maxsize=128)
def item(kind: str, size: int) -> Canvas:
    icon, colour = ITEMS[kind]
    if kind == "coin":
        return pieces.ball(size, colour, icon)
    piece = Canvas(size, size)
    piece.box(piece.bounds, theme.INK if theme.ink_on(colour) == theme.INK else theme.PAPER, size // 6)
    piece.box(piece.bounds.inset(max(1, size // 18)), colour, size // 8)
    piece.icon(piece.bounds.centre, icon, size * 3 // 4, theme.ink_on(colour))
    return piece


def counted(number: object, piece: Canvas, size: int, colour: str = theme.TEXT) -> Canvas:
    return Canvas.row([word(str(number), size, colour), piece], 1)


def cost(price: Mapping[Any, int], size: int) -> list[Canvas]:
    return [counted(amount, item(kind, size + 2), size) for kind, amount in price.items()]


def helm(points: int, size: int) -> Canvas:
    return counted(points, sign(HELM, size + 2, theme.GOLD), size, theme.GOLD)


def glyphs(effects: Sequence[Effect | Deed], size: int) -> list[Canvas]:
    runs = ((_glyph(effect, size), len(list(run))) for effect, run in groupby(effects))
    return [Canvas.row([glyph, word(f"×{times}", size)], 1) if times > 1 else glyph for glyph, times in runs]


@lru_cache(maxsize=256)
def _glyph(effect: Effect | Deed, size: int) -> Canvas:
    if effect.op == "gain":
        kinds = [part for kind in effect.of for part in (word("/", size, theme.MUTED), item(kind, size + 2))][
            1:
        ]
        return counted(effect.n, Canvas.row(kinds, 0), size)
    if effect.op == "helm":
        return helm(effect.n, size)
    if effect.op == "steps":
        return counted(effect.n, sign(STEP, size + 2), size)
    if effect.op == "draw":
        return Canvas.row([word(f"draw {effect.n}", size, bold=False), sign(TILE, size + 2)], 1)
    if effect.op == "choice":
        options = (Canvas.row(glyphs(option, size)) for option in effect.options)
        return Canvas.row(
            [part for option in options for part in (word("/", size, theme.MUTED), option)][1:], 2
        )
    text, icon = DEEDS[effect.op]
    parts = [word(text, size, bold=False), sign(icon, size + 2)]
    if isinstance(effect, Deed):
        parts += [word(f"pays ×{effect.incomes}", size, bold=False)] * (effect.incomes > 1)
        parts += [word(f"−{effect.discount}", size)] * bool(effect.discount)
    return Canvas.row(parts, 3)


@lru_cache(maxsize=64)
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


@lru_cache(maxsize=64)
def worker(seat: int, shape: str, size: int, ready: bool = True, numbered: bool = True) -> Canvas:
    piece, colour = (
        Canvas(size, size),
        theme.SEATS[seat] if ready else theme.mix(theme.SEATS[seat], theme.PANEL, 0.75),
    )
    radius = size // 2 if shape == "round" else size // 8
    piece.box(piece.bounds, theme.INK, radius)
    piece.box(piece.bounds.inset(1), colour, radius)
    if numbered:
        figure = max(theme.SMALL, size * 2 // 3)
        piece.text(piece.bounds.centre, str(seat + 1), figure, theme.INK, bold=True, align="centre")
    else:
        piece.icon(piece.bounds.centre, "account", size * 3 // 4, theme.INK)
    return piece


@lru_cache(maxsize=64)
def face(landscapes: tuple[str, str], width: int) -> Canvas:
    """One side of a double tile. `width` is a hex's."""
    piece = Canvas(2 * width, width * 15 // 13)
    for at, name in enumerate(landscapes):
        icon, colour = LANDSCAPES[name]
        rect = Rect(at * width, 0, width, piece.bounds.height)
        piece.polygon(rect, HEX, colour)
        piece.icon(rect.centre, icon, width * 2 // 3, theme.TEXT)
    return piece
