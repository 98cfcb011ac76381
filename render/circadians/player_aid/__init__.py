"""Circadians on three sheets: a round, the places, and the marks on a base and on the planet."""

from engines.circadians.components.parts import CircadiansParts
from engines.circadians.rules import deal
from engines.circadians.rules.rival import RIVAL
from engines.circadians.state import CircadiansOptions, OwnedDie
from render.circadians import art
from render.circadians.player_aid.marks_sheet import marks_leaf
from render.circadians.player_aid.places_sheet import places_leaf
from render.circadians.player_aid.round_sheet import round_leaf
from render.circadians.sheets import marks
from render.common import Canvas, theme
from render.common.player_aid import Aid, assemble


def player_aid(parts: CircadiansParts) -> Aid:
    board = deal.setup(parts, [None], 0, CircadiansOptions()).board
    rival = marks.die(board, OwnedDie(RIVAL, 3), 72)
    board.rival = None  # a harvester is drawn in full only when it is alone on its hex
    ground = Canvas(theme.WIDTH, theme.SHEET_HEIGHT, art.NIGHT)
    return assemble(ground, [round_leaf(board), places_leaf(board), marks_leaf(board, rival)])
