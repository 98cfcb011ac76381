"""How a computer player rates its moves, in rough points."""

from collections.abc import Sequence

from engines.core import Move
from engines.galaxy import scoring
from engines.galaxy.dice import ASSIGN, EXPLORE, PHASES, SHIP
from engines.galaxy.empire import Empire
from engines.galaxy.squares import Square
from engines.galaxy.state import Plan, Player, State
from engines.galaxy.steps import assign, ship
from engines.galaxy.steps.workers import workers

CREDIT = 0.55  # while there are dice to recruit with it
# How likely one opponent is to select each phase.
POPULARITY = (0.27, 0.22, 0.25, 0.1, 0.16)
POWERS = {
    "reassign": 0.8,
    "discount": 1.4,
    "extra_workers": 1.6,
    "income": 1.0,
    "income_vp": 1.2,
    "build_credit": 0.9,
}
DEFAULTS = {"accept": 1.0, "roll": 1.0, "done": 0.0, "remove": 0.0}


def rate(state: State, seat: int, moves: Sequence[Move]) -> list[float]:
    player = state.players[seat]
    if player.step == ASSIGN and player.plan:
        planner = Planner(player, len(state.players))
        return [planner.rate(player.plan, move) for move in moves]
    late = state.round >= 9 or scoring.ends(state.as_seen_by(seat))
    return [_rate(player, move, late) for move in moves]


def _rate(player: Player, move: Move, late: bool) -> float:
    empire, name = player.empire, str(move.args[0]) if move.args else ""
    match move.verb:
        case "start":
            world = next(empire.parts.reverse[tile] for tile in empire.hand if tile != name)
            return sum(_appeal(empire.parts.squares[square], late) for square in (name, world))
        case "place":
            square = empire.parts.squares[name]
            return _appeal(square, late) - 0.3 * _backlog(empire, square.stack) - ("top" in move.args)
        case "stock":
            return _cash(player, empire.parts.figures.stock)
        case "scout":
            return _scouting(empire, 0)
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


def _appeal(square: Square, late: bool) -> float:
    """What a square gives beyond its printed points, less the time that it takes."""
    dice = sum(effect.n if effect.op == "gain_die" else effect.op == "gain_good" for effect in square.now)
    engine = dice + 0.5 * square.holds_goods + sum(POWERS.get(power.op, 0.5) for power in square.powers)
    return (
        engine * (0.3 if late else 1)
        + (3 if late else 1.5) * bool(square.end)
        - (0.05 if late else 0.2) * square.cost
    )


def _backlog(empire: Empire, stack: int) -> int:
    """The dice that a stack still needs."""
    return sum(empire.price(empire.parts.squares[tile]) for tile in empire.stacks[stack]) - sum(
        empire.piles[stack]
    )


def _scouting(empire: Empire, already: int) -> float:
    tiles = len(empire.stacks[0]) + len(empire.stacks[1]) + already
    return (2.2, 1.6, 1.0, 0.6)[tiles] + 0.4 * (not already and not all(empire.stacks)) if tiles < 4 else 0.15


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


class Planner:
    def __init__(self, player: Player, players: int) -> None:
        self.player, self.empire = player, player.empire
        neutral = [(1 + (phase == EXPLORE)) / 6 * (players == 2) for phase in range(len(PHASES))]
        self.odds = [
            1 - (1 - share) ** (players - 1) * (1 - die)
            for share, die in zip(POPULARITY, neutral, strict=True)
        ]
        dice = sum(self.empire.cup)
        self.yields = [self._yields(phase, dice) for phase in range(len(PHASES))]

    def rate(self, plan: Plan, move: Move) -> float:
        if move.verb in ("lock", "wait"):
            return self.worth(plan) + 0.01 if move == assign.LOCK else -1
        after = assign.adjusted(plan, move)
        if move.verb != "dictate":
            return self.worth(after)
        # Putting a die back pays only through the move that it allows.
        trial = self.player.copy()
        trial.plan = after
        return (
            max(
                (
                    self.worth(assign.adjusted(after, hop))
                    for hop in assign.moves(trial)
                    if hop.verb == "move"
                ),
                default=-1,
            )
            - 0.05
        )

    def worth(self, plan: Plan) -> float:
        columns = assign.columns(plan)
        return sum(
            (1 if phase == plan.phase else self.odds[phase]) * self.yields[phase][sum(dice)]
            for phase, dice in enumerate(columns)
        )

    def _yields(self, phase: int, most: int) -> list[float]:
        """What 0, 1, 2… workers would gain in a phase."""
        empire, gains = self.empire, []
        if PHASES[phase] == "explore":
            short, scouts = sum(empire.citizens) + most // 2 - empire.credits, 0
            for _ in range(most):
                stock = 2 * CREDIT + 0.1 * min(short, 6) if short > 0 else 0.4
                scout = _scouting(empire, scouts)
                gains.append(max(stock, scout) - CREDIT)
                short, scouts = (short - 1, scouts) if stock > scout else (short + 1, scouts + 1)
        elif PHASES[phase] in ("develop", "settle"):
            for tile in empire.stacks[phase - 1]:
                square = empire.parts.squares[tile]
                gains += [0.55] * (empire.price(square) - 1) + [1.5 + 0.4 * _appeal(square, False)]
            gains = gains[sum(empire.piles[phase - 1]) :]
        elif PHASES[phase] == "produce":
            gains = [0.75] * len(empire.room())
        else:
            prices = sorted((ship.trade_price(empire, good.world) for good in empire.goods), reverse=True)
            gains = [max(1.2, CREDIT * price - 0.5) for price in prices]
        gains += [0.0] * most
        return [sum(gains[:count]) for count in range(most + 1)]
