"""What players may type, and why a move is refused."""

import pytest

from engines import IllegalMove
from tests.engines.cooper.positions import doing, laying, me, occupied, play, typed, working


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("lay B2 forest C3 mountain", "lay b2; lay c3; lay forest mountain"),
        ("lay wood on B2, gold on C3", "lay b2; lay c3; lay forest mountain; gain gold"),
        ("lay b 2 wood c 3 stone", "lay b2; lay c3; lay forest mountain; gain stone"),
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
        ("trade any 2x", "Name what you take"),
        ("trade wood for gold", "One item costs 2 coin"),
        ("sail for 2", "Name the ship, and no amount"),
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


def tiling():
    return laying("b2 forest 2, c3 mountain 2", hand="Y", stored="coin coin")


def holding():
    return working("b2 forest 3 wood, b3 mountain 2 stone, a1 meadow 1 food", stored="coin", market="wood")


def owing():
    state = occupied(working("b2 forest 3 wood", stored="wood coin", market="coin"), "survey round", 1)
    play(state, "survey")
    return state


def gaining():
    return doing([{"op": "gain", "of": ["wood", "stone"], "n": 1}])


def sailing():
    return doing([{"op": "helm", "n": 1}])


def docking():
    return doing([{"op": "boat_income"}, {"op": "boat_income"}], boats="bt1 bt2")


@pytest.mark.parametrize(
    ("made", "text", "reason"),
    [
        (tiling, "lay 9753 b2", "Name each hex"),
        (tiling, "lay b2 3 forest c3 mountain", "Name each hex"),
        (tiling, "lay b2 wood 4 c3 stone 3", "at level 3, not 4"),
        (tiling, "lay b2 wood 3 3 c3 stone", "Name each hex"),
        (tiling, "lay b2 forest b2 mountain", "named B2 already"),
        (tiling, "trade for coins", "Say what you pay"),
        (tiling, "trade coins for food 7", "Say what you pay"),
        (tiling, "trade 9 2 coins for food", "Say what you pay"),
        (holding, "store 0 b2 b3", "cannot read “0 b2”"),
        (holding, "store b2 wood 1 b3", "cannot read “1 b3”"),
        (holding, "store 0 wood b3", "cannot read “0 wood”"),
        (holding, "store -1 wood", "cannot read “-1”"),
        (holding, "store wood on b3", "no wood on B3"),
        (holding, "store 2 wood on b2", "used whole"),
        (holding, "store b2 from market", "Name a hex with a cube"),
        (holding, "work explore ⬜", "cannot read “⬜”"),
        (holding, "work explore explore", "Name a section"),
        (owing, "fee coin from market", "Name one item or hex"),
        (owing, "fee b2 and wood", "Name one item or hex"),
        (gaining, "gain wood wood", "not one of the choices"),
        (sailing, "sail -1", "cannot read"),
        (docking, "collect ferry ferry", "not one of the choices"),
    ],
)
def test_nothing_typed_is_dropped_or_taken_for_something_else(made, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        typed(made(), text)


@pytest.mark.parametrize(
    ("made", "text", "moves"),
    [
        (holding, "store wood on b2", "store b2"),
        (holding, "store 3 wood from b2 and a1", "store b2; store a1"),
        (holding, "store b2, wood", "store b2; store wood"),
        (holding, "store b2 and wood from market", "store b2; store wood"),
        (holding, "store b2 wood 3 b3 stone 2", "store b2; store b3"),
        (owing, "fee 1 stored wood", "fee wood"),
        (tiling, "trade into food with 2 coins", "trade coin; pay; gain food"),
    ],
)
def test_a_cube_and_an_item_of_its_kind_are_told_apart(made, text, moves):
    assert "; ".join(typed(made(), text)) == moves
