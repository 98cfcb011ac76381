"""What players are asked."""

import pytest

from tests.engines.metazoo.positions import position, prompt, side
from tests.engines.metazoo.records import creature, on, op, use

FOE = {"side": "theirs"}
CARDS = [
    creature("ant", 2, symbol=True),
    creature("bat", 3),
    creature("bear", 5),
    creature("archer", 1, on("play", op("damage", FOE, 1), op("tap", FOE)), cost=2),
    creature("crier", 1, use(op("declare"))),
]


@pytest.mark.parametrize("menu", ["card bat", "abilities", "enhance", "trade", "wrap"])
def test_each_menu_of_a_turn_leads_back_to_the_actions(menu):
    state = position(side("ant 1, crier 1", hand="bat"), cards=CARDS)
    assert (prompt(state).back, prompt(state, menu).back) == (None, "")


def test_a_card_or_lane_that_is_not_offered_has_its_reason():
    state = position(side("ant 1", hand="ant archer", ready=(1, 0)), cards=CARDS)
    assert prompt(state).groups[0].note == "You have too little untapped aura for 2 cards."
    assert prompt(state, "card ant").groups[1].missing.startswith("Lane 1: ")


def test_declaring_all_offers_the_best_lane_first():
    state = position("bat 3", "bear 1", CARDS)
    assert prompt(state, "wrap").groups[0].choices[0].play == "wrap 3 2 4 1"


@pytest.mark.parametrize(("theirs", "warned"), [("", True), ("ant 1", False)])
def test_an_ability_without_a_target_carries_a_warning(theirs, warned):
    state = position("slinger 1", theirs, [*CARDS, creature("slinger", 1, use(op("damage", FOE, 1)))])
    (choice,) = prompt(state, "abilities").groups[0].choices
    assert choice.hint.startswith("No target now.") == warned
