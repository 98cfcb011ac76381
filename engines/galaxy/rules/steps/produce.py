"""IV Produce (RG-40)."""

from engines.core import Move
from engines.core.counts import changed, kinds
from engines.core.moves import cached_move
from engines.galaxy.components.dice import COLOUR, COLOURS, PRODUCE
from engines.galaxy.rules.bag import Draw
from engines.galaxy.rules.empire import Empire, Good
from engines.galaxy.rules.steps.workers import ACCEPT, best_pairing
from engines.galaxy.state import GalaxyPlayer


def moves(player: GalaxyPlayer) -> list[Move]:
    colours, worlds = kinds(player.empire.columns[PRODUCE]), dict.fromkeys(player.empire.room())
    return [
        ACCEPT,
        *(cached_move("produce", COLOURS[colour], world) for world in worlds for colour in colours),
    ]


def play(player: GalaxyPlayer, move: Move, draw: Draw) -> None:
    empire = player.empire
    goods = [Good(str(move.args[1]), COLOUR[move.args[0]])] if move.args else proposal(empire)
    for good in goods:
        empire.columns[PRODUCE] = changed(empire.columns[PRODUCE], good.colour, -1)
        empire.add_good(good)
        player.did("produced", world=good.world, colour=good.colour)


def advance(player: GalaxyPlayer, draw: Draw) -> bool:
    dice = player.empire.columns[PRODUCE]
    if any(dice) and (room := player.empire.room()):
        one_world = len(set(room)) == 1
        # There is one outcome if the dice and their places are both beyond choice.
        all_placed, all_filled = sum(dice) <= len(room), sum(dice) >= len(room)
        one_colour = len(kinds(dice)) == 1
        if not ((one_colour and (one_world or all_filled)) or (one_world and all_placed)):
            return False
        play(player, ACCEPT, draw)
    return True


def proposal(empire: Empire) -> list[Good]:
    """The goods that are proposed: the most matches, and then the dearest worlds."""
    prices, squares = empire.parts.figures.trade, empire.parts.squares

    def worth(world: str, colour: int) -> int:
        price = prices[squares[world].color or "gray"]
        return 1000 + price if empire.matches(colour, world) else price

    return [Good(*pair) for pair in best_pairing(empire.room(), empire.columns[PRODUCE], worth)]
