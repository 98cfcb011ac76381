"""Income and clean-up."""

from tests.engines.cooper.positions import PARTS, asked, cleaning, income, legal, me, play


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


def test_ci56_the_award_is_counted_once():
    state = cleaning("a2 meadow 2 food, e1 forest 1, e4 forest 1, b2 forest 1 statue", steps=2)
    assert "gave 1 helm point" in play(state, "accept; single e5 forest; sail 1")


def test_ci58_the_market_is_lost_after_a_last_chance():
    state = cleaning(stored="food food", market="wood gold")
    play(state, "feed; pay; store gold")
    assert "lost 1 wood" in play(state, "done")
    assert (me(state).stored, me(state).market, me(state).round, asked(state)) == (("gold",), (), 2, "islet")
