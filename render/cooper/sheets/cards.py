"""What a player picks among: building cards, boats and islets."""

from collections.abc import Sequence

from engines.cooper.components.effects import Effect
from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import land, prices, upkeep
from engines.cooper.state import CooperPlayer
from engines.cooper.words.effects import card_text
from engines.cooper.words.names import name_of
from engines.cooper.words.symbols import plain
from engines.core.i18n import _
from render.common import Canvas, Rect, Sheet, pieces, sheets, theme
from render.common.theme import READABLE
from render.cooper import art, symbols
from render.cooper.sheets import tokens

GAP = 8


def _grid(subject: str, count: int, most_in_a_row: int, height: int) -> tuple[Sheet, list[Rect]]:
    """A sheet with so many cells, in rows as even as can be, each of which fills the width."""
    rows, cells = max(1, -(-count // most_in_a_row)), list[Rect]()
    sheet = Sheet(subject, 2 * sheets.EDGE + rows * (height + GAP) - GAP)
    for left in range(rows, 0, -1) if count else ():
        cells += sheet.take(height, GAP).columns(-(-(count - len(cells)) // left), GAP)
    return sheet, cells


def drawn(parts: CooperParts, names: Sequence[str]) -> Sheet:
    sheet, cells = _grid(_("The building cards that you drew"), len(names), 2, 246)
    for name, cell in zip(names, cells, strict=True):
        card = parts.cards[name]
        piece = pieces.card(cell.width, cell.height, symbols.PARCHMENT, art.TIMBER, 68)
        faint = theme.mix(symbols.PARCHMENT, art.TIMBER, 0.12)
        piece.ornament((cell.width - 90, 158), symbols.BUILT[card.deck], 150, faint)
        piece.icon((40, 34), symbols.BUILT[card.deck], 48, symbols.SAND)
        sheets.write(piece, (76, 34), name_of(parts, name), 46, room=cell.width - 88)
        text = Rect(16, 72, cell.width - 32, cell.height - 76)
        piece.paragraph(text, plain(card_text(parts, card)), 42, theme.INK, least=READABLE)
        sheet.place(piece, cell.x, cell.y)
    return sheet


def _gifts(subject: str, found: Sequence[tuple[Canvas, str, tuple[Effect, ...], str]]) -> Sheet:
    """Each thing's picture, name, effects and colour. Past twelve, the rest are only counted."""
    most = 12
    sheet, cells = _grid(subject, min(most, len(found)), 3, 108)
    if len(found) > most:
        sheets.write(sheet, cells.pop().centre, f"+{len(found) - most + 1}", align="centre")
    for (picture, name, effects, colour), cell in zip(found, cells, strict=False):
        sheet.box(cell, colour, 14)
        sheet.place_at(picture, (cell.x + 44, cell.centre[1]))
        x, room = cell.x + 86, cell.width - 92
        sheets.write(sheet, (x, cell.y + 27), name, room=room)
        sheet.place_from(tokens.effects(effects, room), (x, cell.y + 77))
    return sheet


def islets(parts: CooperParts, player: CooperPlayer) -> Sheet:
    unused = (parts.islets[name] for name in land.unused_islets(parts, player))
    found = [
        (tokens.ground(each.landscape, 72), name_of(parts, each.id), each.effects, symbols.SEA)
        for each in unused
    ]
    return _gifts(_("Your islets, with their land and their gifts"), found)


def boats(parts: CooperParts, player: CooperPlayer) -> Sheet:
    return _incomes(_("The boats that you can build"), parts, prices.subjects(parts, player, "build_boat"))


def income(parts: CooperParts, player: CooperPlayer) -> Sheet:
    return _incomes(_("Your income"), parts, upkeep.incomes(parts, player))


def _incomes(subject: str, parts: CooperParts, sources: Sequence[str]) -> Sheet:
    found = []
    for name in sources:
        icon, colour = (symbols.BOAT, symbols.SEA) if name in parts.boats else ("home", art.TIMBER)
        picture = pieces.sign(icon, 68, symbols.SAND)
        found.append((picture, name_of(parts, name), upkeep.income_of(parts, name), colour))
    return _gifts(subject, found)
