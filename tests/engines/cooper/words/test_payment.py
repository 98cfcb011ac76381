"""What a player is told while they put a payment together."""

import pytest

from engines import IllegalMove
from tests.engines.cooper.positions import choices, cleaning, occupied, play, prompt, working

WOOD = "a1 forest 3 wood, b2 forest 2 wood, a3 forest 1 wood, b3 mountain 4 stone, b4 meadow 1 food"


def building(land=WOOD, **mine):
    """It costs 3 wood and 2 stone."""
    state = working(land, **mine)
    play(state, "work building; build small1")
    return state


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        (
            "spend a1; spend b2",
            "That is too much. You owe 3 wood, and A1 wood 3 covers it, so B2 wood 2 is not needed (CI-23). "
            "Choose fewer.",
        ),
        (
            "spend a3; spend a1",
            "so A3 wood 1 is not needed (CI-23). Choose fewer, or undo an earlier choice.",
        ),
        ("spend a1; spend a1", "You have chosen A1 wood 3 already."),
        ("spend b4", "The cost is 3 wood + 2 stone, which takes no food."),
        ("spend c3", "Name a hex that has one of your cubes on it."),
        ("spend stone", "storage adds what your cubes leave."),
        ("pay a1 b3, stone", "Leave out 1 stored stone (CI-23)."),
    ],
)
def test_a_refused_cube_is_named_with_the_reason(text, reason):
    with pytest.raises(IllegalMove) as refusal:
        play(building(stored="stone"), text)
    assert str(refusal.value).endswith(reason)


def test_a_cube_that_no_payment_can_use_is_explained():
    with pytest.raises(IllegalMove, match=r"you are 2 short, and .* would leave A3 wood 1 unneeded"):
        play(building("a1 forest 3 wood, a3 forest 1 wood, b3 mountain 4 stone"), "spend a3")


def test_storage_is_said_to_make_up_the_rest_only_when_it_can():
    state = building(stored="wood stone stone")
    assert prompt(state, "change").detail == (
        "Chosen: nothing. Still to pay: 3 wood and 2 stone. "
        "Your storage has 1 wood, so choose from your cubes."
    )
    play(state, "spend b2")
    assert prompt(state, "change").detail.endswith("Storage makes up the rest: 1 wood and 2 stone.")
    play(state, "spend a3; spend b3")
    assert prompt(state, "change").detail.endswith("That is enough.")
    state = building("a2 forest 3 wood, b2 mountain 2 stone", stored="wood wood wood stone stone")
    assert "you have no free hex to build on until one is spent" in prompt(state, "change").detail


@pytest.mark.parametrize(("cards", "left"), [("", 0), ("sb04", 1)])
def test_the_food_warning_stays_under_change(cards, left):
    state = working(
        "a2 meadow 2 food, b2 settlement 3 cloth", stored="food coin cloth cloth cloth", cards=cards
    )
    play(state, "work cargo; supply curlew")
    for menu in "", "change":
        assert f"That leaves {left} food, and your workers need 2." in prompt(state, menu).detail


def test_food_is_warned_of_wherever_it_can_go():
    warning = "❗ That leaves {} food, and your workers need 2.".format
    state = working("a2 meadow 2 food", stored="wood wood stone stone")
    assert choices(state, "any store")["A2 food 2"].hint == warning(1)
    assert warning(0) in prompt(state, "any trade any").detail
    play(state, "trade any")
    assert (choices(state, "change")["A2 food 2"].hint, "❗" in prompt(state, "change").detail) == (
        warning(0),
        False,
    )
    state = occupied(working("a2 meadow 2 food"), "survey round", 1)
    play(state, "survey")
    assert choices(state)["A2 food 2"].hint == warning(0)


def test_nobody_is_warned_of_food_after_the_last_feeding():
    state = cleaning("a2 meadow 2 food, b2 meadow 4 food", round=5)
    play(state, "feed; pay a2")
    assert prompt(state, "any trade any").detail == "You pay B2 food 4."


def test_a_list_takes_several_only_if_several_can_be_had():
    assert not prompt(working(WOOD, stored="coin " * 5), "any store").groups[0].several
    with pytest.raises(IllegalMove, match="That is too many: your storage is full at 6 items"):
        play(working(WOOD, stored="coin " * 4), "store a1; store b2; store b3")
    for coins, several in ("coin", False), ("coin coin", True):
        state = cleaning(stored=f"food food {coins}", supplied="cs1 cs2 cs3", used="cr1 cr2 cr3")
        play(state, "feed; accept")
        assert prompt(state).groups[0].several == several
    with pytest.raises(IllegalMove, match="Reactivating 3 costs 3 coins, and you have 2 in storage"):
        play(state, "ready cr1; ready cr2; ready cr3")
