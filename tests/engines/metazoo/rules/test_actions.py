"""A turn's actions, but for declaring a Mission."""

import pytest

from tests.engines.metazoo.positions import ROUND, A, B, legal, play, side
from tests.engines.metazoo.readings import asked, aura, hand, mp, pile, totals, units
from tests.engines.metazoo.records import card, caster, creature, op, strategy, use
from tests.engines.metazoo.rules.cards import POINT, lanes, table

# Playing a card


@pytest.mark.parametrize(
    ("name", "ready", "playable"),
    [
        ("bat", (3, 0), True),
        ("bat", (2, 0), False),
        ("bat", (1, 2), True),
        ("bat", (0, 3), False),
        ("eel", (5, 0), False),
    ],
)
def test_mz35_a_card_takes_its_cost_in_untapped_aura_with_one_of_its_type(name, ready, playable):
    state = table(side(hand=name, ready=ready, tapped=(2, 2)))
    assert lanes(state, f"play {name}") == "1234" * playable


def test_mz35_the_player_chooses_which_aura_pays():
    state = table(side(hand="bat", ready=(3, 3)))
    play(state, "play bat 2")
    assert legal(state) == ["pay 0", "pay 1", "pay 2"]
    play(state, "pay 2")
    assert (aura(state)[:2], units(state), hand(state)) == (((2, 1), (1, 2)), {"bat": "3 in 2"}, "")


def test_mz36_a_card_of_cost_0_taps_nothing_and_aura_in_a_lane_does_not_allow_it():
    state = table(side(hand="mite", ready=(1, 0)))
    play(state, "play mite 1")
    assert aura(state)[:2] == ((1, 0), (0, 0))
    state = table(side("ant 1", hand="mite", ready=(1, 0)))
    play(state, "enhance 1 earth; declare 4")
    assert legal(state, "play") == []


def test_mz37_mz39_a_unit_may_not_soar_to_a_copy_of_its_own_side():
    state = table("owl 1, owl 2", "owl 3")
    assert set(lanes(state, "soar owl")) == {"3", "4"}


def test_mz38_a_unique_card_may_move_and_may_be_played_again_once_it_has_gone():
    state = table(side("king 1", hand="king"), "ogre 2")
    assert (lanes(state, "play king"), lanes(state, "soar king")) == ("", "234")
    play(state, "soar king 2; declare 2")
    assert lanes(state, "play king") == "134"


def test_mz40_a_strategy_needs_a_lane_only_if_it_speaks_of_one_and_may_find_nothing():
    state = table(side(hand="rally blast"))
    assert (legal(state, "play rally"), lanes(state, "play blast")) == (["play rally"], "1234")
    play(state, "play blast 1")
    assert (hand(state), pile(state), asked(state)) == ("rally", "blast", (B, "turn"))


def test_mz40_a_strategy_is_discarded_after_it_resolves():
    state = table(side(hand="x", discard="bat"), "", strategy("x", op("mp", n={"stat": "discard"})))
    play(state, "play x")
    assert (mp(state), pile(state)) == ((1, 0), "bat x")


def test_mz41_a_terra_replaces_one_of_another_name_which_goes_to_its_owner():
    state = table(b=side(hand="moor"), terras={2: "moor", 3: None})
    play(state, "declare 4")
    assert lanes(state, "play moor") == "13"
    play(state, "play moor 1")
    assert (state.table.terras[0][1:], pile(state, A), pile(state, B)) == (("moor", B), "plain", "")


def test_mz42_the_caster_is_played_once_from_its_field_for_its_cost():
    state = table(side(ready=(9, 0)))
    play(state, "play mage 2; declare 4")
    assert (units(state), aura(state)[1], legal(state, "play")) == ({"mage": "3 in 2"}, (3, 0), [])


def test_mz42_mz43_a_caster_tapped_on_its_field_cannot_be_played_that_round():
    tapper = caster("c", use(POINT, cost={"tap": True}, field=True), use(POINT))
    state = table(side(caster="c"), "", tapper)
    assert legal(state, "use") == ["use caster 1"]
    play(state, "use caster 1; declare 1")
    assert legal(state, "use") + legal(state, "play") == []
    play(state, "declare 2; declare 3; declare 4; declare 1")
    assert lanes(state, "play c") == "234"


# Abilities, enhancing and trading


def test_mz56_mz57_each_ability_of_each_card_is_used_once_a_round():
    state = table("x 1, x 2", "", creature("x", 1, use(POINT), use(POINT)))
    play(state, "use x 1; trade tapped")
    assert legal(state, "use") == ["use x 1", "use x 2", "use x 2"]
    play(state, f"{ROUND}; trade tapped")
    assert legal(state, "use") == ["use x 1", "use x 1", "use x 2", "use x 2"]


@pytest.mark.parametrize(
    ("cost", "again"), [({"tap": True}, True), ({"tap": True, "aura": {"any": 1}}, False)]
)
def test_mz57_only_an_ability_that_costs_a_tap_alone_can_be_used_again(cost, again):
    state = table("x 1", "", creature("x", 1, use(POINT, cost=cost), use(op("untap", "self"))))
    play(state, "use x 1; declare 4")
    assert legal(state, "use") == ["use x 2"]
    play(state, "use x 2; declare 3")
    assert (legal(state, "use"), totals(state, 1)) == (["use x 1"] * again, (1, 0))


def test_mz57_a_casters_use_on_its_field_is_spent_in_a_lane_too():
    state = table(side(caster="c"), "", caster("c", use(POINT, field=True)))
    play(state, "use caster 1; declare 4; play c 1; declare 3")
    assert legal(state, "use") == []


def test_mz57_each_player_may_use_a_terras_ability_once():
    state = table("", "", card("t", "terra", use(POINT)), terras={1: "t"})
    play(state, "use t 1; use t 1")
    assert (mp(state), legal(state, "use")) == ((1, 1), [])


def test_mz58_mz59_either_untapped_aura_enhances_an_open_lane_with_your_symbol():
    state = table(side("ant 1 tapped, bat 2, ant 4", ready=(2, 1)), "ant 3")
    play(state, "declare 4; trade tapped")
    assert legal(state, "enhance") == ["enhance 1 earth", "enhance 1 water"]
    play(state, "enhance 1 water; trade tapped")
    assert (legal(state, "enhance"), aura(state)[:2]) == (["enhance 1 earth"], ((2, 0), (0, 0)))
    assert totals(state, 1) == (1, 0)


def test_mz47_mz59_aura_stays_and_counts_when_its_unit_has_gone():
    state = table("ant 1", side(hand="blast"))
    play(state, "enhance 1 earth; play blast 1; declare 1")
    assert (units(state), totals(state, 1), mp(state)) == ({}, (1, 0), (2, 0))


def test_mz60_mz61_the_aura_just_tapped_may_be_the_one_swapped():
    state = table(side(ready=(1, 0)))
    assert legal(state, "trade") == ["trade tapped"]
    play(state, "trade tapped")
    assert (aura(state), asked(state)) == (((0, 0), (0, 1), 10), (B, "turn"))


@pytest.mark.parametrize("mine", [side(aura="earth"), side(ready=(0, 2), tapped=(3, 0))])
def test_mz60_mz61_a_trade_needs_an_allied_type_and_an_untapped_primary_aura(mine):
    assert legal(table(mine), "trade") == []
