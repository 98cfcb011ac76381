"""The sheets for the channel."""

from engines.circadians.state import Board
from engines.circadians.view import CircadiansView
from engines.circadians.words.summary import stage
from engines.core.i18n import _
from render.circadians import art, symbols
from render.circadians.poster.cards import colour
from render.circadians.sheets import bases, cards, clans, depository, marks, planet, standings, town
from render.circadians.sheets.bands import GAP, WIDTH, SubjectBand, blank, packed
from render.common import Canvas, Rect, Scene, Sheet, sheets, theme


def post(view: CircadiansView, scene: Scene, before: Board, mover: int | None) -> list[Sheet]:
    board = view.board
    found = [
        *packed([_heading(view, scene), standings.table(board, before, scene), town.overview(board, before)]),
        *packed([clans.overview(board, before), _beside_the_planet(board, before)]),
    ]
    if mover is not None and _built(board, mover) != _built(before, mover):
        found += packed([bases.summary(board, scene, mover, 2, before)])
    return found


def _built(board: Board, seat: int) -> tuple[tuple[str, ...], ...]:
    """The tiles and items of a base, to tell whether it has changed."""
    base = board.bases[seat]
    return base.upgrades, base.farms, base.items


def _heading(view: CircadiansView, scene: Scene) -> SubjectBand:
    board, sheet = view.board, Sheet("", sheets.HEADING + 2 * sheets.EDGE)
    rect, last = sheet.area, board.round == board.parts.figures.rounds and board.phase != "over"
    sheets.heading(sheet, stage(view), scene, art.horizon(), last, symbols.emblems(board))
    return SubjectBand(stage(view), sheet.cut(rect))


def _beside_the_planet(board: Board, before: Board) -> SubjectBand:
    band = blank(planet.SMALL.height)
    band.place(planet.small(board, before), 0, 0)
    x, roomy = planet.SMALL.width + GAP, len(board.deposited) < 3
    shelf = 132 if roomy else 62
    top = band.bounds.height - 2 * (shelf + 6)
    depository.draw(band, Rect(x, 0, WIDTH - x, top), board, before, 62)
    for place, rect in zip(town.TILES, Rect(x, top + 6, WIDTH - x, shelf).tiles(2, 1, 6), strict=True):
        _shelf(band, rect, board, before, place, roomy)
    return SubjectBand(_("the planet, the Depository and the tiles on offer"), band)


def _shelf(band: Canvas, rect: Rect, board: Board, before: Board, place: str, named: bool) -> None:
    """The tiles that a place sells, under its name or, with less room, after its seal."""
    if named:
        rect = town.ground(band, rect, board, place).inset(6, 7)
    else:
        band.place_from(marks.place_seal(place, 56), (rect.x, rect.centre[1]))
        rect = Rect(rect.x + 62, rect.y, rect.width - 62, rect.height)
    tiles, old = board.offer[town.TILES[place]], before.offer[town.TILES[place]]
    for tile, was, cell in zip(tiles, old, rect.columns(len(tiles), 6), strict=True):
        if tile:
            band.box(cell, colour(board.parts, tile), 14)
            band.box(cell, theme.lighter(colour(board.parts, tile), 0.3), 14, stroke=2)
            band.place_at(cards.gist(board.parts, tile, cell.width - 12), cell.centre)
        else:
            band.box(cell, theme.LINE, 14, stroke=2)
        if tile != was:
            sheets.mark_changed(band, cell)
