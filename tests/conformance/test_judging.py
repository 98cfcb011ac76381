"""The learnt evaluations, and the search and advice that rest on them, in every game."""

from math import isfinite
from random import Random

import pytest

from engines import GAMES
from engines.core.strategy import computer
from engines.core.strategy.advice import advise
from engines.core.strategy.judge import PositionJudge
from engines.core.strategy.network import trained
from engines.core.strategy.search import Budget
from engines.core.words import lines
from engines.core.words.measures import AT_THE_END
from tests.conformance.playouts import TABLES, positions
from tests.games import EVERY_GAME

EVERY = pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
LEARNT = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@LEARNT
def test_the_network_was_trained_on_these_features_and_the_measures_are_among_them(game):
    names, judge = list(trained(game.package).names), PositionJudge(game)
    assert names[:2] == ["progress", "standing"]
    assert game.words.measures.keys() - AT_THE_END.keys() <= set(names)
    for players in game.players[0], game.players[-1]:
        for state, seat, _ in positions(game, players, 1, 40):
            if seat is not None:
                value, features = judge.verdicts([game.redeal(state, seat, 0)], seat)[0]
                assert isfinite(value)
                assert features is None or list(features) == names


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_every_candidate_can_be_played_even_from_half_way_through_a_move(game, players):
    """The search plays them without the rules' checks."""
    for seed in 1, 2:
        for state, seat, _ in positions(game, players, seed, 40):
            if seat is not None:
                guess = game.redeal(state, seat, 0)
                candidates = game.strategy.candidates(guess, seat, game.moves(guess, seat))
                assert candidates
                for candidate in candidates:
                    checked, unchecked = game.copy(guess), game.copy(guess)
                    for move in candidate.moves:
                        outcome = game.apply(checked, seat, move)
                        assert (game.apply_legal(unchecked, seat, move), unchecked) == (outcome, checked)
                        if not outcome.undoable:
                            break


@pytest.mark.parametrize(("game", "players"), TABLES)
def test_the_chances_add_up_and_end_as_the_result(game, players):
    judge = PositionJudge(game)
    for state, seat, _ in positions(game, players, 1, 6):
        chances = judge.chances(state)
        if seat is None:
            assert chances == list(game.result(state).win_shares)
        else:
            assert all(0 <= each <= 1 for each in chances)
            assert players == 1 or sum(chances) == pytest.approx(1)


@LEARNT
def test_a_player_who_moves_at_random_is_soon_given_no_chance(game):
    state, seen = game.setup(2, 3), []
    for _move in computer.play_out(game, state, ["normal", "random"], Random(0)):
        seen.append(game.copy(state))
    assert 0.2 < computer.win_chance(game, seen[0], 1, Random(0)) < 0.8
    assert computer.win_chance(game, seen[len(seen) * 3 // 4], 1, Random(0)) < 0.1


@EVERY
def test_advice_and_the_win_chance_rest_on_nothing_hidden(game):
    def heard(deal, seat):
        advice = advise(game, deal, seat, Random(0), Budget(0.05), Budget(0))
        told = [lines.told(game, game.parts(), deal, seat, line) for line in advice[:2] if line]
        return advice, told, computer.win_chance(game, deal, seat, Random(0))

    for state, seat, _ in positions(game, 2, 1, 6):
        if seat is not None:
            assert heard(state, seat) == heard(game.redeal(state, seat, 2), seat)


@EVERY
def test_advice_has_a_runner_up_whenever_there_is_another_move(game):
    for state, seat, _ in positions(game, 2, 1, 12):
        if seat is not None:
            best, runner_up, _comparison = advise(game, state, seat, Random(0), Budget(0.05), Budget(0))
            assert runner_up or set(game.moves(state, seat)) <= set(best)


@LEARNT
def test_hard_wins_even_with_no_search(game):
    """A guard against a network that no longer fits its game. `make strength` has the real figures."""
    leads = []
    for number in range(6):
        state, rng, hero = game.setup(2, number // 2), Random(number), number % 2
        while waiting := game.waiting(state):
            computer.sitting(
                game, state, waiting[0], "hard" if waiting[0] == hero else "normal", rng, Budget(0)
            )
        leads.append(game.result(state).scores[hero] - game.result(state).scores[1 - hero])
    assert sum(leads) > 0
