"""Cards laid out for a closer look."""

from engines.gizmos.cards import Card
from engines.gizmos.view import View
from engines.gizmos.words.cards import price_text
from render.gizmos import cards
from render.gizmos.powers import worth_of
from render.kit import Canvas, Rect, theme


def spread(view: View, shown: list[Card], priced: bool, owner: int | None = None) -> Canvas:
    """Cards side by side and large; if priced, with what each would cost the view's seat."""
    per_row, height = (3, 280) if len(shown) <= 9 else (4, 220)
    tag = 56 if priced else 0
    cells = Rect(4, 4, theme.BAND - 8, height + tag).tiles(len(shown), per_row, 16)
    if 0 < len(cells) < per_row:
        cells = [cell.moved((per_row - len(cells)) * (cell.width + 16) // 2, 0) for cell in cells]
    band = Canvas.band(cells[-1].bottom + 4 if cells else 1)
    affordable = view.affordable() if priced else []
    for card, cell in zip(shown, cells, strict=True):
        if priced:
            can = card in affordable
            ink = theme.INK if can else theme.MUTED
            band.box(cell.inset(-4), theme.GOOD if can else theme.PANEL, 18)
            y = cell.bottom - tag // 2 + 2
            price = price_text(view.price(card)).replace(" of any colours", " any")
            words = f"Build for {price}" if can else f"Can't afford {price}"
            band.text((cell.centre[0], y), words, 38, ink, bold=True, align="centre", room=cell.width - 12)
        band.place(cards.whole(card, cell.width, height, worth_of(view, card, owner)), cell.x, cell.y)
    return band
