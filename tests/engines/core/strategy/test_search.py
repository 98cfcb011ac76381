"""The search, on a game small enough to see through."""

from dataclasses import dataclass, replace
from random import Random

import pytest

from engines.core import Move, Outcome, Result, Strategy
from engines.core.strategy import computer
from engines.core.strategy.contract import SearchStyle
from tests.sealed_bids import SealedBids

GRAB, SAVE = Move("grab"), Move("save")


@dataclass
class Jar:
    turns: int = 0
    score: int = 0
    saved: int = 0

    def copy(self):
        return replace(self)


class Greed(Strategy):
    search = SearchStyle(steps=20, trust=0.1)

    def rate(self, state, seat, moves):
        return [0.5, 0]

    def round_of(self, state, seat):
        return state.turns // 3


class Patience(SealedBids):
    """Grabbing scores 1 at once and is rated higher. Saving scores 2 as the round of three turns ends."""

    def __init__(self):
        self.strategy, self.applied = Greed(), 0

    def waiting(self, state):
        return (0,) * (state.turns < 300)

    def moves(self, state, seat):
        return [GRAB, SAVE]

    def redeal(self, state, seat, seed):
        return state.copy()

    def apply(self, state, seat, move):
        self.applied += 1
        state.turns, state.score, state.saved = (
            state.turns + 1,
            state.score + (move == GRAB),
            state.saved + (move == SAVE),
        )
        if state.turns % 3 == 0:
            state.score, state.saved = state.score + 2 * state.saved, 0
        return Outcome([], False)

    def standing(self, state):
        return Result.by_score([{"points": state.score}])


@pytest.mark.parametrize(("level", "move"), [("normal", GRAB), ("hard", SAVE)])
def test_hard_sees_to_the_end_of_the_round(level, move):
    assert computer.choose(Patience(), Jar(), 0, level, Random(0)) == move


@pytest.mark.parametrize(("effort", "steps"), [(1, 24), (2, 42)])
def test_it_stops_with_the_deal_that_uses_up_its_steps(effort, steps):
    game = Patience()
    game.strategy.search = game.strategy.search._replace(noise=100)
    computer.choose(game, Jar(), 0, "hard", Random(0), computer.Budget(effort))
    assert game.applied == steps


@pytest.mark.parametrize(("slip", "moves"), [(1, {GRAB, SAVE}), (0.4, {GRAB})])
def test_easy_slips_only_to_a_move_that_is_nearly_as_good(slip, moves):
    game = Patience()
    game.strategy.slip = slip
    assert {computer.choose(game, Jar(), 0, "easy", Random(seed)) for seed in range(30)} == moves


def test_out_of_time_it_takes_the_move_rated_best():
    game = Patience()
    assert computer.choose(game, Jar(), 0, "hard", Random(0), computer.Budget(1, lambda: True)) == GRAB
    assert game.applied == 0
