import pytest

from engines import IllegalMove, Move
from engines.cooper import prices, scoring, workers
from engines.cooper.state import Draft
from tests.engines.cooper.positions import (
    GAME,
    PARTS,
    PLENTY,
    asked,
    cleaning,
    doing,
    give,
    income,
    legal,
    me,
    occupied,
    play,
    working,
    worth,
)


def test_ci3_an_ordered_pair_names_one_kind():
    assert (len(PARTS.kind_showing), PARTS.bag) == (12, {"X": 20, "Y": 20, "Z": 20})
    assert PARTS.kind_showing["mountain", "meadow"] == "Z"


def test_ci14_ci25_a_cube_is_never_thrown_away_and_is_worth_1_once_stored():
    state = working("a2 meadow 5 food")
    with pytest.raises(IllegalMove, match="in the way"):
        play(state, "single a2 meadow")
    play(state, "store a2")
    assert worth(state, "food") == 1


def test_ci22_nothing_is_paid_from_the_market():
    state = working(market="wood wood coin")
    assert "work boat round" not in legal(state)
    play(state, "store 2 wood coin")
    assert "work boat round" in legal(state)


def test_ci26_one_trade_gives_one_item_of_another_kind_whatever_is_paid():
    state = working("a2 settlement 5 cloth")
    play(state, "trade cloth; pay")
    assert "gain cloth" not in legal(state)
    play(state, "gain coin")
    assert (me(state).stored, me(state).cubes, asked(state)) == (("coin",), {}, "work")


def test_ci28_a_lid_covers_its_crate():
    state = working(supplied="cs1 cs2")
    play(state, "use 2 food")
    assert ("use cr2" in legal(state), "use cr4" in legal(state)) == (False, True)
    play(state, "use cr4")
    assert not legal(state, "use")


def test_ci30_no_anytime_action_inside_a_move_and_helm_cards_only_in_a_pause_of_my_turn():
    state = working(PLENTY, cards="lb10 lb01", hand="X", stored="coin")
    assert legal(state, "use") == ["use lb10", "use lb01"]
    with pytest.raises(IllegalMove, match="inside another move"):
        play(state, "work boat; store a1")
    play(state, "work cultivate")
    assert legal(state, "use") == ["use lb01"]
    play(state, "skip; skip")
    assert legal(state, "use") == ["use lb10", "use lb01"]
    assert legal(cleaning(cards="lb10 lb01"), "use") == ["use lb01"]
    assert not GAME.moves(state, 1)


def test_ci29_a_card_is_paid_for_and_exhausted():
    state = working("a2 meadow 3 food", cards="lb13", stored="food food food")
    play(state, "use tavern; pay a2; sail 2")
    assert (me(state).distances, legal(state, "use"), worth(state, "food")) == ((0, 2), [], 3)


def sailing_in_clean_up(round):
    state = cleaning("b2 forest 1 statue", round=round, stored="food food wood", distances=(9, 0))
    state.chance.script("logbooks 0", [0])
    play(state, "accept", 0)
    return state


def test_ci32_a_ship_in_clean_up_ignores_the_next_rounds_islets_and_its_fee_travels():
    state = sailing_in_clean_up(1)
    play(state, "accept; islet is1 r1 a3", 1)
    assert "Wreck Cay" not in play(state, "sail 1; fee wood", 0)
    other = state.table.players[1]
    assert (other.transit, other.market) == (("wood",), ())
    play(state, "done", 1)
    play(state, "islet is1 l1 a1; done", 0)
    assert (state.table.round, other.transit, other.market) == (2, (), ("wood",))


def test_ci60_the_last_fees_fill_storage_cubes_first():
    state = sailing_in_clean_up(5)
    give(state, 1, stored="food food stone stone stone stone", transit=("coin", "coin"))
    play(state, "accept; done", 1)
    play(state, "sail 1; fee wood; done", 0)
    assert GAME.result(state)
    assert state.table.players[1].stored == ("food", *["stone"] * 4, "wood")


def test_ci33_ci34_the_islet_and_tile_are_compulsory_unless_they_need_a_shim():
    state = income(hand="X")
    assert ("skip" in legal(state), legal(state, "lay")) == (False, [])
    play(state, "islet is1 l1 a1")
    assert "skip" not in legal(state)
    crowded = ", ".join(
        f"{spot} forest 1 wood"
        for spot in PARTS.land
        if spot not in ("a1", "a2", "c2", "c4", "d2", "d5", "e3")
    )
    state = income(f"{crowded}, a1 forest 2", hand="X")
    play(state, "skip")
    assert legal(state)[:3] == ["lay a1", "lay a2", "skip"]


def test_ci35_ci36_turns_skip_players_without_workers_and_a_space_is_used_once():
    state = give(working(workers=(2, 1), steps=0), 1, workers=(1, 0))
    play(state, "work survey round; done")
    play(state, "work scout; done")
    assert ("work survey round" in legal(state), "work survey square" in legal(state)) == (False, True)
    play(state, "work survey square; done")
    assert (GAME.waiting(state), "skip" in legal(state), "done" in legal(state)) == ((0,), False, False)


def test_ci38_an_anchor_gives_the_other_player_nothing():
    state = occupied(working(stored="coin"), "scout round", 1)
    play(state, "work scout; anchor 2")
    assert (me(state).anchors, me(state).stored, state.table.players[1].market) == ((0, 1), ("coin",), ())


def test_ci39_the_fee_must_leave_the_deed_possible_and_nothing_shows_until_it_is_whole():
    state = occupied(working("a2 meadow 1", stored="wood wood coin stone"), "boat round", 1)
    before = GAME.view(state, 1)
    play(state, "work boat")
    assert legal(state) == ["fee stone", "anchor 1", "anchor 2"]
    play(state, "fee stone; build ferry")
    assert GAME.view(state, 1) == before
    play(state, "pay")
    assert state.table.players[1].market == ("stone",)


def test_ci43_a_building_needs_a_free_hex_which_the_fee_or_the_payment_can_make():
    goods = "wood wood wood stone stone"
    assert "work building round" not in legal(working(stored=goods))
    state = occupied(working(stored=goods), "building round", 1)
    play(state, "work building")
    assert legal(state) == ["fee a2"]
    state = working("a2 forest 1 wood", stored=goods)
    play(state, "work building; build small1")
    assert legal(state) == ["spend a2"]


def test_ci44_the_other_cards_go_under_the_deck_unseen():
    state = working("a2 meadow 1", stored="wood wood wood stone stone")
    deck = state.decks["small"]
    play(state, "work building; build small1; pay; sail 1")
    assert (state.drawn, GAME.view(state, 1).drawn, GAME.view(state, None).drawn) == (deck[:4], (), ())
    play(state, f"keep {deck[1]}")
    assert state.decks["small"] == (*deck[4:], deck[0], *deck[2:4])


def test_ci44_a_card_works_at_once_but_does_not_help_the_building_that_brought_it():
    state = working("a2 meadow 1", stored="wood wood wood stone stone")
    state.decks = {**state.decks, "small": ("sb02", "sb01", "sb03", "sb04")}
    play(state, "work building; build small1; pay; sail 1; keep sb02")
    assert (me(state).stored, me(state).market) == ((), ())
    assert prices.bill(state.table, me(state), Draft("erect_building", subject="large1")).discount == 1


def test_ci47_the_discount_returns_each_round():
    state = cleaning(stored="food food")
    state.table.bargain = False
    for seat in 0, 1:
        play(state, "accept; islet is1 l1 a1; done", seat)
    assert (state.table.round, state.table.bargain) == (2, True)


def test_ci47_the_discount_is_only_for_this_rounds_ship():
    state = working(PLENTY, round=5, stored="coin")
    play(state, "work cargo; supply petrel")
    assert not legal(state, "discount")
    play(state, "accept")
    assert (state.table.bargain, prices.master_ship(state.table)) == (True, "cs5")


def test_ci10_ci51_ships_lap_the_island_and_my_own_harbour_gives_a_logbook_without_a_fee():
    state = doing([{"op": "helm", "n": 2}], distances=(0, 19), islets={"l1": "is1", "r1": "is3"}, steps=0)
    state.chance.script("logbooks 0", [0])
    play(state, "sail 2")
    assert (me(state).stored, me(state).steps, len(me(state).logbooks), asked(state)) == (
        ("coin", "coin"),
        1,
        1,
        "end",
    )


def milestone(**mine):
    state = working(boats="bt4", stored="wood wood wood coin coin", **mine)
    play(state, "work boat; build ferry; pay; sail 1")
    return state


def test_ci52_a_reward_cannot_be_put_off_and_has_its_limits():
    assert "done" not in legal(milestone())
    assert not legal(milestone(placed=(1, 0)), "reward square")
    assert legal(
        milestone(rewards="round_worker round_worker feast", workers=(4, 0), placed=(3, 0)), "reward"
    ) == ["reward acclaim"]
    state = milestone()
    state.table.orders["ro2"] = 1
    assert legal(state, "reward square") == ["reward square_worker ro1", "reward square_worker ro3"]
    play(state, "reward round worker")
    assert (workers.available(me(state)), asked(state)) == ((2, 0), "end")


@pytest.mark.parametrize(("reached", "points"), [(1, 0), (2, 2), (4, 4), (5, 6)])
def test_ci53_an_order_scores_its_highest_threshold(reached, points):
    assert scoring.order_points(PARTS.orders["ro4"], reached) == points


def test_ci54_a_player_with_enough_food_must_pay_it_and_one_without_need_not_store():
    state = cleaning("a2 meadow 5 food", rewards="feast")
    play(state, "feed")
    assert legal(state) == ["spend a2"]
    assert "1 helm point" in play(state, "pay; sail 1")
    state = cleaning("a2 meadow 1", market="food food")
    play(state, "feed; pay; anchor 1; anchor 2")
    assert (me(state).anchors, asked(state)) == ((1, 1), "close")


def test_ci55_reactivation_is_one_choice_for_coins_or_free_with_the_fortress():
    mine = {"stored": "food food coin", "supplied": "cs1", "cards": "lb01", "used": "cr2 lb01", "round": 5}
    state = cleaning(**mine)
    play(state, "feed; pay; ready sawmill")
    assert legal(state) == ["pay"]
    play(state, "pay")
    assert (me(state).used, me(state).stored, legal(state, "use")) == (("cr2",), (), ["use lb01"])
    state = cleaning("b2 forest 1 fortress", **mine)
    play(state, "feed; pay")
    assert (me(state).used, me(state).stored) == ((), ("coin",))


def test_ci58_the_market_is_lost_after_a_last_chance():
    state = cleaning(stored="food food", market="wood gold")
    play(state, "feed; pay; store gold")
    assert "lost 1 wood" in play(state, "done")
    assert (me(state).stored, me(state).market, me(state).round, asked(state)) == (("gold",), (), 2, "islet")


def test_ci63_ties_go_to_the_most_charted_hexes():
    assert GAME.standing(working("b2 forest 1")).ranks == (1, 2)
    assert GAME.standing(working()).ranks == (1, 1)


def test_undo_stops_at_a_draw_or_the_end_of_a_turn():
    state = working()
    moves = [Move("store", ("a2",)), Move("work", ("cultivate", "round")), Move("done")]
    assert [GAME.apply(state, 0, move).undoable for move in moves] == [True, True, False]
    assert not GAME.apply(state, 1, Move("work", ("scout", "round"))).undoable


def test_ci56_the_award_is_counted_once():
    state = cleaning("a2 meadow 2 food, e1 forest 1, e4 forest 1, b2 forest 1 statue", steps=2)
    assert "gave 1 helm point" in play(state, "accept; single e5 forest; sail 1")
