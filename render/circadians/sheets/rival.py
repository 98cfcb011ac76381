"""The Rival's board."""

from engines.circadians.rules import rival, scoring
from engines.circadians.rules.goods import CARD, DIE, GEM
from engines.circadians.state import Board, Die, Rival
from render.circadians import cards
from render.circadians.sheets import bases, marks
from render.circadians.sheets.bands import GAP, WIDTH, Band, blank
from render.common import Canvas, Rect, pieces, theme
from render.common.sheets import write

SUBJECT = "the Rival's board"


def strip(board: Board, it: Rival) -> Band:
    held = Canvas.row([marks.amount(str(it.gems), GEM, 46), marks.amount(str(it.active), DIE, 46)], 15)
    return Band(
        "the Rival's score", bases.strip(board, rival.RIVAL, f"Rival: {board.rival_board.name}", held)
    )


def whole(board: Board, it: Rival, most_lines: int) -> list[Band]:
    found = [strip(board, it), bases.sources(board, rival.RIVAL), _habits(board, it)]
    if it.schemes:
        found.append(_schemes(board, it))
    if it.items or it.upgrades:
        found.append(_winnings(board, it, most_lines))
    return found


def absent() -> Band:
    band = blank(100)
    write(band, band.bounds.centre, "Only a solo game has the Rival.", 48, theme.MUTED, align="centre")
    return Band(SUBJECT, band)


def _habits(board: Board, it: Rival) -> Band:
    rate = Canvas.row([marks.text(str(board.rival_board.rate), 52, theme.GOLD), pieces.points(52, "")])
    progress = marks.text(f"{it.progress} of {len(board.parts.rival.progress)}", 52)
    facts = {
        "Progress": Canvas.row([marks.place_seal("laboratory", 52), progress], 10),
        "Each turn": marks.amount(str(rival.cards_a_turn(board, it)), CARD, 52),
        "Each harvest": marks.goods((0, 0, 0, *rival.income(board, it)), 52),
        "With the clans": marks.exchange(marks.amount("1", GEM, 52), rate, 52),
    }
    band = blank(130)
    for (title, fact), cell in zip(facts.items(), band.bounds.columns(len(facts), GAP), strict=True):
        band.box(cell, theme.PANEL, 14)
        band.place_at(marks.quiet(title), (cell.centre[0], 32))
        band.place_at(fact, (cell.centre[0], 88))
    return Band(SUBJECT, band)


def _schemes(board: Board, it: Rival) -> Band:
    """The cards of its last turn: a die, and where it tries to go, in order."""
    shown = it.schemes[:8]
    cells = Rect(0, 52, WIDTH, 88).tiles(len(shown), 4, GAP)
    band = blank(cells[-1].bottom)
    write(band, (6, 24), f"Its cards in round {it.round}", colour=theme.MUTED, bold=False)
    for name, cell in zip(shown, cells, strict=True):
        scheme = board.parts.schemes[name]
        targets = [
            marks.track_seal(scheme.track, 56) if place == "negotiation" else marks.place_seal(place, 56)
            for place in scheme.targets
        ]
        band.box(cell, theme.PANEL, 14)
        die = marks.die(board, Die(rival.RIVAL, scheme.value), 66)
        band.place_at(marks.exchange(die, Canvas.row(targets, 3)), cell.centre)
    return Band(SUBJECT, band)


def _winnings(board: Board, it: Rival, most_lines: int) -> Band:
    parts = board.parts
    chips = [
        bases.chip(parts.items[item].name, cards.ITEM, scoring.rival_item_points(board, item))
        for item in it.items
    ]
    chips += [bases.chip(parts.tiles[tile].name, cards.UPGRADE, parts.tiles[tile].vp) for tile in it.upgrades]
    lines = bases.chip_lines(chips, most_lines)
    band = blank(bases.CHIP * len(lines))
    band.place_lines(lines, (0, bases.CHIP // 2), bases.CHIP)
    return Band(SUBJECT, band)
