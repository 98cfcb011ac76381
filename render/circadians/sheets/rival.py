"""The Rival's board."""

from engines.circadians.components.goods import CARD, DIE, GEM
from engines.circadians.rules import rival
from engines.circadians.state import Board, OwnedDie, Rival
from engines.circadians.words.amounts import out_of
from engines.circadians.words.names import rival_title
from engines.core.i18n import N_, _, pgettext
from render.circadians.poster.rival import scored_cards
from render.circadians.sheets import bases, marks
from render.circadians.sheets.bands import GAP, WIDTH, SubjectBand, blank
from render.common import Canvas, Rect, pieces, theme
from render.common.sheets import write

SUBJECT = N_("the Rival's board")


def strip(board: Board, it: Rival) -> SubjectBand:
    held = Canvas.row([marks.amount(str(it.gems), GEM, 46), marks.amount(str(it.active), DIE, 46)], 15)
    return SubjectBand(_("the Rival's score"), bases.strip(board, rival.RIVAL, rival_title(board), held))


def whole(board: Board, it: Rival, most_lines: int) -> list[SubjectBand]:
    found = [strip(board, it), bases.sources(board, rival.RIVAL), _figures(board, it)]
    if it.schemes:
        found.append(_schemes(board, it))
    if it.items or it.upgrades:
        found.append(_winnings(board, it, most_lines))
    return found


def absent() -> SubjectBand:
    band = blank(100)
    write(band, band.bounds.centre, _("Only a solo game has the Rival."), 48, theme.MUTED, align="centre")
    return SubjectBand(SUBJECT(), band)


def _figures(board: Board, it: Rival) -> SubjectBand:
    rate = Canvas.row([marks.text(str(board.rival_board.rate), 52, theme.GOLD), pieces.points(52, "")])
    progress = marks.text(out_of(it.progress, len(board.parts.rival.progress)), 52)
    facts = [
        (
            pgettext("of the Rival", "Progress"),
            Canvas.row([marks.place_seal("laboratory", 52), progress], 10),
        ),
        (_("Each turn"), marks.amount(str(rival.cards_a_turn(board, it)), CARD, 52)),
        (_("Each harvest"), marks.goods((0, 0, 0, *rival.income(board, it)), 52)),
        (_("With the clans"), marks.exchange(marks.amount("1", GEM, 52), rate, 52)),
    ]
    band = blank(130)
    for (title, fact), cell in zip(facts, band.bounds.columns(len(facts), GAP), strict=True):
        band.box(cell, theme.PANEL, 14)
        band.place_at(marks.quiet(title), (cell.centre[0], 32))
        band.place_at(fact, (cell.centre[0], 88))
    return SubjectBand(SUBJECT(), band)


def _schemes(board: Board, it: Rival) -> SubjectBand:
    """The cards of its last turn: a die, and where it tries to go, in order."""
    shown = it.schemes[:8]
    cells = Rect(0, 52, WIDTH, 88).tiles(len(shown), 4, GAP)
    band = blank(cells[-1].bottom)
    write(band, (6, 24), _("Its cards in round {round}", round=it.round), colour=theme.MUTED, bold=False)
    for name, cell in zip(shown, cells, strict=True):
        scheme = board.parts.schemes[name]
        targets = [
            marks.track_seal(scheme.track, 56) if place == "negotiation" else marks.place_seal(place, 56)
            for place in scheme.targets
        ]
        band.box(cell, theme.PANEL, 14)
        die = marks.die(board, OwnedDie(rival.RIVAL, scheme.value), 66)
        band.place_at(marks.exchange(die, Canvas.row(targets, 3)), cell.centre)
    return SubjectBand(SUBJECT(), band)


def _winnings(board: Board, it: Rival, most_lines: int) -> SubjectBand:
    chips = [bases.chip(*card) for card in scored_cards(board, it)]
    lines = bases.chip_lines(chips, most_lines)
    band = blank(bases.CHIP * len(lines))
    band.place_lines(lines, (0, bases.CHIP // 2), bases.CHIP)
    return SubjectBand(SUBJECT(), band)
