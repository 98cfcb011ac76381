"""The contents of the box, read from the data files."""

from functools import lru_cache

from pydantic import Field, PositiveInt

from engines.core import Box, Parts, Record
from engines.galaxy.dice import COLOURS, Colour, Face
from engines.galaxy.squares import Square, WorldColour


class Sourced(Record):
    source: str


class Die(Sourced):
    color: Colour
    name: str
    count: PositiveInt
    faces: tuple[Face, ...]
    matches: tuple[WorldColour, ...]


class Tile(Sourced):
    id: str
    dev: Square
    world: Square


class Faction(Sourced):
    id: str
    squares: tuple[Square, Square]


class HomeWorld(Sourced):
    id: str
    world: Square


class Figures(Sourced):
    pool_per_player: PositiveInt
    squares_to_end: PositiveInt
    most_credits: PositiveInt
    start_credits: PositiveInt
    start_cup: PositiveInt
    start_citizens: PositiveInt
    stock: PositiveInt
    trade: dict[WorldColour, PositiveInt]


class Files(Record):
    dice: list[Die] = Field(alias="dice.json")
    tiles: list[Tile] = Field(alias="tiles.json")
    factions: list[Faction] = Field(alias="factions.json")
    homes: list[HomeWorld] = Field(alias="homeworlds.json")
    figures: Figures = Field(alias="figures.json")


class GalaxyParts(Parts):
    """A tile goes by the id of the side that is up; in the bag or a hand, by its development's."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        files = Files.model_validate_json(box.text)
        self.figures, self.factions, self.homes = files.figures, files.factions, files.homes
        self.dice = sorted(files.dice, key=lambda die: COLOURS.index(die.color))
        self.tiles = tuple(tile.dev.id for tile in files.tiles)
        sides = [pair for tile in files.tiles for pair in [(tile.dev, tile.world), (tile.world, tile.dev)]]
        self.reverse = {side.id: other.id for side, other in sides}
        self.tile_of = {side.id: side.id if side.kind == "dev" else other.id for side, other in sides}
        squares = [side for side, _ in sides] + [home.world for home in files.homes]
        squares += [square for faction in files.factions for square in faction.squares]
        self.squares = {square.id: square for square in squares}


@lru_cache(maxsize=8)
def unpack(box: Box) -> GalaxyParts:
    return GalaxyParts(box)
