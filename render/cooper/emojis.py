"""The art of the game's emojis, each on a ground that shows in Discord's dark and light themes."""

from engines.cooper.components.effects import ITEMS
from engines.cooper.components.parts import SHAPES
from render.common import EMOJI, Canvas, pieces, theme
from render.cooper import symbols
from render.cooper.sheets import tokens


def drawn() -> dict[str, Canvas]:
    return {
        **{kind: symbols.item(kind, EMOJI) for kind in ITEMS},
        **{name: tokens.ground(name, EMOJI) for name in symbols.LANDSCAPES},
        **{shape: _worker(shape) for shape in SHAPES},
        "helm": _token(symbols.HELM, theme.GOLD, theme.INK),
        "step": _token(symbols.STEP, theme.INK, theme.PAPER),
        "tile": _token(symbols.TILE, symbols.SEPIA, symbols.SAND),
    }


def _token(icon: str, colour: str, ground: str) -> Canvas:
    piece = Canvas(EMOJI, EMOJI)
    piece.disc(piece.bounds.centre, EMOJI, ground)
    piece.place_at(pieces.sign(icon, EMOJI * 7 // 8, colour), piece.bounds.centre)
    return piece


def _worker(shape: str) -> Canvas:
    piece, radius = Canvas(EMOJI, EMOJI), symbols.rounding(shape, EMOJI)
    piece.box(piece.bounds, symbols.SEPIA, radius)
    piece.box(piece.bounds.inset(6), symbols.PARCHMENT, radius - 6)
    piece.icon(piece.bounds.centre, "account", EMOJI * 3 // 4, symbols.SEPIA)
    return piece
