"""Advancements and setbacks."""

import pytest

from tests.engines.circadians.positions import GAME, acting, legal, negotiated, play, prompt


def test_cf53_an_advancement_must_be_chosen_and_can_pay_the_setback():
    state = negotiated(acting(5, algae=7, active=1), {"ad1": "6"}, ng1=(1, 6))
    play(state, "send negotiation ng3")
    assert legal(state) == [f"advance ad{slot}" for slot in range(2, 7)]
    play(state, "advance ad4")
    assert legal(state) == ["suffer sb4"]


@pytest.mark.parametrize(("players", "limit"), [(2, 9), (3, 11), (4, 13)])
def test_cf55_the_limit_must_be_passed_and_not_only_reached(players, limit):
    for value in limit - 8, limit - 7:
        state = acting(value, algae=11, players=players)
        negotiated(state, {"ad1": "2", "ad2": "6"}, ng1=(1, 2), ng3=(1, 6))
        assert ("sum setback" in prompt(state, "negotiation").detail) == (value == limit - 7)


def test_cf56_each_setback_marker_moves_once():
    markers = {"ad1": "5", "sb1": "green pair", "sb2": "green sum"}
    state = negotiated(acting(5, algae=11), markers, ng1=(1, 5), ng3=(1, 5))
    play(state, "send negotiation ng5")
    assert GAME.waiting(state) == (1,)
