"""How a computer player rates its moves, in rough points."""

from collections.abc import Sequence

from engines.core import Move
from engines.galaxy.components.dice import ASSIGN, SHIP
from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps import ship
from engines.galaxy.rules.steps.workers import workers
from engines.galaxy.state import GalaxyPlayer, GalaxyState
from engines.galaxy.strategy.appraisal import CREDIT, appeal, scout_worth
from engines.galaxy.strategy.assignments import PlanRater

DEFAULTS = {"accept": 1.0, "roll": 1.0, "done": 0.0, "remove": 0.0}


def rate(state: GalaxyState, seat: int, moves: Sequence[Move]) -> list[float]:
    player = state.players[seat]
    if player.step == ASSIGN and player.plan:
        return PlanRater(player, len(state.players)).rate(player.plan, moves)
    late = state.round >= 9 or scoring.ends(state.as_seen_by(seat))
    return [_rate(player, move, late) for move in moves]


def _rate(player: GalaxyPlayer, move: Move, late: bool) -> float:
    empire, name = player.empire, move.subject
    match move.verb:
        case "start":
            world = next(empire.parts.reverse[tile] for tile in empire.hand if tile != name)
            return sum(appeal(empire.parts.squares[square], late) for square in (name, world))
        case "place":
            square = empire.parts.squares[name]
            worth = appeal(square, late) - 0.3 * _backlog(empire, square.stack)
            return worth - 1 if "top" in move.args else worth
        case "stock":
            return _cash(player, empire.parts.figures.stock)
        case "scout":
            return scout_worth(empire, 0)
        case "trade" | "consume" if move != ship.CONSUME_ALL:
            return _rate_shipment(player, move, late)
        case "remove":
            worth = 2 if move.args[1] == "citizenry" else 0
            return worth + 1 if name == "white" else worth
    return DEFAULTS.get(move.verb, -1.0)


def _rate_shipment(player: GalaxyPlayer, move: Move, late: bool) -> float:
    good, shipper = ship.cargo(move)
    usual = 0.01 if shipper == ship.usual_shipper(player, move.verb, good) else 0.0
    if move.verb == "consume":
        return ship.consume_chips(player.empire, good, shipper) + usual
    chips_bought = 1 if "buy" in move.args else 0
    cash = _cash(player, ship.trade_price(player.empire, good.world) - chips_bought)
    if late:
        cash *= 0.7
    return cash + chips_bought + usual


def _backlog(empire: Empire, stack: int) -> int:
    """The dice that a stack still needs."""
    prices = sum(empire.price(empire.parts.squares[tile]) for tile in empire.stacks[stack])
    return prices - sum(empire.piles[stack])


def _cash(player: GalaxyPlayer, credits: int) -> float:
    """What so many credits are worth: most while there will be dice to recruit with them."""
    empire = player.empire
    spending = sum(empire.citizens) + sum(map(sum, empire.columns))
    if player.step == SHIP:
        spending += min(len(empire.goods), sum(workers(player)))
    gained = min(credits, empire.parts.figures.most_credits - empire.credits)
    needed = max(0, min(gained, spending - empire.credits))
    return (CREDIT + 0.15) * needed + 0.3 * (gained - needed)
