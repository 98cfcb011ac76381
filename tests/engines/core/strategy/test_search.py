"""The search, on games small enough to see through."""

from collections import Counter
from dataclasses import dataclass, replace
from random import Random

import pytest

from engines.core import Move, Outcome, Result, Strategy
from engines.core.strategy import computer
from engines.core.strategy.advice import advise
from engines.core.strategy.comparison import compare
from engines.core.strategy.contract import SearchStyle
from engines.core.strategy.judge import PositionJudge
from engines.core.strategy.search import Budget, Search
from tests.sealed_bids import SealedBids

GRAB, SAVE = Move("grab"), Move("save")


@dataclass
class Jar:
    turns: int = 0
    score: float = 0
    saved: int = 0
    luck: int = 0

    def copy(self):
        return replace(self)


class Greed(Strategy):
    search = SearchStyle(steps=40, trust=0.1, beam=4)

    def rate(self, state, seat, moves):
        return [0.5 * (move == GRAB) for move in moves]

    def round_of(self, state, seat):
        return state.turns // 3


class Patience(SealedBids):
    """Grabbing scores 1 at once and is rated higher. Saving scores 2 as the round of three turns ends."""

    def __init__(self, hidden=True):
        self.strategy, self.applied, self.hidden = Greed(), Counter(), hidden

    def waiting(self, state):
        return (0,) * (state.turns < 300)

    def moves(self, state, seat):
        return [GRAB, SAVE]

    def redeal(self, state, seat, seed):
        return replace(state, luck=seed)

    def apply(self, state, seat, move):
        self.applied[move] += 1
        state.turns, state.score = state.turns + 1, state.score + (move == GRAB)
        state.saved += move == SAVE
        if state.turns % 3 == 0:
            state.score, state.saved = state.score + 2 * state.saved, 0
        return Outcome([], not self.hidden and state.turns % 3 > 0)

    def standing(self, state):
        return Result.by_score([{"points": state.score}])


class Wagers(Patience):
    """One move: wager `n` is worth `worths[n]` on average. Most of the luck is the same for all."""

    def __init__(self, worths, own_luck=0):
        super().__init__()
        self.worths, self.own_luck = worths, own_luck
        self.strategy.search = SearchStyle(width=8, finalists=8, margin=100, steps=600, trust=0)

    def waiting(self, state):
        return (0,) * (not state.turns)

    def moves(self, state, seat):
        return [Move("wager", (number,)) for number in range(len(self.worths))]

    def apply(self, state, seat, move):
        self.applied[move] += 1
        shared, own = Random(state.luck).gauss(0, 20), Random(f"{state.luck} {move}").gauss(0, self.own_luck)
        state.turns, state.score = 1, self.worths[move.args[0]] + shared + own
        return Outcome([], False)


def search(game, budget=computer.USUAL):
    return Search(PositionJudge(game), Jar(), 0, Random(0), budget)


@pytest.mark.parametrize(("level", "move"), [("normal", GRAB), ("hard", SAVE)])
def test_hard_sees_to_the_end_of_the_round(level, move):
    assert computer.choose(Patience(), Jar(), 0, level, Random(0)) == move


def test_moves_that_reveal_nothing_are_chosen_together_and_no_others():
    assert computer.choose_line(Patience(hidden=False), Jar(), 0, "hard", Random(0)) == (SAVE,) * 3
    assert computer.choose_line(Patience(hidden=True), Jar(), 0, "hard", Random(0)) == (SAVE,)


def test_a_line_is_left_where_the_true_game_reveals_something():
    assert computer.follow(Patience(hidden=True), Jar(), 0, [SAVE, SAVE]) == ([SAVE], False)


def test_each_heat_drops_the_worse_half_and_shared_luck_misleads_none():
    game = Wagers([0.1, 0.5, 0.2, 0.8, 0.3, 0.7, 0.4, 0.6])
    ranked = [line.moves[0] for line in search(game).ranked()]
    assert [move.args[0] for move in ranked] == [3, 5, 7, 1, 6, 4, 2, 0]
    tries = [game.applied[move] for move in ranked]
    assert tries[0] == tries[1] > 2 * tries[2] == 2 * tries[3] > 4 * tries[4] == 4 * tries[7]


@pytest.mark.parametrize("effort", [1, 2])
def test_the_work_follows_the_effort(effort):
    game = Wagers([0, 1, 2, 3])
    search(game, Budget(effort)).ranked()
    # Each heat has 300 steps, and each deal takes one of them: 60 deals of four lines, and 100 of two.
    assert game.applied.total() == 4 + (60 * 4 + 100 * 2) * effort


@pytest.mark.parametrize(("slip", "moves"), [(1, {GRAB, SAVE}), (0.4, {GRAB})])
def test_easy_slips_only_to_a_move_that_is_nearly_as_good(slip, moves):
    game = Patience()
    game.strategy.slip = slip
    assert {computer.choose(game, Jar(), 0, "easy", Random(seed)) for seed in range(30)} == moves


def test_out_of_time_it_takes_the_move_rated_best():
    game = Patience()
    assert computer.choose(game, Jar(), 0, "hard", Random(0), Budget(1, lambda: True)) == GRAB
    assert not game.applied


def comparison(gap, seed):
    game = Wagers([gap, 0], own_luck=2)
    lines = [[move] for move in game.moves(Jar(), 0)]
    return compare(PositionJudge(game), Jar(), 0, lines, Random(seed), Budget())


def test_a_difference_is_clear_only_beyond_the_noise():
    assert not any(comparison(0, seed).is_clear for seed in range(40))
    clear = [comparison(3, seed) for seed in range(40)]
    assert all(each.is_clear for each in clear)
    assert sum(each.gain for each in clear) / len(clear) == pytest.approx(3, abs=0.5)
    assert {reason.measure for each in clear for reason in each.reasons} == {"final score"}


def test_advice_has_the_runner_up_unless_there_is_no_choice():
    best, runner_up, found = advise(Wagers([0, 5, 3]), Jar(), 0, Random(0), Budget(), Budget())
    assert (str(*best), str(*runner_up), round(found.gain), found.is_clear) == ("wager 1", "wager 2", 2, True)
    assert advise(Wagers([0]), Jar(), 0, Random(0), Budget(), Budget())[1:] == ((), None)
