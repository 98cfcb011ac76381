"""How a computer player rates its moves, in rough points."""

from collections.abc import Sequence

from engines.core import Move
from engines.galaxy.rules import scoring
from engines.galaxy.rules.dice import ASSIGN, SHIP
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps import ship
from engines.galaxy.rules.steps.workers import workers
from engines.galaxy.state import GalaxyState, Player
from engines.galaxy.strategy.appraisal import CREDIT, appeal, scouting
from engines.galaxy.strategy.assignments import Planner

DEFAULTS = {"accept": 1.0, "roll": 1.0, "done": 0.0, "remove": 0.0}


def rate(state: GalaxyState, seat: int, moves: Sequence[Move]) -> list[float]:
    player = state.players[seat]
    if player.step == ASSIGN and player.plan:
        planner = Planner(player, len(state.players))
        return [planner.rate(player.plan, move) for move in moves]
    late = state.round >= 9 or scoring.ends(state.as_seen_by(seat))
    return [_rate(player, move, late) for move in moves]


def _rate(player: Player, move: Move, late: bool) -> float:
    empire, name = player.empire, move.subject
    match move.verb:
        case "start":
            world = next(empire.parts.reverse[tile] for tile in empire.hand if tile != name)
            return sum(appeal(empire.parts.squares[square], late) for square in (name, world))
        case "place":
            square = empire.parts.squares[name]
            return appeal(square, late) - 0.3 * _backlog(empire, square.stack) - ("top" in move.args)
        case "stock":
            return _cash(player, empire.parts.figures.stock)
        case "scout":
            return scouting(empire, 0)
        case "trade" | "consume" if move != ship.CONSUME_ALL:
            good, shipper = ship.cargo(move)
            usual = 0.01 * (shipper == ship.usual_shipper(player, move.verb, good))
            if move.verb == "consume":
                return ship.consume_chips(empire, good, shipper) + usual
            bought = "buy" in move.args
            return (
                _cash(player, ship.trade_price(empire, good.world) - bought) * (0.7 if late else 1)
                + bought
                + usual
            )
        case "remove":
            return (name == "white") + 2 * (move.args[1] == "citizenry")
    return DEFAULTS.get(move.verb, -1.0)


def _backlog(empire: Empire, stack: int) -> int:
    """The dice that a stack still needs."""
    return sum(empire.price(empire.parts.squares[tile]) for tile in empire.stacks[stack]) - sum(
        empire.piles[stack]
    )


def _cash(player: Player, credits: int) -> float:
    empire = player.empire
    spending = (
        sum(empire.citizens)
        + sum(map(sum, empire.columns))
        + (player.step == SHIP) * min(len(empire.goods), sum(workers(player)))
    )
    gained = min(credits, empire.parts.figures.most_credits - empire.credits)
    needed = max(0, min(gained, spending - empire.credits))
    return (CREDIT + 0.15) * needed + 0.3 * (gained - needed)
