"""A saved deck with its cost curve, and a card by itself."""

from collections import Counter

from engines.metazoo.cards import Card
from engines.metazoo.components import MetaZooParts
from engines.metazoo.decks import Deck
from render.kit import Canvas, Rect, fonts, theme
from render.kit.pieces import sign, word
from render.kit.theme import BAND
from render.metazoo import cards, symbols
from render.metazoo.cards import Held

DEAREST = 9  # the curve's last column holds all that cost this or more


def deck_picture(parts: MetaZooParts, deck: Deck) -> Canvas:
    """Without any card that is no longer known."""
    known = sorted(
        (parts.cards[card] for card in deck.main if card in parts.cards),
        key=lambda card: (card.cost, card.name),
    )
    title = Canvas.band(64)
    right = BAND - title.text((BAND - 4, 32), f"{deck.size} cards", theme.LARGE, theme.MUTED, align="right")
    title.text((4, 32), fonts.drawable(deck.name, "Deck"), 52, theme.GOLD, bold=True, room=right - 30)
    leaders = [Held(card) for card in (deck.caster, *deck.starters) if card and card in parts.cards]
    return Canvas.stack(
        [
            title,
            cards.spread(parts, "Caster and Starter Terras", leaders),
            _curve(deck, known),
            _list(deck, known),
        ]
    )


def _curve(deck: Deck, known: list[Card]) -> Canvas:
    band, columns = Canvas.band(330), [Counter[str]() for _ in range(DEAREST + 1)]
    band.box(band.bounds, theme.PANEL, 16)
    band.text((16, 26), "Cards by cost", 28, theme.MUTED)
    for card in known:
        columns[min(card.cost, DEAREST)][card.aura] += deck.main[card.id]
    tallest = max(1, *(column.total() for column in columns))
    for cost, (column, cell) in enumerate(
        zip(columns, Rect(16, 0, BAND - 32, 270).columns(DEAREST + 1, 14), strict=True)
    ):
        y = cell.bottom
        for aura, copies in sorted(column.items()):
            height = max(4, 180 * copies // tallest)
            band.box(Rect(cell.x, y := y - height, cell.width, height - 2), symbols.AURAS[aura][1], 6)
            if height > 28:
                band.icon((cell.centre[0], y + height // 2), symbols.AURAS[aura][0], 24, theme.INK)
        if column:
            band.text((cell.centre[0], y - 22), str(column.total()), 40, bold=True, align="centre")
        band.text((cell.centre[0], 300), f"{cost}{'+' * (cost == DEAREST)}", 40, theme.MUTED, align="centre")
    return band


def _list(deck: Deck, known: list[Card]) -> Canvas:
    rows = max(1, -(-len(known) // 2))
    band = Canvas.band(rows * 56 - 4)
    for at, card in enumerate(known):
        cell = band.bounds._replace(height=52).columns(2, 10)[at // rows].moved(0, at % rows * 56)
        y = cell.centre[1]
        band.box(cell, theme.mix(symbols.colour(card), theme.TABLE, 0.7), 10)
        band.place_from(
            Canvas.row([word(str(card.cost), 34), symbols.aura(card.aura, 34)], 2), (cell.x + 82, y), "right"
        )
        band.place_from(sign(symbols.TYPES[card.type], 28, theme.MUTED), (cell.x + 90, y))
        band.text((cell.x + 126, y), symbols.name(card), 34, room=cell.width - 200)
        band.text((cell.right - 12, y), f"×{deck.main[card.id]}", 34, theme.GOLD, bold=True, align="right")
    return band


def card_picture(parts: MetaZooParts, card: Card) -> Canvas:
    height = cards.words_height(parts, card, BAND, 60) + 380
    return Canvas.stack([cards.face(parts, card.id, card.cost, BAND, height, 60)])
