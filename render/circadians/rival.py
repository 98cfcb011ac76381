"""The Rival's board."""

from engines.circadians.rules import rival, scoring
from engines.circadians.rules.goods import GEM
from engines.circadians.state import Board, Die, Rival
from engines.circadians.words.things import goods
from render.circadians import art, cards, symbols, tallies
from render.common import Canvas, Rect, frames, theme
from render.common.pieces import sign, word
from render.common.rows import tag, wrapped
from render.common.theme import BAND


def draw(board: Board, it: Rival) -> Canvas:
    parts, level = board.parts, board.rival_board
    lines = wrapped(BAND - 20, [tallies.chip(*each) for each in _scored(board, it)])
    schemes = [_scheme(board, scheme) for scheme in it.schemes]
    played = (
        wrapped(BAND - 20, [word(f"Round {it.round}:", 24, theme.MUTED, False), *schemes]) if schemes else []
    )
    band = _frame(board, it, 112 + 56 * len(played) + 40 * len(lines))
    gems, dice = rival.income(board, it)
    facts = (
        f"{it.progress} of {len(parts.rival.progress)} progress tiles gone · "
        f"{rival.cards_a_turn(board, it)} cards a turn · harvests {goods((0, 0, 0, gems, dice))} · "
        f"a gem buys {level.rate} points of a space"
    )
    band.text((14, 84), facts, 26, theme.MUTED, room=BAND - 28)
    band.place_lines(played, (12, 134), 56)
    band.place_lines(lines, (10, 128 + 56 * len(played)), 40)
    return band


def _frame(board: Board, it: Rival, height: int) -> Canvas:
    band, name = Canvas.band(height), f"Rival: {board.rival_board.name}"
    frames.mat(band, band.bounds, rival.RIVAL, art.ground(), False, 62)
    score = sum(scoring.rival_breakdown(board, it).values())
    frames.name_plate(band, Rect(10, 8, 480, 50), rival.RIVAL, name, score, emblems=symbols.emblems(board))
    counts = [tallies.count(GEM, it.gems), tallies.dice(board, rival.RIVAL, it.active, it.reserve)]
    band.place_from(Canvas.row(counts, 12), (BAND - 12, 33), "right")
    return band


def _scored(board: Board, it: Rival) -> list[tuple[str, str, int]]:
    """The name, colour and points of each of its items and upgrades."""
    parts = board.parts
    return [
        *((parts.items[item].name, cards.ITEM, scoring.rival_item_points(board, item)) for item in it.items),
        *((parts.tiles[tile].name, cards.UPGRADE, parts.tiles[tile].vp) for tile in it.upgrades),
    ]


def _scheme(board: Board, name: str) -> Canvas:
    scheme = board.parts.schemes[name]
    marks = [symbols.die(board, Die(rival.RIVAL, scheme.value), 42)]
    for place in scheme.targets:
        colour = theme.lighter(symbols.TRACKS[scheme.track], 0.3) if place == "negotiation" else theme.TEXT
        marks.append(sign(symbols.PLACES[place][0], 30, colour))
    marks += [word(scheme.track, theme.SMALL, theme.MUTED, False)] * ("negotiation" in scheme.targets)
    return tag(Canvas.row(marks, 6), theme.WELL, 52)
