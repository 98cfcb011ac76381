"""The row of marbles and the hopper that feeds it, behind glass."""

from engines.core.i18n import pgettext
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.view import GizmosView
from render.common import Canvas, Rect, Sheet, lettering, theme
from render.common.pieces import word
from render.common.theme import ICON, READABLE
from render.gizmos.palette import GLASS, INSIDE, marble
from render.gizmos.powers import draw_symbol
from render.gizmos.sheets.bands import GizmosBand


def corner(sheet: Sheet, tube: Rect, tank: Rect, view: GizmosView, fresh: int) -> None:
    """Draw the row above the hopper, in the corner that the display leaves free."""
    glass(sheet, tube, tank._replace(y=tube.y, height=tank.bottom - tube.y))
    row(sheet, tube.inset(14, 10), view, fresh)
    sheet.fill(Rect(tank.x + 4, tube.bottom - 4, tank.width - 8, 4), theme.mix(INSIDE, GLASS, 0.3))
    counts = hopper(view, ICON)
    grid = Canvas.column([Canvas.row(counts[at : at + 2], 0) for at in range(0, len(counts), 2)], 0)
    captioned = Canvas.row([draw_symbol(ICON), grid], 8)
    sheet.place_at(captioned if captioned.bounds.width < tank.width else grid, tank.moved(3, -9).centre)


def band(view: GizmosView, fresh: int = 0) -> GizmosBand:
    """The row and the hopper, side by side."""

    def draw(sheet: Sheet, rect: Rect) -> None:
        glass(sheet, rect)
        counts = Canvas.row([draw_symbol(52), *hopper(view, ICON)], 12)
        width = sheet.place_from(counts, (rect.right - 20, rect.centre[1]), "right")
        row(sheet, rect._replace(width=rect.width - width - 50).inset(14, 6), view, fresh)

    return GizmosBand(pgettext("what a picture shows", "the row of marbles"), 96, draw)


def glass(sheet: Sheet, *parts: Rect) -> None:
    """Draw one glass vessel in the shape of these boxes together."""
    for inset, colour in (0, GLASS), (4, INSIDE):
        for part in parts:
            sheet.box(part.inset(inset), colour, 36 - inset)


def row(sheet: Sheet, rect: Rect, view: GizmosView, fresh: int = 0) -> None:
    """Draw the row, and mark its last so many marbles as `fresh`."""
    for place, cell in enumerate(rect.columns(len(view.row))):
        size = min(cell.width, cell.height) - 8
        if place >= len(view.row) - fresh:
            sheet.disc(cell.centre, size + 12, theme.FRESH)
            size -= 4
        sheet.place_at(marble(view.row[place], size), cell.centre)


def hopper(view: GizmosView, size: int) -> list[Canvas]:
    """How many marbles the hopper holds of each colour, or in all at a table that hides the colours."""
    figure = max(READABLE, size * 4 // 5)
    if view.hopper is None:
        return [word(str(view.hopper_size), figure + 12, theme.MUTED)]
    found, digits = [], max(2, len(str(max(view.hopper))))
    for colour, count in zip(COLOURS, view.hopper, strict=True):
        piece = Canvas(size + 8 + lettering.width("0" * digits, figure), size + 6)
        y = piece.bounds.centre[1]
        piece.place_from(marble(colour, size), (0, y))
        piece.text((size + 5, y), str(count), figure, theme.MUTED)
        found.append(piece)
    return found
