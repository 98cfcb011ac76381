"""What players may type, and why a move is refused."""

import pytest

from engines import IllegalMove
from tests.engines.cooper.positions import laying, me, occupied, play, typed, working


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
        ("trade any 2x", "Name what you take"),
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
