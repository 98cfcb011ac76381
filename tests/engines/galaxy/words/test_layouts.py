"""The suggested layouts are worked out without making the plans, and agree with the plans."""

import pytest

from engines.core.counts import unbeaten
from engines.galaxy.rules.steps import assign
from engines.galaxy.strategy.assignments import PlanRater, layout_after, layout_of
from engines.galaxy.words import layouts
from tests.engines.galaxy.positions import GAME
from tests.engines.galaxy.rules.test_shortcuts import random_game


def drafts(seed):
    """Each position of a game in which a player has selected a phase."""
    for state, seat, _ in random_game(3, seed):
        plan = state.players[seat].plan
        if plan and plan.phase is not None:
            yield state, seat


def with_move(player, move):
    after = player.copy()
    after.plan = assign.adjusted(player.plan, move)
    return after


@pytest.mark.parametrize("seed", range(3))
def test_an_adjustment_is_rated_by_the_plan_that_it_makes(seed):
    for state, seat in drafts(seed):
        player = state.players[seat]
        plan, rater, moves = player.plan, PlanRater(player, 3), assign.moves(player)[1:]
        for move, rating in zip(moves, rater.rate(plan, moves), strict=True):
            after = with_move(player, move)
            assert layout_after(plan, layout_of(plan), move) == layout_of(after.plan)
            if move.verb == "dictate":
                plans = [with_move(after, hop).plan for hop in assign.moves(after) if hop.verb == "move"]
                best = max((rater.worth(layout_of(each), plan.phase) for each in plans), default=-1)
                assert rating == best - 0.05
            else:
                assert rating == rater.worth(layout_of(after.plan), plan.phase)


def test_each_suggestion_is_legal_and_leads_to_its_layout_and_none_only_leaves_dice_out():
    for state, seat in drafts(5):
        reach = layouts.within_reach(GAME.view(state, seat))
        for layout, way in reach.items():
            trial = state.copy()
            for move in way:
                GAME.apply(trial, seat, move)
            assert layout_of(trial.players[seat].plan) == layout
        assert set(reach) - set(unbeaten(reach)) <= {layout_of(state.players[seat].plan)}
