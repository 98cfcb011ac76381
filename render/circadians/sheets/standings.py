"""Every player in a row: their dice of this round, what they hold, and their score."""

from engines.circadians.components.goods import DIE, GEM, KINDS
from engines.circadians.state import Board
from engines.circadians.words.names import rival_title
from engines.core.i18n import _, pgettext
from render.circadians import symbols
from render.circadians.poster import cards
from render.circadians.sheets import bases, marks
from render.circadians.sheets.bands import WIDTH, SubjectBand, blank
from render.common import Canvas, Rect, Scene, pieces, sheets, theme

HEAD, ROW = 48, 76
DICE, COUNTS, COLUMN, SCORE = 308, 580, 70, 1046  # where the columns are


def table(board: Board, before: Board, scene: Scene) -> SubjectBand:
    names = [*scene.names, rival_title(board)] if board.rival else scene.names
    rows = Rect(0, HEAD + 2, WIDTH, ROW).tiles(len(names), 1, 6)
    band = blank(rows[-1].bottom)
    for kind in range(len(KINDS)):
        band.place_at(marks.good(kind, 48), (COUNTS + kind * COLUMN + COLUMN // 2, HEAD // 2))
    band.place_at(pieces.points(48, ""), (SCORE, HEAD // 2))
    if board.phase == "action":
        farms = marks.text(pgettext("a heading over dice", "farms"), colour=theme.lighter(cards.FARM, 0.45))
        band.place_from(
            Canvas.row([marks.quiet(pgettext("a heading over dice", "garages")), farms], 14),
            (DICE, HEAD // 2 - 2),
        )
    for owner, (name, row) in enumerate(zip(names, rows, strict=True)):
        y, dice = row.centre[1], _dice(board, owner)
        sheets.mat(band, row, owner, owner in scene.waiting)
        band.place_from(pieces.seat_badge(sheets.BADGE, owner, symbols.emblems(board)), (11, y))
        room = (DICE if dice else COUNTS) - 80
        sheets.write(band, (76, y), name, 42, theme.SEATS[owner], room=room)
        band.place_from(marks.within(dice, COUNTS - DICE + 4, 3), (DICE, y))
        _counts(band, y, _held(board, owner), _held(before, owner))
        _score(band, y, bases.score(board, owner), bases.score(before, owner))
    return SubjectBand(_("every player's dice, holdings and score"), band)


def _dice(board: Board, owner: int) -> list[Canvas]:
    """A seat's dice still in garages, then those on farms. Behind the screen they show no value."""
    colour = theme.SEATS[owner]
    if owner == len(board.bases):
        return []
    base = board.bases[owner]
    if board.phase == "plan":
        return [pieces.die(52, theme.mix(theme.WELL, colour, 0.35), "help")] * base.rolled
    waiting = [pieces.die(52, colour, value) for value in base.garages[base.gone :]]
    return waiting + [farm_die(value) for value in base.farm_dice if value]


def farm_die(value: int) -> Canvas:
    piece = Canvas(52, 52)
    piece.box(piece.bounds, cards.FARM, 26)
    piece.place_at(marks.text(str(value)), piece.bounds.centre)
    return piece


def _held(board: Board, owner: int) -> dict[int, int]:
    if board.rival and owner == len(board.bases):
        return {GEM: board.rival.gems, DIE: board.rival.active}
    return dict(enumerate(bases.holdings(board.bases[owner])))


def _counts(band: Canvas, y: int, held: dict[int, int], old: dict[int, int]) -> None:
    for kind, count in held.items():
        cell = Rect(COUNTS + kind * COLUMN + 2, y - 27, COLUMN - 4, 54)
        colour = symbols.GOODS[kind][1] if count else theme.FAINT_INK
        if count != old[kind]:
            band.box(cell, theme.FRESH, 13)
            colour = theme.INK
        sheets.write(band, cell.centre, str(count), 48, colour, align="centre", room=cell.width)


def _score(band: Canvas, y: int, score: int, old: int) -> None:
    figure, right = marks.text(str(score), 56 if score < 100 else 46, theme.GOLD), WIDTH
    if score != old:
        right -= band.place_from(sheets.change(score - old), (WIDTH - 8, y), "right") + 9
    band.place_from(figure, (min(SCORE + figure.bounds.width // 2, right), y), "right")
