"""Each player's score, aura and hand, at the head of their side of the lanes."""

from engines.core.i18n import pgettext
from engines.metazoo.state import MetaZooTable, Side
from render.common import Canvas, Rect, Scene, theme
from render.common.pieces import sign, word
from render.common.sheets import mat, name_plate
from render.common.stacking import GAP, band
from render.common.theme import ICON, READABLE
from render.metazoo import symbols

HEIGHT = 126


def draw(table: MetaZooTable, scene: Scene, before: MetaZooTable | None = None) -> Canvas:
    piece, before = band(HEIGHT), before or table
    for seat, rect in enumerate(piece.bounds.columns(2, GAP)):
        side, old = table.sides[seat], before.sides[seat]
        mat(piece, rect, seat, seat in scene.waiting)
        top = Rect(rect.x + 12, 10, rect.width - 28, 56)
        name_plate(piece, top, seat, scene.names[seat], side.mp, side.mp - old.mp)
        y = HEIGHT - 33
        things = [*aura(side, old), _hand(side, old)]
        if seat == table.priority:
            things.append(flag())
        target = word(target_text(table), READABLE, theme.MUTED, False)
        spare = top.width - 4 - sum(thing.bounds.width for thing in things)
        if spare > target.bounds.width + 4 * len(things):
            spare -= piece.place_from(target, (top.right, y), "right")
        piece.place_from(Canvas.row(things, max(0, min(22, spare // len(things)))), (top.x + 4, y))
    return piece


def aura(side: Side, old: Side) -> list[Canvas]:
    """How much aura of each type is untapped, out of all that the player has."""
    found = []
    for at, kind in enumerate(side.aura):
        ready = side.ready[at]
        held = ready + side.tapped[at] + sum(lane[at] for lane in side.lanes)
        figure = word(str(ready), 44, theme.TEXT if ready == old.ready[at] else theme.FRESH)
        parts = [symbols.aura(kind, ICON, not ready), Canvas(4, 1), figure]
        if held > ready:
            parts.append(word(f"/{held}", READABLE, theme.MUTED, False))
        found.append(Canvas.row(parts, 0))
    return found


def target_text(table: MetaZooTable) -> str:
    return pgettext("below a score: the points that win", "of {target}", target=table.options.target_mp)


def flag() -> Canvas:
    """The mark of the player with priority."""
    return sign("flag", ICON, theme.MUTED)


def _hand(side: Side, old: Side) -> Canvas:
    figure = word(str(side.hand), 44, theme.TEXT if side.hand == old.hand else theme.FRESH)
    return Canvas.row([sign("cards", ICON, theme.MUTED), figure], 4)
