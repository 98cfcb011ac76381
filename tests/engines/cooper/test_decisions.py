"""What players are asked, what is done for them, and what they may type."""

from collections import Counter

import pytest

from engines import IllegalMove
from tests.engines.cooper.positions import (
    GAME,
    asked,
    automatic,
    choices,
    cleaning,
    doing,
    income,
    legal,
    me,
    occupied,
    play,
    prompt,
    typed,
    working,
)


def laying(land, **mine):
    state = working(land, **mine)
    play(state, "work cultivate")
    return state


def test_suggestions_are_ranked_by_value_with_at_most_three_for_a_pair():
    state = laying("b2 forest 2 wood, c3 mountain 3, b3 meadow 1", hand="X Y Z")
    (first,), *others = (group.choices for group in prompt(state).groups[:3])
    suggested = [first, *others[0], *others[1]]
    assert len(suggested) == 25
    assert (
        max(Counter(tuple(each.label.removeprefix("Lay ").split()[::4]) for each in suggested).values()) == 3
    )
    assert all("B2" in each.label[:6] and each.label.endswith(" 4") for each in suggested[:3])
    assert suggested[0].hint.endswith("a shim for 1 step, stores B2 wood 2 as 1")
    # Only the one that the picture shows can be laid without a preview.
    assert [each for each in suggested if each.play] == [first]
    assert [spot.upper() for spot in prompt(state).focus.tile.hexes] == first.label.split()[1::4]
    assert "Storing loses 1" in prompt(state).detail


def test_a_preview_warns_and_sends_the_stores_with_the_tile():
    state = laying("b2 forest 2 wood, c3 mountain 3", hand="Y")
    preview = prompt(state, "b2 forest c3 gold")
    assert (preview.focus.tile.level, "Storing loses 1" in preview.detail) == (4, True)
    assert preview.groups[0].choices[0].play == "store b2;lay b2 forest c3 gold"
    shore = ", ".join(f"{spot} forest 1" for spot in ("a3", "b1", "b4", "c1", "c5", "d1", "d6"))
    assert "No hex will be left for an islet" in prompt(laying(shore, hand="X"), "a1 forest b2 meadow").detail


def test_a_step_with_one_option_is_skipped_but_not_the_preview():
    land = ", ".join(f"{spot} forest 1 statue" for spot in ("a1", "a3", "b3"))
    shown = prompt(laying(f"{land}, a2 settlement 2, b2 forest 2", hand="Z", steps=0), "a2")
    assert shown.question == "Lay A2 cloth 3 + B2 wood 3?"


def test_a_payment_is_proposed_and_can_be_changed_cube_by_cube():
    state = working("a1 forest 3 wood, b2 forest 2 wood, b3 mountain 4 stone", stored="wood stone stone")
    play(state, "work building; build small1")
    assert list(choices(state)) == ["Pay A1 wood 3 + 2 stored stone", "Change…"]
    assert prompt(state, "change").groups[0].several
    play(state, f"{choices(state, 'change')['B2 wood 2'].play};{choices(state, 'change')['B3 stone 4'].play}")
    assert (
        choices(state, "change")["Pay B2 wood 2 + B3 stone 4 + 1 stored wood"].hint
        == "2 wasted; builds on B3"
    )
    with pytest.raises(IllegalMove, match="Name the cubes"):
        play(working("a1 forest 2 wood, a3 forest 3 wood", stored="coin"), "work boat; build ferry; pay")


def test_a_cost_within_reach_of_a_trade_is_offered_with_the_trades_spelt_out():
    state = working("a1 settlement 2 cloth", stored="wood", market="wood")
    option = choices(state)["Build a boat"]
    assert option.hint == "Store 1 wood; trade A1 cloth 2 for 1 coin"
    play(state, prompt(state, option.menu).groups[0].choices[0].play)
    assert (me(state).stored, "build bt1" in legal(state)) == (("coin", "wood", "wood"), True)


def test_anytime_actions_sit_behind_one_button_and_return_to_the_decision():
    state = laying("a2 settlement 2 cloth", hand="X")
    assert list(choices(state, "any")) == ["Store…", "Single tile…", "Pay 2 cloth…"]
    assert "Crate: you have no ready lid" in prompt(state, "any").groups[-1].missing
    trade = choices(state, "any trade cloth")["Gold"]
    play(state, trade.play)
    assert (trade.menu, me(state).stored, prompt(state).question) == ("", ("gold",), "Lay a double tile.")


def test_clean_up_opens_with_one_proposal():
    state = cleaning(stored="coin", market="food gold", supplied="cs1", used="cr2")
    assert choices(state)["Accept"].hint == (
        "Feed with A2 food 1 + 1 stored food; reactivate the 2 food crate for 1 coin; "
        "store 1 food and 1 gold from the market"
    )
    play(state, "accept")
    assert (me(state).stored, me(state).used, asked(state)) == (("gold",), (), "islet")


def test_the_ship_buttons_preview_the_voyage():
    state = doing([{"op": "helm", "n": 3}], distances=(3, 0), anchors=(0, 1), islets={"l4": "is1"})
    assert [choices(state)[ship].hint for ship in ("One-master", "Two-master")] == [
        "gain 1 coin; a logbook",
        "lifts 1 anchor",
    ]


def test_warnings_before_done():
    state = working(round=5, placed=(1, 0), market="wood", stored="stone " * 6, cards="lb10", steps=0)
    play(state, "work survey")
    assert all(text in prompt(state).detail for text in ("1 food short", "1 wood will be lost", "Lighthouse"))
    state = working(placed=(1, 0), market="wood", steps=0)
    play(state, "work survey")
    assert "will be lost" not in prompt(state).detail
    state = cleaning(round=5, stored="food food coin", supplied="cs1")
    play(state, "accept")
    assert "1 ready lid and 1 coin" in prompt(state).detail


def test_standing_orders_are_off_by_default_and_never_pay_a_worker_fee():
    assert [automatic(working(market="wood"), store_market=on) for on in (False, True)] == ["", "store wood"]
    state = doing([{"op": "helm", "n": 1}], distances=(9, 0), stored="coin wood wood")
    play(state, "sail 1")
    assert [automatic(state, pay_harbour_fees=on) for on in (False, True)] == ["", "fee wood"]
    state = occupied(working(stored="wood"), "scout round", 1)
    play(state, "work scout")
    assert automatic(state, pay_harbour_fees=True) == ""


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("lay B2 forest C3 mountain", "lay b2; lay c3; lay forest mountain"),
        ("lay wood on B2, gold on C3", "lay b2; lay c3; lay forest mountain; gain gold"),
        ("lay C3 B2 stone forest", "lay c3; lay b2; lay mountain forest; gain stone"),
        ("trade 2 coins for food", "trade coin; pay; gain food"),
        ("trade for food with coins", "trade coin; pay; gain food"),
        ("lay B2 wood 3 + C3 stone 3", "lay b2; lay c3; lay forest mountain; gain stone"),
        ("single A1 settlement", "single a1; single settlement"),
    ],
)
def test_moves_may_be_typed_in_words(text, moves):
    state = laying("b2 forest 2, c3 mountain 2", hand="Y", stored="coin coin")
    assert "; ".join(typed(state, text)) == moves


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("lay b2 forest b4 mountain", "not neighbours"),
        ("lay b2 forest c2 mountain", "ruin"),
        ("lay a1 gold b1 forest", "cannot give gold"),
        ("lay a1 forest b1 meadow", "No tile in your hand shows"),
        ("lay e1 forest d1 mountain", "must touch"),
        ("lay b2 forest c3", "Name each hex and its landscape"),
        ("trade cloth for food", "several ways to pay"),
        ("trade 1 cloth for 2 coins", "once"),
        ("trade 2 cloth with coin", "Say what you pay"),
        ("trade wood for gold", "One item costs 2 coin"),
        ("store cloth", "name the hex: A3"),
        ("done", "You can lay a double tile or skip"),
    ],
)
def test_a_refusal_gives_the_reason(text, reason):
    state = laying("b2 forest 1, c3 mountain 1, a3 settlement 2 cloth", hand="Y", stored="cloth cloth")
    with pytest.raises(IllegalMove, match=reason):
        play(state, text)


def test_a_cube_is_named_by_its_hex_and_never_by_its_kind_alone():
    state = occupied(working("b2 forest 6 wood", stored="coin"), "survey round", 1)
    with pytest.raises(IllegalMove, match="name the hex: B2"):
        play(state, "survey; fee stored wood")
    state = working("b2 forest 3 wood", market="wood")
    play(state, "store B2 wood 3")
    assert (me(state).stored, me(state).market) == (("wood",), ("wood",))
    state = working("b2 forest 3 wood", stored="stone stone stone")
    with pytest.raises(IllegalMove, match="more than the payment needs"):
        play(state, "build a building; build small; pay b2 3 stone")
    assert "for 3 wood and 2 stone" in play(
        state, "build a building; build small; pay B2 wood 3 + 2 stored stone"
    )


def test_accept_leaves_a_reactivation_that_a_trade_could_pay_for():
    state = cleaning("a2 meadow 2 food, b2 settlement 2 cloth", supplied="cs1", used="cr4")
    play(state, "accept")
    assert asked(state) == "ready"


def test_trades_are_found_past_a_discount_and_for_the_statue_after_a_clearing():
    state = working("b2 meadow 3 food", stored="cloth cloth cloth", cards="sb04", round=2)
    assert "Supply the Curlew" in choices(state)
    state = working("b2 mountain 3 stone", stored="cloth coin coin")
    play(state, "work ruins; clear c2")
    play(state, f"{prompt(state, choices(state)['Build a statue'].menu).groups[0].choices[0].play}; accept")
    assert me(state).statues == 1


def test_a_players_own_panel_names_their_own_phase():
    state = cleaning(stored="food food")
    play(state, "accept")
    assert [GAME.words.stage(GAME.view(state, seat)) for seat in (0, 1)] == [
        "Round 2/5, income",
        "Round 1/5, clean-up",
    ]


def test_an_islet_is_two_taps_at_the_pair_that_a_ship_crosses_first():
    state = income()
    menu = prompt(state).groups[0].choices[0].menu
    assert prompt(state, menu).detail.endswith("crosses it 1 stop from now.")
    play(state, choices(state, menu)["Confirm"].play)
    assert len(me(state).islets) == 1


def test_the_only_payment_comes_with_its_subject_and_one_of_several_is_asked():
    state = working("b2 forest 2 wood", stored="coin")
    play(state, "work boat")
    boat = prompt(state).groups[0].choices[0]
    assert "pays B2 wood 2 + 1 coin" in boat.hint
    play(state, boat.play)
    assert len(me(state).boats) == 1
    state = working("b2 forest 3 wood", stored="coin")
    play(state, "work boat")
    assert prompt(state).groups[0].choices[0].hint.endswith("1 wasted")
    state = working("b2 forest 2 wood, b3 forest 2 wood", stored="coin")
    play(state, "work boat")
    play(state, prompt(state).groups[0].choices[0].play)
    assert (me(state).boats, "Change…" in choices(state)) == ((), True)


def test_a_last_choice_can_end_the_turn_too():
    state = doing([{"op": "helm", "n": 1}], "a2 meadow 3 food")
    ending = choices(state)["One-master, and end turn"]
    play(state, ending.play)
    assert (ending.final, me(state).distances, GAME.waiting(state)) == (True, (1, 0), (1,))


def test_a_market_that_fits_is_stored_at_one_tap():
    state = working(market="wood coin")
    play(state, choices(state)["Store 1 coin and 1 wood"].play)
    assert (me(state).market, me(state).stored) == ((), ("coin", "wood"))


def test_a_closed_section_has_one_reason_and_the_market_is_named():
    state = occupied(working(stored="coin " * 6, market="stone"), "explore round", 0)
    means, used = (group.missing for group in prompt(state).groups if not group.choices)
    assert means.endswith("You cannot pay from your market, which holds 1 stone.")
    assert ("boat" in means, "Build a boat" in choices(state), used) == (False, True, "Explore.")


def test_a_payment_says_what_it_earns_and_teaches_the_purchase():
    state = working("b2 forest 3 wood, b3 mountain 2 stone")
    play(state, "work building; build small")
    assert (prompt(state).detail, prompt(state).lesson) == ("Earns 1 helm point and a card.", "building")
