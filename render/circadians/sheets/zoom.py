"""The sheets for looking something up: the players, one player, or one area."""

from engines.circadians.rules import perks
from engines.circadians.state import Board
from engines.core.i18n import _
from render.circadians.sheets import bases, cards, clans, depository, marks, planet, rival, town
from render.circadians.sheets.bands import GAP, SubjectBand, blank, packed
from render.common import Canvas, Scene, Sheet, pieces, theme


def players(board: Board, scene: Scene) -> list[Sheet]:
    # Four must go two to a sheet.
    lines = 2 if len(board.bases) > 3 else 6
    found = packed(bases.summary(board, scene, seat, lines) for seat in range(len(board.bases)))
    return found + packed(rival.whole(board, board.rival, 3)) if board.rival else found


def seat(board: Board, scene: Scene, at: int) -> list[Sheet]:
    base = board.bases[at]
    played = [name for name in (base.leader, *base.items) if name]
    return packed(
        [
            SubjectBand(_("the base of {name}", name=scene.names[at]), bases.name_strip(board, scene, at)),
            bases.sources(board, at),
            bases.garages(board, at, base.garages),
            *bases.farms(board, at, base.farm_dice, every=True),
            _other_dice(board, at),
            *cards.spread(board.parts, _("the leader and played items"), played, most=15),
        ]
    )


def _other_dice(board: Board, at: int) -> SubjectBand:
    base, band = board.bases[at], blank(64)
    cantina = [pieces.die(48, theme.SEATS[at], value) for value in base.cantina]
    facts = [
        (_("Spare dice"), marks.text(str(base.reserve), 48)),
        (_("Dice owed"), marks.text(str(base.owed), 48)),
        (_("Cantina"), marks.within(cantina or [marks.text("0", 48)], 220, 3)),
    ]
    for (title, fact), cell in zip(facts, band.bounds.columns(len(facts), GAP), strict=True):
        band.box(cell, theme.PANEL, 14)
        band.place_at(Canvas.row([marks.quiet(title), fact], 14), cell.centre)
    return SubjectBand(_("the spare dice"), band)


def the_rival(board: Board) -> list[Sheet]:
    return packed(rival.whole(board, board.rival, 8) if board.rival else [rival.absent()])


def place(board: Board, name: str) -> list[SubjectBand]:
    terms = perks.of_event(board)
    if name == "negotiation":
        return clans.whole(board, terms)
    if name == "depository":
        return [depository.band(board, 110)]
    if name == "planet":
        return [planet.whole(board)]
    if kind := town.TILES.get(name):
        return [town.heading(board, name, terms), town.stacks(board, kind)]
    return [town.location(board, name, terms)]
