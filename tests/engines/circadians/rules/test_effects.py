"""Every word of the effect vocabulary (CF-8 to CF-13)."""

import pytest

from engines.circadians.rules import harvest, perks, scoring
from engines.circadians.state import OwnedDie
from tests.engines.circadians.positions import (
    GAME,
    PARTS,
    acting,
    corrected,
    finish_round,
    give,
    legal,
    negotiated,
    offering,
    play,
    stock,
)

RICH = {"water": 30, "algae": 20, "energy": 20, "gem": 20}


def test_gain_takes_no_more_dice_or_cards_than_there_are():
    state = acting(1, active=13, water=8, hand="i01")
    play(state, "send depository i01 a")
    assert (state.board.bases[0].active, state.board.bases[0].reserve) == (12, 0)
    state = acting(1)
    give(state, 1, hand=" ".join(state.deck[1:]))
    state.deck, state.discards = (), state.deck
    assert "Gained 1 item card." in play(state, "send hq cards")
    assert legal(state, "send hq") == ["send hq water"]


def test_take_farm_fills_the_leftmost_slot_and_is_impossible_with_four():
    state = offering(acting(1, hand="i34", farms="f04", **RICH), "farm", "f01", "f02", "f03")
    play(state, "send depository i34 a; take f02")
    assert state.board.bases[0].farms[4:] == ("f04", "f02", "", "")
    assert state.board.offer["farm"][1] not in ("", "f02")
    full = acting(1, 1, hand="i34", farms="f01 f02 f03 f04", **RICH)
    assert not legal(full, "send laboratory")
    play(full, "send depository i34 a")
    assert GAME.waiting(full) == (1,)


def test_take_upgrade_goes_in_any_empty_garage_and_works_for_a_waiting_die():
    state = offering(acting(1, 3, upgrades={3: "u09"}, **RICH), "upgrade", "u01", "u02", "u14")
    play(state, "send foundry water")
    assert legal(state, "take u14") == ["take u14 1", "take u14 2", "take u14 4", "take u14 5"]
    play(state, "take glider garage 2")
    assert perks.fee(state.board, 0, 1) == 0
    assert not legal(acting(1, upgrades={n: f"u0{n}" for n in range(1, 6)}, **RICH), "send foundry")


def test_move_any_may_be_declined_and_ignores_a_closed_control_room():
    state = acting(1, hand="i36", event="e12", **RICH)
    assert not legal(state, "send control")
    play(state, "send depository i36 a")
    assert legal(state) == [*(f"step {value}" for value in range(1, 7)), "decline"]
    play(state, "step south-west")
    assert state.board.bases[0].hex == "h05"


def test_play_item_costs_the_printed_price_and_is_no_depository_visit():
    state = acting(1, gem=3, water=8, hand="i01 i06", items="i30", event="e14")
    play(state, "send negotiation nr1; advance die; clan")
    assert legal(state) == ["play i01"]
    play(state, "play ice core")
    assert (stock(state), state.board.bases[0].items, state.board.deposited["a"]) == ({}, ("i30", "i01"), ())


def setback(**mine):
    state = negotiated(acting(1, algae=7, clans="green-b", **mine), {"ad1": "1"}, ng1=(1, 1))
    play(state, "send negotiation ng3")
    return state


def test_lose_must_be_paid_in_full_if_any_slot_can_be():
    assert legal(setback(water=4, gem=2, hand="i01")) == ["suffer sb3", "suffer sb4"]
    state = setback(water=4, gem=1, hand="i01", active=1)
    assert len(legal(state)) == 6
    for slot, left, cards in ("sb2", {"gem": 1}, 1), ("sb1", {"water": 4, "gem": 1}, 0):
        after = GAME.copy(state)
        play(after, f"suffer {slot}")
        assert (stock(after), after.board.bases[0].cards) == (left, cards)


def test_a_lost_die_is_owed_until_rest_and_counts_before_the_limit():
    state = setback(active=7)
    play(state, "suffer die")
    assert state.board.bases[0].active == 6
    assert "A returned 1 die" in finish_round(state)
    assert (state.board.bases[0].active, state.board.bases[0].owed) == (5, 0)


def test_lose_farm_leaves_the_other_tiles_and_its_die_yields_nothing():
    state = setback(farms="f10 f01", farm_dice=(0, 0, 0, 0, 6))
    play(state, "suffer farm; scrap pump station")
    assert state.board.bases[0].farms[4:6] == ("", "f01")
    assert "A harvested 7 water." in finish_round(state)
    assert state.board.bases[0].active == 2


def test_an_upgrade_lost_in_a_visit_still_pays_and_one_gained_does_not():
    state = setback(upgrades={1: "u09"})
    play(state, "suffer upgrade; scrap tanker")
    assert (stock(state), state.board.scrapped) == ({"water": 2}, ("u09",))
    state = offering(acting(1, water=8), "upgrade", "u09", "u01", "u02")
    play(state, "send foundry water; take tanker 1")
    assert stock(state) == {}


def test_reveal_caches_shows_points_that_match_the_fronts_and_ends_their_yield():
    state = acting(1, round=7, hex="h19")
    assert harvest.forecast(state.board, 0, ())[3] == 1
    assert GAME.standing(state).scores[0] == 0
    finish_round(state)
    board = state.board
    tiles = sorted((board.caches[spot], points) for spot, points in board.cache_points.items())
    assert (board.events[-1], tiles) == ("e16", sorted((cache.get, cache.vp) for cache in PARTS.caches))
    assert not any(harvest.forecast(board, 0, ()))
    assert GAME.standing(state).breakdown[0]["cache"] == board.cache_points["h19"]


def test_income_and_farm_boost_add_up_and_are_clamped_once():
    state = acting(1, items="i25 i33", farms="f06", event="e15")
    assert harvest.forecast(state.board, 0, (0, 2)) == (8, 0, 2, 0, 0, 0)
    cold = acting(1, event="e15").board
    assert [harvest.forecast(cold, 0, dice)[0] - 2 for dice in [(0, 1), (0, 6), (1, 4), (1, 6)]] == [
        4,
        7,
        10,
        10,
    ]


def test_fee_deltas_add_up_by_garage_and_stop_at_zero():
    state = acting(1, items="i28", event="e05", upgrades={4: "u14"})
    assert [perks.fee(state.board, 0, garage) for garage in range(5)] == [0] * 5
    assert [perks.fee(acting(1, items="i28").board, 0, garage) for garage in range(5)] == [0, 1, 0, 1, 1]


@pytest.mark.parametrize(
    ("upgrade", "rolled", "values"),
    [("u01", 6, {5, 6}), ("u04", 2, {1, 2, 3, 4}), ("u06", 2, {2, 5}), ("u08", 3, {1, 2, 3, 4, 5, 6})],
)
def test_adjust(upgrade, rolled, values):
    state = acting(rolled, upgrades={1: upgrade})
    assert {int(move[-1]) if " as " in move else rolled for move in legal(state, "send hq water")} == values
    play(state, f"send hq water as {min(values)}")
    assert state.board.placed["hq"][0] == (0, min(values))


def test_a_die_takes_one_adjustment_and_only_where_it_applies():
    box = corrected("leaders.json", "L3", effects=[{"op": "adjust", "mode": "flip", "garages": [1]}])
    state = acting(1, 1, leader="l3", upgrades={1: "u01"}, box=box)
    assert legal(state, "send hq water") == ["send hq water", "send hq water as 2", "send hq water as 6"]
    assert legal(give(state, 0, gone=1), "send hq water") == ["send hq water"]
    navigator = acting(1, leader="l5", water=0)
    assert (len(legal(navigator, "send control")), len(legal(navigator, "send hq"))) == (6, 2)


def test_a_die_from_headquarters_has_no_garage_effects_but_all_others():
    state = acting(1, leader="l5", upgrades={1: "u09"}, water=0)
    state.board.early = (OwnedDie(0, 4),)
    assert not legal(state, "send hq")
    play(state, "send control as 1")
    assert (state.board.bases[0].hex, "water" in stock(state)) == ("h01", False)


def test_discounts_stop_at_zero_and_surcharges_come_after():
    toll = {"op": "surcharge", "at": "depository", "pay": {"water": 1, "algae": 1}}
    mine = {"hand": "i25 i28", "items": "i30", "upgrades": {1: "u16"}, "water": 1, "algae": 1, "energy": 1}
    state = acting(1, event="e14", box=corrected("events.json", "E14", effects=[toll]), **mine)
    assert legal(state, "send depository") == ["send depository i28 a", "send depository i28 b"]
    play(state, "send depository i28 a")
    assert stock(state) == {}


def test_a_discount_does_not_touch_a_clans_price_and_a_reward_cannot_pay_for_it():
    discount = {"op": "discount", "at": "negotiation", "off": {"water": 1, "algae": 1}}
    box = corrected("events.json", "E10", effects=[discount])
    state = acting(1, algae=3, water=1, items="i29", event="e10", box=box)
    play(state, "send negotiation ng1; advance die")
    assert (GAME.waiting(state), stock(state)) == ((1,), {"water": 4})


def test_the_cantina_is_no_visit():
    state = acting(1, upgrades={1: "u13"}, water=0)
    play(state, "skip")
    assert stock(state) == {"water": 2}


@pytest.mark.parametrize(
    ("item", "points"),
    list(zip([f"i{number}" for number in range(13, 25)], [4, 2, 2, 3, 4, 2, 0, 4, 2, 3, 4, 6], strict=True)),
)
def test_score(item, points):
    state = acting(1, items=f"i01 {item}", farms="f01 f02", upgrades={2: "u01"}, gem=5, water=40, hex="h09")
    negotiated(state, ng1=(0, 1), ng3=(0, 2), ny1=(0, 3), nr1=(1, 4))
    assert scoring.item_points(state.board, 0, item) == PARTS.items[item].vp + points


def test_a_debt_does_not_make_other_setbacks_unpayable_and_no_die_makes_no_debt():
    assert legal(setback(active=1, owed=1, water=5, farms="f01")) == ["suffer sb2", "suffer sb6"]
    state = setback(active=1)
    play(state, "suffer sb3")
    assert state.board.bases[0].owed == 0
