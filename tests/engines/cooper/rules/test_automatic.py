"""The moves that are made for a player."""

import pytest

from tests.engines.cooper.positions import (
    GAME,
    automatic,
    choices,
    cleaning,
    doing,
    legal,
    occupied,
    play,
    working,
)


def test_standing_orders_are_off_by_default_and_never_pay_a_worker_fee():
    assert [automatic(working(market="wood"), store_market=on) for on in (False, True)] == ["", "store wood"]
    state = doing([{"op": "helm", "n": 1}], distances=(9, 0), stored="coin wood wood")
    play(state, "sail 1")
    assert [automatic(state, pay_harbour_fees=on) for on in (False, True)] == ["", "fee wood"]
    state = occupied(working(stored="wood"), "scout round", 1)
    play(state, "work scout")
    assert automatic(state, pay_harbour_fees=True) == ""


def made_unasked(state):
    made = []
    while 0 in GAME.waiting(state) and (move := automatic(state)):
        play(state, move, 0)
        made.append(move)
    return made


def test_nobody_is_called_to_a_last_clean_up_that_holds_no_choice():
    state = cleaning("a2 meadow 1", round=5, stored="food food", steps=0)
    assert (made_unasked(state), GAME.waiting(state)) == (["feed", "pay", "done"], (1,))


@pytest.mark.parametrize(
    "things", [{"steps": 2}, {"stored": "food food coin coin"}, {"market": "wood"}, {"supplied": "cs1"}]
)
def test_an_anytime_action_is_a_choice(things):
    state = cleaning("a2 meadow 1", round=5, **{"stored": "food food", "steps": 0} | things)
    assert made_unasked(state) == []


def test_the_end_of_a_turn_is_asked_even_as_the_only_move_so_that_it_can_be_undone():
    state = doing([{"op": "helm", "n": 1}], "a2 meadow 1", steps=0)
    play(state, "sail 1")
    assert (legal(state), automatic(state)) == (["done"], "")


def test_a_choice_after_which_the_last_clean_up_ends_by_itself_is_marked_final():
    for steps, final in (0, True), (2, False):
        state = cleaning("b2 forest 1 statue", round=5, stored="food food", steps=steps)
        play(state, "accept", 0)
        assert choices(state)["One-master"].final == final


def test_no_secret_decides_whether_a_move_is_made_unasked():
    state = working("a2 meadow 1", stored="wood wood wood stone stone", steps=0)
    play(state, "work building; build small; pay; sail 1")
    state.drawn = state.drawn[:1]
    assert (len(legal(state)), automatic(state)) == (1, "")
