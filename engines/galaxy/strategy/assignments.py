"""What a way of assigning a roll is worth to a computer player."""

from collections.abc import Sequence

from engines.core import Move
from engines.core.counts import changed
from engines.galaxy.components.dice import FACE, PHASES, WILD
from engines.galaxy.rules.steps import assign, ship
from engines.galaxy.state import DicePlan, GalaxyPlayer
from engines.galaxy.strategy.appraisal import CREDIT, appeal, scout_worth

Layout = tuple[int, ...]  # how many workers each phase has
# How likely one opponent is to select each phase.
POPULARITY = (0.27, 0.22, 0.25, 0.1, 0.16)
# And how likely the neutral die is to show it.
NEUTRAL_DIE = (2 / 6, 1 / 6, 1 / 6, 1 / 6, 1 / 6)


def layout_of(plan: DicePlan) -> Layout:
    return tuple(map(sum, assign.columns(plan)))


def layout_after(plan: DicePlan, layout: Layout, move: Move) -> Layout:
    """The layout of `assign.adjusted(plan, move)`, without making that plan. `layout` is the present one."""
    assert plan.phase is not None
    after, (verb, args) = list(layout), move
    if verb == "pair":
        after[FACE[args[2]]] -= 2
        after[plan.phase] += 2
        return tuple(after)
    after[_column(FACE[args[1]], plan.phase)] -= 1
    if verb == "move":
        after[FACE[args[2]]] += 1
    elif verb == "selector":  # the old selector goes back where it was rolled
        assert plan.selector
        after[_column(plan.selector[1], plan.phase)] += 1
    return tuple(after)


def _column(face: int, selected: int) -> int:
    return selected if face == WILD else face


class PlanRater:
    """Rates one player's plans for a roll, by what each column would gain if its phase happened."""

    def __init__(self, player: GalaxyPlayer, players: int) -> None:
        self.empire = player.empire
        neutral = NEUTRAL_DIE if players == 2 else (0.0,) * len(PHASES)
        self.odds = [
            1 - (1 - share) ** (players - 1) * (1 - die)
            for share, die in zip(POPULARITY, neutral, strict=True)
        ]
        dice = sum(self.empire.cup)
        self.yields = [self._yields(phase, dice) for phase in range(len(PHASES))]
        # By layout and selected phase. Many moves lead to the same layout.
        self._worths: dict[tuple[Layout, int], float] = {}
        self._best_shifts: dict[tuple[Layout, int], float] = {}

    def rate(self, plan: DicePlan, moves: Sequence[Move]) -> list[float]:
        if plan.phase is None:
            return [self._rate_selection(plan, move) for move in moves]
        layout, ratings = layout_of(plan), list[float]()
        for move in moves:
            if move == assign.LOCK:
                ratings.append(self.worth(layout, plan.phase) + 0.01)
            elif move.verb == "wait":
                ratings.append(-1)
            else:
                ratings.append(self.rate_adjustment(move, layout_after(plan, layout, move), plan.phase))
        return ratings

    def rate_adjustment(self, move: Move, after: Layout, selected: int) -> float:
        """The rating of a move that leads to this layout."""
        if move.verb == "dictate":  # putting a die back pays only through the move that it allows
            return self._best_shift(after, selected) - 0.05
        return self.worth(after, selected)

    def worth(self, layout: Layout, selected: int) -> float:
        if (worth := self._worths.get((layout, selected))) is None:
            worth = self._worths[layout, selected] = sum(
                (1 if phase == selected else self.odds[phase]) * self.yields[phase][workers]
                for phase, workers in enumerate(layout)
            )
        return worth

    def _rate_selection(self, plan: DicePlan, move: Move) -> float:
        if move.verb == "wait":
            return -1
        return self.worth(layout_of(assign.adjusted(plan, move)), FACE[move.args[0]])

    def _best_shift(self, layout: Layout, selected: int) -> float:
        """The most that the layout is worth after any one die but the selector is moved."""
        if (best := self._best_shifts.get((layout, selected))) is None:
            worths = []
            for source, workers in enumerate(layout):
                if workers > (1 if source == selected else 0):
                    fewer = changed(layout, source, -1)
                    targets = [target for target in range(len(PHASES)) if target != source]
                    worths += [self.worth(changed(fewer, target, 1), selected) for target in targets]
            best = self._best_shifts[layout, selected] = max(worths, default=-1)
        return best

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
