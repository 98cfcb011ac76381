"""The contents of the box, read from the data files."""

from collections.abc import Iterator
from typing import get_args

from pydantic import Field, PositiveInt

from engines.core import Box, Parts, Record
from engines.core.box import Name
from engines.core.faults import Fault, refuse
from engines.galaxy.components.squares import Income, KeepBuilders, Square, WorldColour
from engines.galaxy.rules.dice import COLOURS, Colour, Face

MOST_PLAYERS = 5
# The powers by which a new tile can add to the tiles or the chips of its own round (RG-72).
QUICK_POWERS = {"discount", "extra_workers", "consume_vp", "income_vp"}


class Sourced(Record):
    source: str


class Die(Sourced):
    color: Colour
    name: Name
    count: PositiveInt
    faces: tuple[Face, ...] = Field(min_length=6, max_length=6)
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
    tiles: list[Tile] = Field(alias="tiles.json", min_length=2 * MOST_PLAYERS)
    factions: list[Faction] = Field(alias="factions.json", min_length=MOST_PLAYERS)
    homes: list[HomeWorld] = Field(alias="homeworlds.json", min_length=MOST_PLAYERS)
    figures: Figures = Field(alias="figures.json")


def _faults(files: Files) -> Iterator[Fault]:
    if sorted(die.color for die in files.dice) != sorted(COLOURS):
        yield Fault("dice.json", "color", f"One record is needed for each of: {', '.join(COLOURS)}")
    if missing := set(get_args(WorldColour)) - {"gray", *files.figures.trade}:
        yield Fault("figures.json", "trade", f"It needs a price for {min(missing)} goods")
    if files.figures.start_credits > files.figures.most_credits:
        yield Fault("figures.json", "start_credits", "It cannot be more than most_credits")
    needed = MOST_PLAYERS * (files.figures.start_cup + files.figures.start_citizens)
    if any(die.color == "white" and die.count < needed for die in files.dice):
        yield Fault("dice.json", "white, count", f"{MOST_PLAYERS} players start with {needed}")
    squares = {
        "tiles.json": [side for tile in files.tiles for side in (tile.dev, tile.world)],
        "factions.json": [square for faction in files.factions for square in faction.squares],
        "homeworlds.json": [home.world for home in files.homes],
    }
    seen = set()
    for file, found in squares.items():
        for square in found:
            if square.id in seen:
                yield Fault(file, f"{square.id}, id", "Another square has this id")
            for field, problem in _flaws(square, files.figures):
                yield Fault(file, f"{square.id}, {field}", problem)
            seen.add(square.id)
    for tile in files.tiles:
        if (tile.dev.kind, tile.world.kind) != ("dev", "world"):
            yield Fault("tiles.json", f"{tile.id}, kind", "A tile has a development and a world")
    for home in files.homes:
        if home.world.kind != "world":
            yield Fault("homeworlds.json", f"{home.id}, kind", "A home world is a world")


def _flaws(square: Square, figures: Figures) -> Iterator[tuple[str, str]]:
    """Each as a field and a problem."""
    if (square.kind == "world") != (square.color is not None):
        yield "color", "A world has one, and a development none"
    if sum(effect.op == "gain_good" for effect in square.now) > square.holds_goods:
        yield "now", "Only a world that is not gray can come with a good, and with one at most"
    if any(effect.op == "start_credits" and effect.n > figures.most_credits for effect in square.now):
        yield "now", "start_credits cannot be more than most_credits in figures.json"
    for power in square.powers:
        if isinstance(power, Income) and power.per and not power.color:
            yield "powers", f"“{power.per}” needs a color"
        if isinstance(power, KeepBuilders) and not (power.color or power.max):
            yield "powers", "“keep_builders” needs a color or a max"
    if (
        square.end
        and square.end.op in ("per_world", "world_cost_share", "per_dice_set")
        and not square.end.color
    ):
        yield "end", f"“{square.end.op}” needs a color"


class GalaxyParts(Parts):
    """A tile goes by the id of the side that is up; in the bag or a hand, by its development's."""

    def __init__(self, box: Box) -> None:
        super().__init__(box)
        files = box.validated(Files)
        refuse(_faults(files))
        self.figures, self.factions, self.homes = files.figures, files.factions, files.homes
        self.dice = sorted(files.dice, key=lambda die: COLOURS.index(die.color))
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
