"""What a way of assigning a roll is worth to a computer player."""

from engines.core import Move
from engines.galaxy.components.dice import PHASES
from engines.galaxy.rules.steps import assign, ship
from engines.galaxy.state import DicePlan, GalaxyPlayer
from engines.galaxy.strategy.appraisal import CREDIT, appeal, scout_worth

# How likely one opponent is to select each phase.
POPULARITY = (0.27, 0.22, 0.25, 0.1, 0.16)
# And how likely the neutral die is to show it.
NEUTRAL_DIE = (2 / 6, 1 / 6, 1 / 6, 1 / 6, 1 / 6)


class PlanRater:
    """Rates one player's plans for a roll, by what each column would gain if its phase happened."""

    def __init__(self, player: GalaxyPlayer, players: int) -> None:
        self.player, self.empire = player, player.empire
        neutral = NEUTRAL_DIE if players == 2 else (0.0,) * len(PHASES)
        self.odds = [
            1 - (1 - share) ** (players - 1) * (1 - die)
            for share, die in zip(POPULARITY, neutral, strict=True)
        ]
        dice = sum(self.empire.cup)
        self.yields = [self._yields(phase, dice) for phase in range(len(PHASES))]

    def rate(self, plan: DicePlan, move: Move) -> float:
        if move.verb in ("lock", "wait"):
            return self.worth(plan) + 0.01 if move == assign.LOCK else -1
        after = assign.adjusted(plan, move)
        if move.verb != "dictate":
            return self.worth(after)
        # Putting a die back pays only through the move that it allows.
        trial = self.player.copy()
        trial.plan = after
        hops = (hop for hop in assign.moves(trial) if hop.verb == "move")
        best = max((self.worth(assign.adjusted(after, hop)) for hop in hops), default=-1)
        return best - 0.05

    def worth(self, plan: DicePlan) -> float:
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
                scout = scout_worth(empire, scouts)
                gains.append(max(stock, scout) - CREDIT)
                if stock > scout:
                    short -= 1
                else:
                    short, scouts = short + 1, scouts + 1
        elif PHASES[phase] in ("develop", "settle"):
            for tile in empire.stacks[phase - 1]:
                square = empire.parts.squares[tile]
                gains += [0.55] * (empire.price(square) - 1) + [1.5 + 0.4 * appeal(square, False)]
            gains = gains[sum(empire.piles[phase - 1]) :]
        elif PHASES[phase] == "produce":
            gains = [0.75] * len(empire.room())
        else:
            prices = sorted((ship.trade_price(empire, good.world) for good in empire.goods), reverse=True)
            gains = [max(1.2, CREDIT * price - 0.5) for price in prices]
        gains += [0.0] * most
        return [sum(gains[:count]) for count in range(most + 1)]
