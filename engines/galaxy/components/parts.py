"""The contents of the box, read from the data files."""

from engines.core import Box, Parts
from engines.core.faults import refuse
from engines.galaxy.components import checks
from engines.galaxy.components.dice import COLOURS, FACE
from engines.galaxy.components.records import GalaxyFiles

# The powers by which a new tile can add to the tiles or the chips of its own round (RG-72).
QUICK_POWERS = {"discount", "extra_workers", "consume_vp", "income_vp"}


class GalaxyParts(Parts):
    """The dice, tiles and figures of a box.

    A tile goes by the id of the side that is up; in the bag or a hand, by its development's.
    """

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        files = box.validated(GalaxyFiles)
        refuse(checks.faults(files))
        self.figures, self.factions, self.homes = files.figures, files.factions, files.homes
        self.dice = sorted(files.dice, key=lambda die: COLOURS.index(die.color))
        self.sides = [[FACE[face] for face in die.faces] for die in self.dice]  # by colour
        self.tiles = tuple(tile.dev.id for tile in files.tiles)
        sides = [pair for tile in files.tiles for pair in [(tile.dev, tile.world), (tile.world, tile.dev)]]
        self.has_free_tile = any(side.cost == 0 for side, _ in sides)
        quick = [side for side, _ in sides if any(power.op in QUICK_POWERS for power in side.powers)]
        self.quick_devs = [side for side in quick if side.kind == "dev"]
        self.reverse = {side.id: other.id for side, other in sides}
        self.tile_of = {side.id: side.id if side.kind == "dev" else other.id for side, other in sides}
        squares = [side for side, _ in sides] + [home.world for home in files.homes]
        squares += [square for faction in files.factions for square in faction.squares]
        self.squares = {square.id: square for square in squares}
        self.stack_of = {square.id: square.stack for square in squares}
