"""Storing, trading, crates and cards."""

import pytest

from engines import IllegalMove
from tests.engines.cooper.positions import GAME, PLENTY, asked, cleaning, legal, me, play, working, worth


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


def test_ci29_a_card_is_paid_for_and_exhausted():
    state = working("a2 meadow 3 food", cards="lb13", stored="food food food")
    play(state, "use tavern; pay a2; sail 2")
    assert (me(state).distances, legal(state, "use"), worth(state, "food")) == ((0, 2), [], 3)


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
