"""What the data files must agree on. A fault is told to the host, in English."""

from collections.abc import Iterator
from typing import get_args

from engines.core.faults import Fault
from engines.galaxy.components.dice import COLOURS
from engines.galaxy.components.records import MOST_PLAYERS, GalaxyFigures, GalaxyFiles
from engines.galaxy.components.squares import KeepBuilders, PhaseIncome, Square, WorldColour

BONUSES_BY_COLOUR = ("per_world", "world_cost_share", "per_dice_set")


def faults(files: GalaxyFiles) -> Iterator[Fault]:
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
            for field, problem in _square_faults(square, files.figures):
                yield Fault(file, f"{square.id}, {field}", problem)
            seen.add(square.id)
    for tile in files.tiles:
        if (tile.dev.kind, tile.world.kind) != ("dev", "world"):
            yield Fault("tiles.json", f"{tile.id}, kind", "A tile has a development and a world")
    for home in files.homes:
        if home.world.kind != "world":
            yield Fault("homeworlds.json", f"{home.id}, kind", "A home world is a world")


def _square_faults(square: Square, figures: GalaxyFigures) -> Iterator[tuple[str, str]]:
    """What is wrong with one square, each as a field and a problem."""
    if (square.kind == "world") != (square.color is not None):
        yield "color", "A world has one, and a development none"
    if sum(effect.op == "gain_good" for effect in square.now) > square.holds_goods:
        yield "now", "Only a world that is not gray can come with a good, and with one at most"
    if any(effect.op == "start_credits" and effect.n > figures.most_credits for effect in square.now):
        yield "now", "start_credits cannot be more than most_credits in figures.json"
    for power in square.powers:
        if isinstance(power, PhaseIncome) and power.per and not power.color:
            yield "powers", f"“{power.per}” needs a color"
        if isinstance(power, KeepBuilders) and not (power.color or power.max):
            yield "powers", "“keep_builders” needs a color or a max"
    if square.end and square.end.op in BONUSES_BY_COLOUR and not square.end.color:
        yield "end", f"“{square.end.op}” needs a color"
