"""One part of the table, as large as sheets allow."""

from functools import partial
from math import ceil

from engines.core.i18n import _, pgettext
from engines.gizmos.components.cards import COLUMNS
from engines.gizmos.view import GizmosView
from engines.gizmos.words.powers import ROMAN
from render.common import Canvas, Rect, Scene, Sheet, pieces, sheets, theme
from render.gizmos.powers import draw_symbol
from render.gizmos.sheets import dispenser, market, mats, spread
from render.gizmos.sheets.bands import GizmosBand, joined, pages, sheets_of
from render.gizmos.sheets.ring import ring

DECK = 96
MOST_GIZMOS, MOST_ARCHIVED = 32, 12  # with the mat and the captions, three sheets


def everyone(view: GizmosView, scene: Scene) -> list[Sheet]:
    """Every player's mat. Where sheets are short, the gizmos' numbers give way, and then lines of racks."""
    for numbered, lines in (COLUMNS, 7), ((), 7), ((), 4), ((), 3):
        bands = [mats.full(view, scene, seat, lines, numbered) for seat in range(len(view.areas))]
        if len(pages(bands)) <= sheets.MOST:
            break
    return sheets_of(bands)


def player(view: GizmosView, scene: Scene, seat: int) -> list[Sheet]:
    """One player's mat, gizmos and archive."""
    area, name = view.areas[seat], scene.names[seat]
    subject = pgettext("what a picture shows", "{name}'s gizmos", name=name)
    bands = [mats.full(view, scene, seat, 0)]
    bands += spread.rows(subject, view, area.by_column(), MOST_GIZMOS, owner=seat)
    if area.archive:
        subject = pgettext("what a picture shows", "{name}'s archive", name=name)
        first, *rest = spread.rows(subject, view, area.archive, MOST_ARCHIVED, owner=seat)
        bands += [joined(subject, [_caption(_("In the archive")), first], 0), *rest]
    return sheets_of(bands)


def _caption(text: str) -> GizmosBand:
    def draw(sheet: Sheet, rect: Rect) -> None:
        sheets.write(sheet, rect.centre, text, 44, align="centre")

    return GizmosBand("", 60, draw)


def display(view: GizmosView) -> list[Sheet]:
    def draw(level: int, sheet: Sheet, rect: Rect) -> None:
        row, rect = view.display[level], rect.inset(spread.MARGIN)
        per_row, height = spread.shape(len(row))
        market.deck(sheet, rect._replace(width=DECK), view, level)
        first = Rect(rect.x + DECK + spread.GAP, rect.y, rect.width - DECK - spread.GAP, height)
        for card, slot in zip(row, first.tiles(len(row), per_row, spread.GAP), strict=True):
            market.place(sheet, slot, view, card)

    bands = []
    for level in sorted(view.display, reverse=True):
        per_row, height = spread.shape(len(view.display[level]))
        lines = ceil(len(view.display[level]) / per_row)
        height = lines * (height + spread.GAP) - spread.GAP + 2 * spread.MARGIN
        subject = pgettext("what a picture shows", "the level {level} cards", level=ROMAN[level])
        bands.append(GizmosBand(subject, height, partial(draw, level)))
    return sheets_of(bands)


def marbles(view: GizmosView, scene: Scene) -> list[Sheet]:
    """The row, the hopper and every ring."""

    def glass(sheet: Sheet, rect: Rect) -> None:
        dispenser.glass(sheet, rect)
        dispenser.row(sheet, Rect(rect.x + 24, rect.y + 20, rect.width - 48, 180), view)
        hopper = pgettext("where the marbles come from", "Hopper")
        title = Canvas.row([draw_symbol(64), pieces.word(hopper, 56, theme.MUTED, False)], 12)
        sheet.place_at(Canvas.row([title, *dispenser.hopper(view, 84)], 28), (rect.centre[0], rect.y + 268))

    def held(seat: int, sheet: Sheet, rect: Rect) -> None:
        sheets.mat(sheet, rect, seat, seat in scene.waiting)
        y = rect.centre[1]
        sheet.place_from(pieces.seat_badge(sheets.BADGE, seat), (rect.x + 18, y))
        sheets.write(sheet, (rect.x + 86, y), scene.names[seat], 46, theme.SEATS[seat], room=290)
        sheet.place_from(ring(view.areas[seat], 76, 770), (rect.x + 390, y))

    bands = [GizmosBand(pgettext("what a picture shows", "the row of marbles and the hopper"), 340, glass)]
    for seat in range(len(view.areas)):
        bands.append(
            GizmosBand(pgettext("what a picture shows", "each player's ring"), 94, partial(held, seat))
        )
    return sheets_of(bands)
