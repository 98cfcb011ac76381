"""What players may type, and why a move is refused."""

import pytest

from engines import IllegalMove
from tests.engines.circadians.positions import acting, planning, play, typed


@pytest.mark.parametrize(
    ("text", "move"),
    [
        ("send Mining Camp", "send mining"),
        ("send to the Control Room as a 2", "send control as 2"),
        ("send control north-east", "send control as 2"),
        ("send Headquarters 2 cards", "send hq card"),
        ("send academy 1 die", "send academy 1"),
        ("send academy 1 as 2", "send academy 1"),
        ("send 3 to mining", "send mining"),
        ("mining camp", "send mining"),
        ("go to the market", "send market as 4"),
        ("negotiate green", "send negotiation ng1"),
        ("cantina", "skip"),
        ("send market", "send market as 4"),
        ("send negotiation green 3", "send negotiation ng1"),
        ("send depository Ice Core, row B", "send depository i01 b"),
    ],
)
def test_moves_may_be_typed_in_words(text, move):
    state = acting(3, upgrades={1: "u01"}, hand="i01")
    assert typed(state, text) == [move]


def test_plans_and_trades_are_read_as_people_say_them():
    state = planning(1, 2, 4, 6)
    play(state, "garage 4 in garage 1; farm water 6 algae 2")
    assert (state.screens[0].garages, state.screens[0].farm_dice[:3]) == ((4,), (0, 6, 2))
    assert "traded 3 water for 2 algae" in play(acting(1), "market; trade for algae with water; done")


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("send hq", "could mean “send hq card”"),
        ("send laboratory", "two equal dice"),
        ("send mining as 5", "It can do “send mining” .3 gems for 7 water"),
        ("send 5 mining", "Your 3 goes first"),
        ("send 3 to hq", "could mean"),
        ("send negotiation ng1; advance 1", "could mean"),
        ("undo", "use /undo"),
        ("send moon", "Name a place"),
        ("send market; trade 4 water for algae", "The rate is 3 water → 2 algae"),
        ("confirm", "You cannot do that now"),
    ],
)
def test_a_refusal_gives_the_reason(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(acting(3), text)


def test_a_number_before_the_place_is_the_die_and_not_an_amount():
    with pytest.raises(IllegalMove, match="could mean"):
        play(acting(3, energy=5), "send 3 to academy")


def test_a_harvester_is_not_turned_unasked():
    with pytest.raises(IllegalMove, match="send control as 6"):
        play(acting(1, upgrades={1: "u06"}, hex="h20"), "send control")
