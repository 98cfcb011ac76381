"""A player's marbles: one by one, or counted by colour in a ring too large for that."""

from engines.gizmos.components.marbles import COLOURS, INDEX, NO_MARBLES, Marbles, listed
from engines.gizmos.view import Area
from render.common import Canvas, theme
from render.common.pieces import word
from render.common.theme import ICON
from render.gizmos.palette import GLASS, INSIDE, marble

SPACING, SMALLEST_SOCKET = 8, 20


def ring(area: Area, height: int, room: int, change: Marbles = NO_MARBLES) -> Canvas:
    """A player's ring. What `change` brought is marked, and so are the sockets that it emptied."""
    storage, marbles = area.machine.storage, listed(area.ring)
    empty = max(0, storage - len(marbles))
    pitch = max(ICON + SPACING, min(height - 4, (room - SPACING) // storage))
    # In a large ring the empty sockets shrink, so that the marbles need not.
    spare = room - SPACING - pitch * len(marbles)
    if spare < empty * SMALLEST_SOCKET:
        return _counted(area, height, room, change)
    socket = min(pitch, spare // max(1, empty))
    piece, x = _tray(pitch * len(marbles) + socket * empty + SPACING, height), SPACING // 2
    for place, colour in enumerate(marbles):
        fresh = marbles[place:].count(colour) <= change[INDEX[colour]]
        piece.place_at(_marble(colour, pitch - SPACING, fresh), (x + pitch // 2, height // 2))
        x += pitch
    for place in range(empty):
        rim, stroke = (theme.FRESH, 6) if place < -sum(change) else (theme.LINE, 4)
        piece.disc((x + socket // 2, height // 2), socket * 7 // 10, rim, stroke)
        x += socket
    return piece


def _counted(area: Area, height: int, room: int, change: Marbles) -> Canvas:
    size = max(ICON, min(height - 4, room // 7) - SPACING)
    piece = _tray(min(room, 8 * height), height)
    cells = piece.bounds.inset(2, 0).columns(len(COLOURS))
    for cell, colour, count, by in zip(cells, COLOURS, area.ring, change, strict=True):
        ink = theme.TEXT if count else theme.MUTED
        if by:
            ink = theme.FRESH
        figure = word(str(count), size * 9 // 10 + 1, ink, bool(count))
        piece.place_from(_marble(colour, size, by > 0), (cell.x, height // 2))
        piece.place_from(figure, (cell.x + size + SPACING, height // 2))
    return piece


def _tray(width: int, height: int) -> Canvas:
    piece = Canvas(width, height)
    piece.box(piece.bounds, theme.mix(INSIDE, GLASS, 0.6), height // 2)
    piece.box(piece.bounds.inset(2), INSIDE, height // 2)
    return piece


def _marble(colour: str, size: int, fresh: bool) -> Canvas:
    piece = Canvas(size + 12, size + 12)
    if fresh:
        piece.disc(piece.bounds.centre, size + 12, theme.FRESH)
    piece.place_at(marble(colour, size), piece.bounds.centre)
    return piece
