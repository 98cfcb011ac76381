"""One part of the table, as large as sheets allow."""

from functools import partial

from engines.gizmos.view import GizmosView
from engines.gizmos.words.cards import ROMAN
from render.common import Canvas, Rect, Scene, Sheet, pieces, sheets, theme
from render.gizmos.poster.mats import COLUMNS
from render.gizmos.powers import draw_symbol
from render.gizmos.sheets import dispenser, market, mats, spread
from render.gizmos.sheets.bands import GizmosBand, gathered, joined, sheets_of
from render.gizmos.sheets.ring import ring

DECK = 96
MOST_GIZMOS, MOST_ARCHIVED = 32, 12  # with the mat and the captions, three sheets


def everyone(view: GizmosView, scene: Scene) -> list[Sheet]:
    """Where sheets are short, the gizmos' numbers give way first, and then lines of racks."""
    for numbered, lines in (COLUMNS, 7), ((), 7), ((), 4), ((), 3):
        bands = [mats.full(view, scene, seat, lines, numbered) for seat in range(len(view.areas))]
        if len(gathered(bands)) <= sheets.MOST:
            break
    return sheets_of(bands)


def player(view: GizmosView, scene: Scene, seat: int) -> list[Sheet]:
    area = view.areas[seat]
    gizmos = sorted(area.machine.cards, key=lambda card: COLUMNS.index(card.type))
    bands = [mats.full(view, scene, seat, 0)]
    bands += spread.rows(f"{scene.names[seat]}'s gizmos", view, gizmos, MOST_GIZMOS, owner=seat)
    if area.archive:
        first, *rest = spread.rows(
            f"{scene.names[seat]}'s archive", view, area.archive, MOST_ARCHIVED, owner=seat
        )
        bands += [joined(first.subject, [_caption("In the archive"), first], 0), *rest]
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
        lines = -(-len(view.display[level]) // per_row)
        height = lines * (height + spread.GAP) - spread.GAP + 2 * spread.MARGIN
        bands.append(GizmosBand(f"the level {ROMAN[level]} cards", height, partial(draw, level)))
    return sheets_of(bands)


def marbles(view: GizmosView, scene: Scene) -> list[Sheet]:
    def glass(sheet: Sheet, rect: Rect) -> None:
        dispenser.glass(sheet, rect)
        dispenser.row(sheet, Rect(rect.x + 24, rect.y + 20, rect.width - 48, 180), view)
        title = Canvas.row([draw_symbol(64), pieces.word("Hopper", 56, theme.MUTED, False)], 12)
        sheet.place_at(Canvas.row([title, *dispenser.hopper(view, 84)], 28), (rect.centre[0], rect.y + 268))

    def held(seat: int, sheet: Sheet, rect: Rect) -> None:
        sheets.mat(sheet, rect, seat, seat in scene.waiting)
        y = rect.centre[1]
        sheet.place_from(pieces.seat_badge(sheets.BADGE, seat), (rect.x + 18, y))
        sheets.write(sheet, (rect.x + 86, y), scene.names[seat], 46, theme.SEATS[seat], room=290)
        sheet.place_from(ring(view.areas[seat], 76, 770), (rect.x + 390, y))

    rings = (GizmosBand("each player's ring", 94, partial(held, seat)) for seat in range(len(view.areas)))
    return sheets_of([GizmosBand("the row of marbles and the hopper", 340, glass), *rings])
