"""A saved deck with its cost curve, and a card by itself."""

from collections import Counter

from engines.core.i18n import _, ngettext, pgettext
from engines.core.words.phrases import amount, commas
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.decks import MetaZooDeck
from engines.metazoo.components.parts import MetaZooParts
from engines.metazoo.words.cards import deck_title, kind
from engines.metazoo.words.names import card_name
from render.common import Canvas, Rect, Sheet, fonts, lettering, theme
from render.common.pieces import sign, word
from render.common.sheets import write
from render.common.stacking import GAP, ROOM, WIDTH, band, left_by, stacked
from render.common.theme import ICON, READABLE
from render.metazoo import art, symbols
from render.metazoo.cards import text_of
from render.metazoo.sheets import cards
from render.metazoo.sheets.cards import SLIP

DEAREST = 9  # the curve's last column holds all that cost this or more
CURVE, TITLE = 250, 64  # heights
LISTED = 2 * ((ROOM + GAP) // (SLIP + GAP))  # different cards on one sheet


def deck_sheets(parts: MetaZooParts, deck: MetaZooDeck) -> list[Sheet]:
    """A deck's leaders and cost curve, and then its list. A card that is no longer known is left out."""
    known = [parts.cards[card] for card in deck.main if card in parts.cards]
    known.sort(key=lambda card: (card.cost, card.name))
    title = band(TITLE)
    size = ngettext("{count} card", "{count} cards", deck.size)
    right = WIDTH - write(title, (WIDTH - 4, 32), size, 44, theme.MUTED, align="right")
    write(
        title,
        (4, 32),
        fonts.drawable(deck_title(deck), pgettext("in place of a name", "Deck")),
        52,
        theme.GOLD,
        room=right - 30,
    )
    leaders = [parts.cards[card] for card in (deck.caster, *deck.starters) if card and card in parts.cards]
    curve = _curve(deck, known)
    worded = cards.listing(parts, [cards.printed(card) for card in leaders], left_by([title, curve]))
    sheets = [stacked(_("The Caster, the Starter Terras and the cards by cost"), [title, *worded, curve])]
    if known:
        sheets.append(_list(deck, known[:LISTED], 0))
    if len(known) > 2 * LISTED:
        listed = 2 * LISTED - 1
        sheets.append(_list(deck, known[LISTED:listed], sum(deck.main[card.id] for card in known[listed:])))
    elif len(known) > LISTED:
        sheets.append(_list(deck, known[LISTED:], 0))
    return sheets


def _curve(deck: MetaZooDeck, known: list[MetaZooCard]) -> Canvas:
    piece, columns = band(CURVE), [Counter[str]() for _cost in range(DEAREST + 1)]
    piece.box(piece.bounds, theme.PANEL, 16)
    for card in known:
        columns[min(card.cost, DEAREST)][card.aura] += deck.main[card.id]
    tallest, foot = max(1, *(column.total() for column in columns)), CURVE - 56
    write(piece, (16, 32), pgettext("a chart's axis", "Cards"), colour=theme.MUTED, bold=False)
    write(piece, (16, foot + 28), pgettext("a chart's axis", "Cost"), colour=theme.MUTED, bold=False)
    by_aura = sum(columns, Counter[str]())
    for at, (aura, copies) in enumerate(by_aura.most_common(2)):
        total = Canvas.row([symbols.aura(aura, ICON), word(str(copies), READABLE)], 6)
        piece.place_from(total, (16, 88 + 54 * at))
    for cost, cell in enumerate(Rect(170, 0, WIDTH - 186, foot).columns(DEAREST + 1, 12)):
        x, y = cell.centre[0], foot
        for aura, copies in sorted(columns[cost].items()):
            height = max(4, (foot - 60) * copies // tallest)
            y -= height
            piece.box(Rect(cell.x, y, cell.width, height - 2), symbols.AURAS[aura][1], 6)
            if height >= ICON + 4:
                piece.icon((x, y + height // 2), symbols.AURAS[aura][0], ICON, theme.INK)
        if columns[cost]:
            write(piece, (x, y - 24), str(columns[cost].total()), align="centre")
        write(
            piece,
            (x, foot + 28),
            f"{cost}+" if cost == DEAREST else str(cost),
            colour=theme.MUTED,
            align="centre",
        )
    return piece


def _list(deck: MetaZooDeck, known: list[MetaZooCard], hidden: int) -> Sheet:
    """The cards in two columns, which end in a count of those that there is no room for."""
    rows = (len(known) + min(1, hidden) + 1) // 2
    piece = band(rows * (SLIP + GAP) - GAP)
    halves = piece.bounds._replace(height=SLIP).columns(2, GAP)
    cells = [half.moved(0, row * (SLIP + GAP)) for half in halves for row in range(rows)]
    for card, cell in zip(known, cells, strict=False):
        y = cell.centre[1]
        piece.box(cell, theme.mix(theme.TABLE, symbols.colour(card), 0.3), 12)
        x = cell.x + 16 + piece.place_from(cards.price(cards.printed(card)), (cell.x + 10, y))
        right = cell.right - 16
        right -= write(
            piece, (cell.right - 10, y), f"×{deck.main[card.id]}", colour=theme.GOLD, align="right"
        )
        write(piece, (x, y), symbols.name(card), bold=False, room=right - x)
    if hidden:
        write(piece, cells[-1].centre, f"+{hidden}", align="centre")
    return stacked(commas(amount(deck.main[card.id], card_name(card)) for card in known), [piece])


def card_sheet(parts: MetaZooParts, card: MetaZooCard) -> Sheet:
    """One card. Its picture takes whatever height the wording leaves."""
    paint, shown, text = symbols.colour(card), cards.printed(card), text_of(parts, card)
    head, room = 104, WIDTH - 48
    size = 52 if len(lettering.wrap(text, room, 52)) <= 5 else READABLE
    leading = size * 6 // 5
    lines = cards.text_lines(text, room, 9, size)
    words = 88 + leading * len(lines)
    window = Rect(0, head, WIDTH, min(340, ROOM - head - words))
    piece = band(window.bottom + words)
    piece.box(piece.bounds, theme.mix(theme.PAPER, paint, 0.12), 22)
    piece.head(Rect(0, 0, WIDTH, 2 * head), theme.mix(theme.TABLE, paint, 0.42), 22)
    piece.tile(window, art.portrait(card, window.width, window.height))
    x, right = 36 + piece.place_from(cards.price(shown, 72), (20, head // 2)), WIDTH - 14
    if card.is_unit:
        right -= piece.place_from(cards.influence(shown, 70), (right, head // 2), "right") + 14
    write(piece, (x, head // 2), symbols.name(card), 66, room=right - x)
    types = [sign(symbols.TYPES[card.type], ICON, theme.FAINT_INK), word(kind(card), 44, theme.FAINT_INK)]
    if card.symbol:
        types.append(sign(symbols.SYMBOL, ICON, theme.INK))
    piece.place_from(Canvas.row(types, 10), (22, window.bottom + 42))
    for at, line in enumerate(lines):
        y = window.bottom + 76 + leading * at + leading // 2
        piece.text((24, y), line, size, theme.INK, room=room, least=size)
    return stacked(card_name(card), [piece])
