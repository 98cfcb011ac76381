"""Rewinding and planning, in every game."""

from random import Random

import pytest

from engines.core.planning.planner import Planner
from engines.core.strategy import computer
from tests.conformance.playouts import positions, record
from tests.games import EVERY_GAME

EVERY = pytest.mark.parametrize("game", EVERY_GAME.values(), ids=EVERY_GAME)
PLANNING = pytest.mark.parametrize(
    "game", [g for g in EVERY_GAME.values() if g.planning], ids=lambda game: game.id
)


def future(game, state):
    rng, state, seen = Random(0), game.copy(state), []
    while (waiting := game.waiting(state)) and len(seen) < 400:  # a clean-up can take 150 with no draw
        seen.append(game.apply(state, waiting[0], rng.choice(game.moves(state, waiting[0]))).events)
    return seen


@EVERY
def test_a_reshuffle_keeps_what_anyone_knows_and_deals_another_future(game):
    players, differing = game.players[-1], 0
    for state, _, _ in positions(game, players, 1, 12):
        before, fresh = game.dump(state), game.reshuffle(state, 1)
        game.check(fresh)
        assert (game.dump(state), game.reshuffle(state, 1)) == (before, fresh)
        assert game.reshuffle(game.reshuffle(state, 2), 1) == fresh, "the old deal shows through"
        for seat in range(players):
            assert game.view(fresh, seat) == game.view(state, seat)
            assert game.moves(fresh, seat) == game.moves(state, seat)
        differing += future(game, fresh) != future(game, state)
    assert differing >= 8


@PLANNING
def test_a_turn_can_be_imagined_blind_and_played_on(game):
    players, imagined, rng = game.players[-1], 0, Random(0)
    for state, _, _ in positions(game, players, 1, 30):
        for seat in set(range(players)) - set(game.waiting(state)):
            planner = Planner(game, seat, game.automatic.choices())
            guess = planner.foresee(state, [])
            assert (guess is None) == (game.planning.ahead(game.redeal(state, seat, 9), seat) is None)
            assert guess == planner.foresee(game.redeal(state, seat, 9), [])
            if guess:
                imagined += 1
                assert game.waiting(guess) == (seat,)
                for _ in range(20):
                    if moves := game.moves(guess, seat):
                        view, move = game.view(guess, seat), rng.choice(moves)
                        assert game.words.prompt(view, moves).groups
                        deal = game.planning.terms(view, moves, move).deal
                        outcome = game.apply(guess, seat, move)
                        # Only a step of a draft, which does nothing yet, is left for a later one to sum up.
                        assert deal or (outcome.undoable and not outcome.events), move
    assert imagined >= 10


def plans_held(game, seed):
    """Whether each plan held, in a game whose players plan whenever they can."""
    state, rng, plans = game.setup(2, seed), Random(0), {}
    for seat, move in record(game, 2, seed):
        if seat in plans and not game.planning.interrupts(state, seat):  # a plan waits for its turn
            followed = Planner(game, seat, game.automatic.choices()).follow(state, [plans.pop(seat)])
            yield bool(followed.made)
            assert followed.made or (followed.state == state and followed.stopped)
        game.apply(state, seat, move)
        planner = Planner(game, seat, game.automatic.choices())
        if seat not in game.waiting(state) and (guess := planner.foresee(state, [])):
            plans[seat] = planner.agree(guess, str(computer.choose(game, guess, seat, "normal", rng)))


@PLANNING
def test_plans_often_hold_and_one_that_does_not_changes_nothing(game):
    held = [each for seed in (1, 3, 5) for each in plans_held(game, seed)]
    assert len(held) / 4 < sum(held) < len(held)


@EVERY
@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_no_level_cheats(game, level):
    """Its choice is the same whatever the hidden cards and the dice to come."""
    budget = computer.Budget(0.05)
    for state, seat, _ in positions(game, 2, 1, 8):
        if seat is not None:
            deals = [state, game.reshuffle(state, 1), game.redeal(state, seat, 2)]
            assert len({computer.choose(game, deal, seat, level, Random(0), budget) for deal in deals}) == 1
