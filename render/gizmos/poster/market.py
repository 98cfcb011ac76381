"""The middle of the table: the display with its decks, beside the dispenser."""

from engines.core.i18n import pgettext
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.view import GizmosView
from engines.gizmos.words.powers import ROMAN
from render.common import Canvas, Rect, frames, pieces, theme
from render.common.theme import GAP
from render.gizmos import art, palette
from render.gizmos.palette import ICONS
from render.gizmos.poster import cards, dispenser
from render.gizmos.powers import draw_symbol, worth_of

CARD_WIDTH, CARD_HEIGHT, DECK_WIDTH = 222, 184, 92
KEY = "#bcd6e0"
PYRAMID_WIDTH = DECK_WIDTH + 4 * (CARD_WIDTH + GAP)


def market(view: GizmosView) -> Canvas:
    band = Canvas.band(3 * (CARD_HEIGHT + GAP) + 12)
    band.cover(band.bounds, art.bench(), 18)
    for place, level in enumerate(sorted(view.display, reverse=True)):
        row = view.display[level]
        x = 12 + (PYRAMID_WIDTH - DECK_WIDTH - len(row) * (CARD_WIDTH + GAP)) // 2
        y = 12 + place * (CARD_HEIGHT + GAP)
        deck = pieces.deck(
            DECK_WIDTH, CARD_HEIGHT, palette.BACKS[level], ROMAN[level], view.deck_sizes[level], "cog"
        )
        band.place(deck, x, y)
        if view.researching and view.researching[0] == level:
            _researched(band, (x + DECK_WIDTH // 2 - 4, y + 22), view.researching[1])
        for slot, card in enumerate(row):
            rect = Rect(x + DECK_WIDTH + GAP + slot * (CARD_WIDTH + GAP), y, CARD_WIDTH, CARD_HEIGHT)
            _slot(band, rect, view, card)
    _key(band)
    dispenser.draw(band, Rect(band.bounds.right - 346, 10, 338, band.bounds.height - 20), view)
    return band


def _slot(band: Canvas, rect: Rect, view: GizmosView, card: GizmosCard | None) -> None:
    if card is None:
        frames.vacancy(band, rect, theme.BODY)
        return
    fresh = card.id in view.changes.cards
    if fresh:
        band.box(rect.inset(-5), theme.FRESH, 19)
    else:
        band.box(rect.moved(2, 5), theme.darker(art.BENCH, 0.45), 14)
    band.place(cards.whole(card, rect.width, rect.height, worth_of(view, card)), rect.x, rect.y)
    if fresh:
        # Above the card's number, as its words can reach the lower corners.
        band.place_at(pieces.novelty(28), (rect.x + rect.width * 11 // 20, rect.y + 1))


def _researched(band: Canvas, centre: tuple[int, int], count: int) -> None:
    """The tag on a deck that is being researched, with how many of its cards are in hand."""
    x, y = centre
    band.box(Rect(x - 38, y - 18, 76, 34), theme.FRESH, 17)
    band.icon((x - 16, y - 1), ICONS["research"], 28, theme.INK)
    band.text((x + 14, y - 1), str(count), theme.BODY, theme.INK, bold=True, align="centre")


def _key(band: Canvas) -> None:
    """What the symbols mean, in the corner that the pyramid leaves free."""
    band.place_at(draw_symbol(26), (26, 26))
    band.text((48, 26), pgettext("in the key to the symbols", "draw from hopper"), theme.SMALL, KEY)
    entries = [
        (
            ICONS["pick"],
            theme.mix(palette.PICK, theme.TEXT, 0.45),
            pgettext("in the key to the symbols", "pick from row"),
        ),
        (ICONS["build"], KEY, pgettext("in the key to the symbols", "build")),
        (ICONS["file"], KEY, pgettext("in the key to the symbols", "file, archive")),
        ("flag", KEY, pgettext("in the key to the symbols", "first player")),
        ("creation", theme.FRESH, pgettext("in the key to the symbols", "latest changes")),
    ]
    for row, (icon, colour, text) in enumerate(entries, 1):
        band.icon((26, 26 + 26 * row), icon, 26, colour)
        band.text((48, 26 + 26 * row), text, theme.SMALL, KEY)
