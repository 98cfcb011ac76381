"""What a player's own panel adds: their tiles, islets, prices and crates, and the cards that they drew."""

from collections.abc import Sequence

from engines.cooper import land, prices
from engines.cooper.components import CooperParts
from engines.cooper.state import Draft, Player, Table
from engines.cooper.words.things import card_text, name_of
from engines.core.phrases import capital
from render.cooper import art, symbols
from render.kit import Canvas, Rect, pieces, theme
from render.kit.pieces import sign, word
from render.kit.rows import fitted, tag, wrapped
from render.kit.theme import BAND


def _shelf(title: str, things: Sequence[Canvas]) -> Canvas:
    rows = wrapped(BAND, [word(title, 26, theme.MUTED, False), *things], 8)
    band, y = Canvas.band(sum(row.bounds.height + 6 for row in rows) - 6), 0
    for row in rows:
        band.place(row, 0, y)
        y += row.bounds.height + 6
    return band


def hand(parts: CooperParts, player: Player, large: bool) -> Canvas:
    """Both sides of each kind."""
    width, tiles = 54 if large else 38, []
    for kind in dict.fromkeys(player.hand):
        front, back = (symbols.face(side, width) for side in parts.faces[kind])
        label = word(f"{player.hand.count(kind)}×{kind}", width * 2 // 3)
        tiles.append(
            tag(
                Canvas.row([label, front, word("or", 22, theme.MUTED, False), back], 4),
                theme.PANEL,
                width * 4 // 3,
            )
        )
    return _shelf("Tiles" if tiles else "No tile in hand", tiles)


def islets(parts: CooperParts, player: Player, large: bool) -> Canvas:
    size, chips = 36 if large else 22, []
    for islet in map(parts.islets.__getitem__, land.unused_islets(parts, player)):
        icon, colour = symbols.LANDSCAPES[islet.landscape]
        marks = [
            sign(icon, size + 6),
            *[word(islet.name, size)] * large,
            *symbols.glyphs(islet.effects, size),
        ]
        chips.append(
            tag(fitted(marks, BAND - 60, size // 3), theme.mix(colour, theme.TABLE, 0.35), size * 7 // 4)
        )
    return _shelf("Islets", chips)


def costs(table: Table, seat: int, large: bool) -> Canvas:
    """The next price of each thing, less the player's own discounts, and the food that is due."""
    parts, player, size, chips = table.parts, table.players[seat], 38 if large else 24, []
    boats = prices.subjects(parts, player, "build_boat")[:1]
    drafts = [Draft("build_boat", subject=boat) for boat in boats]
    drafts += [
        Draft("erect_building", subject=name) for name in prices.subjects(parts, player, "erect_building")
    ]
    drafts += [Draft("ruin_work", subject="statue")] * (player.statues < len(parts.statues))
    for draft in drafts:
        bill, points = (
            prices.bill(table, player, draft),
            prices.helm_for(parts, player, draft.deed, draft.subject),
        )
        name = "Boat" if draft.deed == "build_boat" else capital(name_of(parts, draft.subject))
        marks = [
            word(name, size, bold=False),
            *symbols.cost(bill.cost, size),
            *[word(f"−{bill.discount}", size)] * bool(bill.discount),
        ]
        chips.append(
            Canvas.row(
                marks
                + [sign("arrow-right-thick", size * 3 // 4, theme.GOLD), symbols.helm(points, size)]
                * bool(points),
                size // 3,
            )
        )
    food = symbols.cost({"food": prices.food_due(parts, player)}, size)
    chips.append(Canvas.row([word("Feeding", size, bold=False), *food], size // 3))
    return _shelf("Prices", [tag(chip, theme.PANEL, size * 7 // 4) for chip in chips])


def crates(parts: CooperParts, player: Player) -> Canvas:
    chips = [
        tag(word("covered", 22, theme.MUTED, False), theme.WELL, 40)
        if crate.id in player.used
        else tag(fitted(symbols.glyphs(crate.effects, 24), 400), "#5a4630", 40)
        for crate in parts.crates.values()
    ]
    return _shelf("Crates", chips)


def cards(parts: CooperParts, names: Sequence[str]) -> Canvas:
    band = Canvas.band(-(-len(names) // 2) * 260 - 10)
    for name, cell in zip(names, Rect(0, 0, BAND, 250).tiles(len(names), 2, 10), strict=True):
        card = parts.cards[name]
        piece = pieces.card(cell.width, cell.height, symbols.PARCHMENT, art.TIMBER, 68)
        faint = theme.mix(symbols.PARCHMENT, art.TIMBER, 0.14)
        piece.icon((cell.width - 90, 160), symbols.BUILT[card.deck], 160, faint)
        piece.icon((38, 34), symbols.BUILT[card.deck], 46, symbols.SAND)
        piece.text((72, 34), card.name, 44, bold=True, room=cell.width - 84)
        piece.paragraph(Rect(16, 74, cell.width - 32, 170), card_text(parts, card), 37, theme.INK)
        band.place(piece, cell.x, cell.y)
    return band
