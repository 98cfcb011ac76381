"""The hopper, and the row of marbles below it."""

from random import Random

from engines.core.i18n import pgettext
from engines.gizmos.components.marbles import COLOURS, listed
from engines.gizmos.view import GizmosView
from render.common import Canvas, Rect, pieces, theme
from render.common.pieces import word
from render.common.rows import captioned
from render.gizmos.palette import GLASS, INSIDE, marble

TANK, CHUTE, BEAD = 182, 84, 24


def draw(band: Canvas, rect: Rect, view: GizmosView) -> None:
    """Draw the dispenser. The tank takes the box's top, and the chute its right side."""
    tank, chute = (
        rect._replace(height=TANK),
        Rect(rect.right - CHUTE - 10, rect.y + 100, CHUTE, rect.height - 100),
    )
    for inset, colour in (0, GLASS), (4, INSIDE):
        band.box(tank.inset(inset), colour, 30 - inset)
        band.box(chute.inset(inset), colour, CHUTE // 2)
    band.place_at(
        captioned(pgettext("where the marbles come from", "Hopper"), 28, word(str(view.hopper_size), 44)),
        (tank.centre[0], tank.y + 32),
    )
    if view.hopper:
        counts = zip(COLOURS, view.hopper, strict=True)
        row = [Canvas.row([marble(colour, 28), word(str(count), 26)], 2) for colour, count in counts]
        band.place_at(Canvas.row(row, 14), (tank.centre[0], tank.y + 74))
    heap = _heap(tuple(listed(view.hopper)) if view.hopper else ("",) * view.hopper_size, tank.width - 28)
    band.place(heap, tank.x + 14, tank.bottom - 6 - heap.bounds.height)
    pitch = (chute.bottom - tank.bottom - 6) // len(view.row)
    for place, colour in enumerate(view.row):
        centre = (chute.centre[0], chute.bottom - 8 - pitch // 2 - place * pitch)
        if place >= len(view.row) - view.changes.picks:
            band.disc(centre, pitch + 2, theme.FRESH)
        band.place_at(marble(colour, pitch - 5), centre)


def _heap(colours: tuple[str, ...], width: int) -> Canvas:
    """The hopper's marbles, in up to four layers and in no order. A colour that is not known is grey."""
    piece, per_row = Canvas(width, BEAD + 3 * 20), (width - BEAD // 2) // BEAD
    for at, colour in enumerate(Random(0).sample(colours, min(len(colours), 4 * per_row))):
        layer, place = divmod(at, per_row)
        bead = marble(colour, BEAD) if colour else pieces.ball(BEAD, theme.FAINT_INK, "help")
        piece.place(bead, width - BEAD * (place + 1) - layer % 2 * BEAD // 2, 60 - 20 * layer)
    return piece
