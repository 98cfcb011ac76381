"""Sending a die: its fee, and what each place takes and gives."""

import pytest

from engines.circadians.state import OwnedDie
from tests.engines.circadians.positions import GAME, acting, give, legal, occupy, play, stock


def test_cf30_a_price_must_be_paid_from_what_the_fee_leaves():
    assert legal(acting(1, 1, algae=4), "send negotiation") == ["send negotiation ng1"]
    assert not legal(acting(1, 1, gone=1, algae=4), "send negotiation")


def test_cf31_cf32_stop_pays_no_fee_and_skip_keeps_the_later_dice():
    stop, skip = (acting(1, 2, 3, gone=1, algae=1) for _ in "12")
    play(stop, "stop")
    play(skip, "skip")
    assert (stock(stop), stock(skip), skip.board.bases[0].gone) == ({"water": 4, "algae": 1}, {"water": 2}, 2)


def test_cf33_a_die_takes_the_leftmost_space_that_accepts_it():
    state = acting(5)
    play(state, "send academy 1")
    assert state.board.placed["academy"] == (None, (0, 5))
    assert not legal(occupy(acting(4), "academy", None, (1, 6)), "send academy")


def test_cf35_cf36_a_pair_is_adjusted_garage_by_garage_and_both_upgrades_apply():
    assert not legal(acting(3, 4, 3), "send laboratory")
    assert legal(acting(3, 4, upgrades={2: "u01"}), "send laboratory water") == ["send laboratory water"]
    assert legal(acting(2, 4, upgrades={1: "u01", 2: "u02"}), "send laboratory w") == [
        "send laboratory water as 3"
    ]
    assert not legal(acting(2, 4, upgrades={1: "u01"}), "send laboratory")
    state = acting(3, 3, 1, upgrades={1: "u09", 2: "u10"}, water=6, algae=1)
    play(state, "send laboratory water")
    play(state, legal(state)[0])
    assert (stock(state), GAME.waiting(state)) == ({"water": 4}, (1,))
    early = acting(3)
    early.board.early = (OwnedDie(0, 3),)
    assert not legal(early, "send laboratory")


def test_cf37_trades_are_private_until_done_and_at_least_one_is_made():
    state = acting(2, gem=1)
    before = GAME.view(state, None)
    play(state, "send market")
    assert legal(state) == ["trade gem water"]
    play(state, "trade gem water; trade water algae")
    assert GAME.view(state, None) == before
    assert "traded 1 gem for 4 water, then 3 water for 2 algae" in play(state, "done")
    assert not legal(acting(2, water=1), "send market")


def test_cf38_the_reserve_must_hold_the_dice_bought():
    assert legal(acting(1, energy=9, active=11), "send academy") == ["send academy 1", "send academy 2"]


@pytest.mark.parametrize(
    ("value", "left"), [(2, {"water": 6, "gem": 2}), (3, {"water": 3, "gem": 3}), (6, {"gem": 4})]
)
def test_cf40_the_die_sets_the_price_of_gems(value, left):
    state = acting(value, water=10)
    play(state, "send mining")
    assert stock(state) == left


def test_cf43_cf44_cf46_where_a_harvester_can_go():
    for value, spot in enumerate(["h01", "h02", "h03", "h04", "h05", "h06"], 1):
        state = acting(value)
        play(state, "send control")
        assert state.board.bases[0].hex == spot
    assert not legal(acting(1, hex="h20"), "send control")
    assert not legal(acting(4, hex="h19"), "send control")
    assert legal(acting(1, hex="h07", round=8), "send control")
    assert not legal(give(acting(1, hex="h07"), 1, hex="h19"), "send control")


def test_cf48_a_row_takes_each_value_once_and_its_reward_cannot_pay():
    state = acting(2, players=3, hand="i01 i26", water=6)
    state.board.deposited = {**state.board.deposited, "a": (OwnedDie(1, 2),)}
    assert legal(state, "send depository") == ["send depository i26 b", "send depository i26 c"]
