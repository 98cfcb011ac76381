"""A player's marbles: one by one, or counted by colour in a ring too large for that."""

from engines.gizmos.components.marbles import COLOURS, NO_MARBLES, listed
from engines.gizmos.view import GizmosView
from render.common import Canvas, Rect, lettering, theme
from render.gizmos import palette
from render.gizmos.palette import marble


def draw(band: Canvas, rect: Rect, view: GizmosView, seat: int) -> None:
    """Draw a seat's ring, with the marbles of the latest turn marked."""
    area, size, y = view.areas[seat], rect.height - 10, rect.centre[1]
    gained = view.changes.marbles if view.changes.seat == seat else NO_MARBLES
    held = f"{sum(area.ring)}/{area.machine.storage}"
    room = rect.width - lettering.width("00/00", size * 4 // 5, True) - 24
    pitch = min(size + 6, room // area.machine.storage)
    singly = pitch >= size * 3 // 4
    tray = Rect(rect.x, rect.y, pitch * area.machine.storage + 6 if singly else room, rect.height)
    band.box(tray, theme.INK, rect.height // 2)
    band.box(tray, palette.GLASS, rect.height // 2, stroke=2)
    band.text((tray.right + 12, y), held, size * 4 // 5, bold=True)
    if not singly:
        for cell, colour, count, new in zip(tray.columns(4), COLOURS, area.ring, gained, strict=True):
            _socket(band, (cell.x + size // 2 + 6, y), size, colour, bool(new))
            band.text((cell.x + size + 14, y), str(count), size * 4 // 5, bold=True)
        return
    marbles = listed(area.ring)
    for place in range(area.machine.storage):
        centre = (rect.x + 3 + pitch // 2 + place * pitch, y)
        if place < len(marbles):
            colour = marbles[place]
            fresh = marbles[place:].count(colour) <= gained[COLOURS.index(colour)]
            _socket(band, centre, pitch - 6, colour, fresh)
        else:
            band.disc(centre, pitch - 12, theme.LINE, stroke=2)


def _socket(band: Canvas, centre: tuple[int, int], size: int, colour: str, fresh: bool) -> None:
    if fresh:
        band.disc(centre, size + 6, theme.FRESH)
    band.place_at(marble(colour, size), centre)
