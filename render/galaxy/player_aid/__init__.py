"""Roll for the Galaxy on three sheets: a round, tiles and dice, and the marks on a player's mat."""

from engines.galaxy.components.parts import GalaxyParts
from render.common import scenery
from render.common.player_aid import Aid, assemble
from render.galaxy import art
from render.galaxy.player_aid.marks import marks_leaf
from render.galaxy.player_aid.round import round_leaf
from render.galaxy.player_aid.tiles_and_dice import tiles_and_dice_leaf


def player_aid(parts: GalaxyParts) -> Aid:
    return assemble(
        scenery.night(art.SPACE), [round_leaf(parts), tiles_and_dice_leaf(parts), marks_leaf(parts)]
    )
