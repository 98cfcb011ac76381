"""The records in the data files. A square's own fields are in `squares.py`."""

from pydantic import Field, PositiveInt

from engines.core import Record
from engines.core.box import Name
from engines.galaxy.components.dice import Colour, Face
from engines.galaxy.components.squares import Square, WorldColour

MOST_PLAYERS = 5


class Sourced(Record):
    """A record that says where its figures come from."""

    source: str


class GalaxyDie(Sourced):
    """One colour of die: how many there are, their faces, and the worlds that they match."""

    color: Colour
    name: Name
    count: PositiveInt
    faces: tuple[Face, ...] = Field(min_length=6, max_length=6)
    matches: tuple[WorldColour, ...]


class GalaxyTile(Sourced):
    """A tile of the bag, with a development on one side and a world on the other."""

    id: str
    dev: Square
    world: Square


class Faction(Sourced):
    """The two squares that a player starts with, beside a home world."""

    id: str
    squares: tuple[Square, Square]


class HomeWorld(Sourced):
    """The world that a player starts with, beside a faction."""

    id: str
    world: Square


class GalaxyFigures(Sourced):
    """The numbers that the rules use."""

    pool_per_player: PositiveInt
    squares_to_end: PositiveInt
    most_credits: PositiveInt
    start_credits: PositiveInt
    start_cup: PositiveInt
    start_citizens: PositiveInt
    stock: PositiveInt
    trade: dict[WorldColour, PositiveInt]


class GalaxyFiles(Record):
    """All the data files."""

    dice: list[GalaxyDie] = Field(alias="dice.json")
    tiles: list[GalaxyTile] = Field(alias="tiles.json", min_length=2 * MOST_PLAYERS)
    factions: list[Faction] = Field(alias="factions.json", min_length=MOST_PLAYERS)
    homes: list[HomeWorld] = Field(alias="homeworlds.json", min_length=MOST_PLAYERS)
    figures: GalaxyFigures = Field(alias="figures.json")
