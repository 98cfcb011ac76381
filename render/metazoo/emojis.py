"""The art for the symbols in messages and on buttons."""

from render.common import EMOJI, Canvas, pieces, theme
from render.metazoo import symbols


def drawn() -> dict[str, Canvas]:
    """Each symbol's picture, on a ground that shows in either theme. Auras are balls, and types squares."""
    found = {kind: symbols.aura(kind, EMOJI) for kind in symbols.AURAS}
    found |= {kind: _square(icon) for kind, icon in symbols.TYPES.items() if kind != "aura"}
    return found | {
        "soar": pieces.seal(EMOJI, theme.PAPER, symbols.KEYWORDS["soar"]),
        "gigantic": pieces.seal(EMOJI, theme.MUTED, symbols.KEYWORDS["gigantic"]),
        "destruction": pieces.seal(EMOJI, symbols.HURT, symbols.KEYWORDS["destruction"]),
        "damage": pieces.seal(EMOJI, theme.ALERT, symbols.DAMAGE),
        "hex": pieces.seal(EMOJI, symbols.HEXED, symbols.HEX),
        "mp": pieces.points(EMOJI, ""),
    }


def _square(icon: str) -> Canvas:
    piece = Canvas(EMOJI, EMOJI)
    piece.box(piece.bounds, theme.LINE, EMOJI // 5)
    piece.icon(piece.bounds.centre, icon, EMOJI * 4 // 5, theme.TEXT)
    return piece
