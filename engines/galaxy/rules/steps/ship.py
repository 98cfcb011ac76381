"""V Ship (RG-41 to RG-44)."""

from engines.core import Move
from engines.core.counts import changed, kinds
from engines.core.moves import cached_move
from engines.galaxy.components.dice import COLOUR, COLOURS, SHIP
from engines.galaxy.components.squares import ShipBonus
from engines.galaxy.rules.bag import Draw
from engines.galaxy.rules.empire import Empire, Good
from engines.galaxy.rules.steps.workers import best_pairing, has_workers, spend, workers
from engines.galaxy.state import GalaxyPlayer

CONSUME_ALL = Move("consume", ("all",))


def moves(player: GalaxyPlayer) -> list[Move]:
    tasks: list[tuple[str, tuple[str, ...]]] = [("trade", ()), ("consume", ())]
    if player.empire.has("trade_buy_vp"):
        tasks.append(("trade", ("buy",)))
    found = [
        cached_move(verb, good.world, COLOURS[good.colour], COLOURS[shipper], *more)
        for good in dict.fromkeys(player.empire.goods)
        for shipper in kinds(workers(player))
        for verb, more in tasks
    ]
    return [*found, CONSUME_ALL]


def play(player: GalaxyPlayer, move: Move, draw: Draw) -> None:
    if move == CONSUME_ALL:
        for good, shipper in _best_consumption(player):
            _consume(player, good, shipper)
        return
    empire, (good, shipper) = player.empire, cargo(move)
    if move.verb == "consume":
        _consume(player, good, shipper)
        return
    _load(player, good, shipper)
    credits = empire.earn(trade_price(empire, good.world))
    chips = 1 if "buy" in move.args else 0
    empire.credits -= chips
    empire.chips += chips
    player.did("traded", world=good.world, credits=credits - chips, chips=chips)


def advance(player: GalaxyPlayer, draw: Draw) -> bool:
    return not (player.empire.goods and has_workers(player))


def cargo(move: Move) -> tuple[Good, int]:
    """A task's good and shipper."""
    return Good(move.subject, COLOUR[move.args[1]]), COLOUR[move.args[2]]


def usual_shipper(player: GalaxyPlayer, verb: str, good: Good) -> int:
    """The colour of the default shipper.

    It is one that matches if that pays; and otherwise one that no other good wants, extra before real.
    """
    empire = player.empire
    others = [other.world for other in empire.goods if other != good]

    def merit(colour: int) -> tuple[bool, int, int, bool]:
        pays = verb == "consume" and empire.matches(colour, good.world)
        breadth = len(empire.parts.dice[colour].matches) if pays else 0
        return (
            pays,
            -breadth,
            -sum(empire.matches(colour, world) for world in others),
            player.extra[colour] > 0,
        )

    return max(kinds(workers(player)), key=merit)


def trade_price(empire: Empire, world: str) -> int:
    price = empire.parts.figures.trade[empire.parts.squares[world].color or "gray"]
    return price + _bonus(empire, "trade_credit", world)


def consume_chips(empire: Empire, good: Good, shipper: int) -> int:
    chips = 1 + _bonus(empire, "consume_vp", good.world)
    if empire.matches(good.colour, good.world):
        chips += 1
    if empire.matches(shipper, good.world):
        chips += 1
    return chips


def _best_consumption(player: GalaxyPlayer) -> list[tuple[Good, int]]:
    """A shipper for each good: the most chips, then the most credits, then the fewest real dice spent."""
    empire = player.empire

    def worth(good: Good, shipper: int) -> int:
        credits = _bonus(empire, "consume_credit", good.world)
        gain = 1000 * consume_chips(empire, good, shipper) + 20 * credits
        return gain - 1 if shipper in real_only else gain

    real_only = set(kinds(empire.columns[SHIP])) - set(kinds(player.extra))
    return best_pairing(empire.goods, workers(player), worth)


def _bonus(empire: Empire, op: str, world: str) -> int:
    if not empire.has(op):
        return 0
    square = empire.parts.squares[world]
    return sum(power.n for power in empire.powers(ShipBonus) if power.op == op and square.fits(power.worlds))


def _load(player: GalaxyPlayer, good: Good, shipper: int) -> None:
    """Spend the shipper, and send the good's die to the Citizenry."""
    spend(player, shipper)
    player.empire.remove_good(good)
    player.empire.citizens = changed(player.empire.citizens, good.colour, 1)


def _consume(player: GalaxyPlayer, good: Good, shipper: int) -> None:
    empire = player.empire
    _load(player, good, shipper)
    chips = consume_chips(empire, good, shipper)
    empire.chips += chips
    player.did(
        "consumed",
        world=good.world,
        credits=empire.earn(_bonus(empire, "consume_credit", good.world)),
        chips=chips,
    )
