"""The royal orders."""

from engines.cooper.rules import scoring
from engines.cooper.state import CooperTable
from engines.cooper.words import metrics
from engines.core.i18n import _, from_data
from engines.core.words.phrases import labelled
from render.common import Canvas, Rect, Sheet, pieces, sheets, theme
from render.common.rows import counted
from render.cooper import symbols
from render.cooper.poster.boards import CROWN
from render.cooper.sheets import tokens

HEIGHT = 112


def newly_held(table: CooperTable, before: CooperTable) -> list[str]:
    return [name for name, holder in table.orders.items() if before.orders.get(name) != holder]


def sheet(table: CooperTable, seat: int | None = None, before: CooperTable | None = None) -> Sheet:
    """The orders, each with its holder's progress or else the seat's. With `before`, only new ones."""
    parts, names = table.parts, newly_held(table, before) if before else list(table.orders)
    made = Sheet(_("The royal orders"), 2 * sheets.EDGE + max(1, len(names)) * (HEIGHT + 6) - 6)
    if not names:
        sheets.write(made, made.area.centre, _("No royal orders"), colour=theme.MUTED, align="centre")
    for name in names:
        order, holder, cell = parts.orders[name], table.orders[name], made.take(HEIGHT, 6)
        y = cell.centre[1]
        made.box(cell, CROWN, 14)
        if before:
            sheets.mark_changed(made, cell)
        else:
            made.box(cell, theme.mix(CROWN, theme.GOLD, 0.6), 14, stroke=2)
        mark = pieces.sign("crown", 64, theme.GOLD) if holder is None else pieces.seat_badge(64, holder)
        made.place_at(mark, (cell.x + 52, y))
        what = metrics.plural(parts, order.metric)
        whose = seat if holder is None else holder
        reached = 0
        if whose is not None:
            reached = scoring.metric(parts, table.players[whose], order.metric)
            what = labelled(what, reached)
        sheets.write(made, (cell.x + 100, y - 24), from_data(order.name), 44, room=590)
        sheets.write(made, (cell.x + 100, y + 22), what, colour=symbols.PARCHMENT, bold=False, room=590)
        steps = list(zip(order.thresholds, order.points, strict=True))
        best = max((least for least, _points in steps if reached >= least), default=None)
        for at, (least, points) in enumerate(reversed(steps)):
            place = Rect(cell.right - 168 - 156 * at, cell.y + 14, 154, HEIGHT - 28)
            if least == best:
                made.box(place, theme.lighter(CROWN, 0.3), 14)
            made.place_at(tokens.within([counted(f"{least}:", _star(points), 44)], place.width), place.centre)
    return made


def _star(points: int) -> Canvas:
    if points < 10:
        return pieces.points(76, str(points))
    return pieces.word(str(points), 44, theme.GOLD)
