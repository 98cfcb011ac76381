"""Worker turns: fees, purchases and milestones."""

from engines import Move
from engines.cooper.rules import prices, workers
from engines.cooper.state import CooperDraft
from tests.engines.cooper.positions import (
    GAME,
    PLENTY,
    asked,
    cleaning,
    give,
    legal,
    me,
    occupied,
    play,
    working,
)


def milestone(**mine):
    state = working(boats="bt4", stored="wood wood wood coin coin", **mine)
    play(state, "work boat; build ferry; pay; sail 1")
    return state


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
    assert prices.bill(state.table, me(state), CooperDraft("erect_building", subject="large1")).discount == 1


def test_ci47_the_discount_is_only_for_this_rounds_ship():
    state = working(PLENTY, round=5, stored="coin")
    play(state, "work cargo; supply petrel")
    assert not legal(state, "discount")
    play(state, "accept")
    assert (state.table.bargain, prices.master_ship(state.table)) == (True, "cs5")


def test_ci47_the_discount_returns_each_round():
    state = cleaning(stored="food food")
    state.table.bargain = False
    for seat in 0, 1:
        play(state, "accept; islet is1 l1 a1; done", seat)
    assert (state.table.round, state.table.bargain) == (2, True)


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


def test_undo_stops_at_a_draw_or_the_end_of_a_turn():
    state = working()
    moves = [Move("store", ("a2",)), Move("work", ("cultivate", "round")), Move("done")]
    assert [GAME.apply(state, 0, move).undoable for move in moves] == [True, True, False]
    assert not GAME.apply(state, 1, Move("work", ("scout", "round"))).undoable
