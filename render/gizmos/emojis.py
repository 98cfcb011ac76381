"""The art for the symbols in Gizmos' sentences and on its buttons."""

from render.common import Canvas, pieces, theme
from render.common.painter import EMOJI
from render.gizmos.palette import ENERGY, ICONS, RACKS, marble
from render.gizmos.powers import draw_symbol

ACTIONS = {action: RACKS[action] for action in ("pick", "build", "file")} | {"research": "#2568c0"}


def emojis() -> dict[str, Canvas]:
    return {
        **{colour: marble(colour, EMOJI) for colour in ENERGY},
        **{action: _tile(action) for action in ACTIONS},
        "draw": draw_symbol(EMOJI),
        "points": pieces.points(EMOJI, ""),
    }


def _tile(action: str) -> Canvas:
    """An action's icon on its colour. A bare one would vanish in either the light theme or the dark."""
    piece = Canvas(EMOJI, EMOJI)
    piece.box(piece.bounds, ACTIONS[action], EMOJI // 4)
    piece.icon(piece.bounds.centre, ICONS[action], EMOJI * 3 // 4, theme.TEXT)
    return piece
