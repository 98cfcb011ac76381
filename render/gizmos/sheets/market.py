"""The display, each level beside its deck, and the dispenser."""

from collections.abc import Collection

from engines.core.i18n import pgettext
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.view import GizmosView
from engines.gizmos.words.powers import ROMAN
from render.common import Canvas, Rect, Sheet, sheets, theme
from render.common.cache import cached_piece
from render.common.theme import READABLE
from render.gizmos import palette
from render.gizmos.sheets import cards, dispenser
from render.gizmos.sheets.bands import GizmosBand, joined
from render.gizmos.sheets.news import NOTHING_NEW, MarketNews

DECK, ACROSS, DOWN = 68, 16, 14


def band(
    view: GizmosView,
    card_height: int,
    affordable: Collection[GizmosCard] = (),
    news: MarketNews = NOTHING_NEW,
) -> GizmosBand:
    """The display and the dispenser, with rims on the affordable cards and marks on the news."""
    # A host's data may fill the corner with cards.
    corner_is_free = len(view.display[3]) <= 2 and len(view.display[2]) <= 3

    def draw(sheet: Sheet, rect: Rect) -> None:
        beside_decks = Rect(rect.x + DECK + ACROSS, rect.y, rect.width - DECK - ACROSS, card_height)
        slots = {
            level: beside_decks.moved(0, line * (card_height + DOWN)).columns(4, ACROSS)
            for line, level in enumerate((3, 2, 1))
        }
        for level, row in slots.items():
            deck(sheet, row[0]._replace(x=rect.x, width=DECK), view, level)
            for card, slot in zip(view.display[level], row, strict=False):
                place(sheet, slot, view, card, card in affordable)
                if card and card.id in news.cards:
                    sheets.mark_changed(sheet, slot.inset(-cards.RIM), 14 + cards.RIM)
        if corner_is_free:
            tube = slots[3][2]._replace(width=slots[3][3].right - slots[3][2].x)
            dispenser.corner(sheet, tube, slots[2][3], view, news.marbles)

    subject = pgettext("what a picture shows", "the cards on display and the row of marbles")
    display = GizmosBand(subject, 3 * card_height + 2 * DOWN, draw)
    return display if corner_is_free else joined(subject, [display, dispenser.band(view, news.marbles)])


def place(
    sheet: Sheet, slot: Rect, view: GizmosView, card: GizmosCard | None, affordable: bool = False
) -> None:
    """Draw a slot of the display: its card, or that it is empty."""
    if card:
        cards.lay(sheet, slot, view, card, affordable)
    else:
        sheet.box(slot, theme.LINE, 14, stroke=4)
        empty = pgettext("a place with no piece on it", "empty")
        sheet.text(slot.centre, empty, READABLE, theme.MUTED, align="centre")


def deck(sheet: Sheet, rect: Rect, view: GizmosView, level: int) -> None:
    researched = bool(view.researching and view.researching[0] == level)
    sheet.place(_deck(rect.width, rect.height, level, view.deck_sizes[level], researched), rect.x, rect.y)


@cached_piece
def _deck(width: int, height: int, level: int, size: int, researched: bool) -> Canvas:
    """A deck's back. While it is being researched, a magnifying glass takes the place of its size."""
    piece, colour = Canvas(width, height), palette.BACKS[level] if size else theme.PANEL
    top, ink = piece.bounds._replace(height=height - 8), theme.ink_on(colour)
    piece.box(piece.bounds, theme.darker(colour, 0.35), 12)
    piece.box(top, colour, 12)
    (x, y), figure = top.centre, width * 7 // 10
    piece.text((x, y - figure // 2), ROMAN[level], figure, ink, bold=True, align="centre")
    below = (x, y + figure * 3 // 5)
    if researched:
        piece.disc(below, 54, theme.FRESH)
        piece.icon(below, palette.ICONS["research"], theme.ICON, theme.INK)
    else:
        piece.text(below, str(size), max(READABLE, figure * 3 // 4), ink, align="centre")
    return piece
