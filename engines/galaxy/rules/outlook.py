"""The most that an empire can still do this round, judged by what lies face up (RG-72).

A figure may be too high, which costs a needless wait. It must never be too low.
"""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.counts import kinds, plus
from engines.galaxy.components.dice import DEVELOP, EXPLORE, FACE, NO_DICE, PRODUCE, SETTLE, SHIP
from engines.galaxy.components.squares import PhaseIncome, ShipBonus
from engines.galaxy.rules.empire import Empire


def most_draws(empire: Empire) -> int:
    """The most tiles that it can draw in a whole Explore, beyond those that replace abandoned ones."""
    return sum(empire.columns[EXPLORE]) + empire.facts().extra_draws


class RoundOutlook(NamedTuple):
    """Upper bounds on what one empire can do in the rest of the round."""

    empire: Empire  # a public snapshot
    ahead: Sequence[int]  # the active phases that it has yet to play

    def workers(self, phase: int) -> int:
        """The dice that it has for a phase, with those on the phase's pile."""
        if phase not in self.ahead:
            return 0
        piled = sum(self.empire.piles[phase - DEVELOP]) if phase in (DEVELOP, SETTLE) else 0
        return piled + sum(self.empire.columns[phase])

    def may_build_or_produce(self) -> bool:
        return bool(self.workers(PRODUCE) or self.most_built(DEVELOP) or self.most_built(SETTLE))

    def may_fill_tableau(self) -> bool:
        missing = self.empire.parts.figures.squares_to_end - len(self.empire.tableau)
        devs, worlds = self.empire.stacks
        if len(devs) + len(worlds) + most_draws(self.empire) < missing:  # usual, and quick to see
            return False
        return self.most_built(DEVELOP) + self.most_built(SETTLE) >= missing

    def most_built(self, phase: int) -> int:
        if phase not in self.ahead:
            return 0
        empire, dice = self.empire, self.workers(phase)
        if not dice and not empire.parts.has_free_tile:
            return 0
        if self._may_change_stacks():
            return self._most_unseen(dice, sum(map(len, empire.stacks)) + most_draws(empire))
        top = empire.top(phase - DEVELOP)
        if top is None:
            return 0
        price = (self._at_best() if phase == SETTLE else empire).price(top)
        if price > dice:
            return 0
        return 1 + self._most_unseen(dice - price, len(empire.stacks[top.stack]) - 1)

    def most_chips(self) -> int:
        best = self._at_best()
        chips = 0
        for power in best.powers(PhaseIncome):
            if power.op == "income_vp" and FACE[power.phase] in self.ahead:
                chips += power.n * (sum(best.dice) if power.per else 1)  # it counts nothing but dice
        if SHIP not in self.ahead:
            return chips
        shippers = plus(best.columns[SHIP], best.extra_workers(SHIP))
        if shippers == NO_DICE:
            return chips
        tasks = min(sum(shippers), len(best.goods) + self.workers(PRODUCE) + self.most_built(SETTLE))
        matching = sum([shippers[colour] for colour in kinds(shippers) if best.parts.dice[colour].matches])
        # A task gives a chip, and another if the good matches its world (RG-43).
        return chips + tasks * (2 + best.derived(_consume_bonus, None)) + min(tasks, matching)

    def _may_change_stacks(self) -> bool:
        return EXPLORE in self.ahead and (most_draws(self.empire) > 0 or self.empire.has("rearrange"))

    def _most_unseen(self, dice: int, tiles: int) -> int:
        """The most face-down tiles that the dice could build. No discount makes a tile free."""
        return tiles if self.empire.parts.has_free_tile else min(dice, tiles)

    def _at_best(self) -> Empire:
        """The empire as if it had every development that it could build this round."""
        most = self.most_built(DEVELOP)
        if not most:
            return self.empire
        best, dice = self.empire.copy(), self.workers(DEVELOP)
        if self._may_change_stacks():
            best.tableau = best.derived(_with_all_affordable, dice)
        elif top := best.top(0):
            dice -= best.price(top)
            best.tableau += (top.id,)
            if most > 1:
                best.tableau = best.derived(_with_all_affordable, dice)
        return best


def _with_all_affordable(empire: Empire, dice: int) -> tuple[str, ...]:
    devs = [square for square in empire.parts.quick_devs if square.id not in empire.tableau]
    return empire.tableau + tuple(square.id for square in devs if empire.price(square) <= dice)


def _consume_bonus(empire: Empire, _: None) -> int:
    """The extra chips for consuming, on the colour of world where they are most."""
    powers = [power for power in empire.powers(ShipBonus) if power.op == "consume_vp"]
    return max(
        sum(power.n for power in powers if not power.worlds or colour in power.worlds)
        for colour in empire.parts.figures.trade
    )
