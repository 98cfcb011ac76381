"""The moves that are made for a player."""

import pytest

from engines.circadians.state import OwnedDie
from tests.engines.circadians.positions import GAME, acting, automatic, give, legal, occupy, play


def cornered(*garages, **mine):
    """Every location is full, and the stock is too small for any clan."""
    state = acting(*garages or (1,), **mine)
    for place, spaces in state.board.placed.items():
        occupy(state, place, *[(1, 1)] * len(spaces))
    return state


@pytest.mark.parametrize(
    "mine",
    [{"algae": 1, "energy": 1}, {"water": 1, "hand": "i01"}],
    ids=["with no card", "too poor for any card"],
)
def test_a_last_die_that_everyone_can_see_is_stuck_goes_to_the_cantina_unasked(mine):
    state = cornered(**mine)
    assert (legal(state), automatic(state)) == (["skip", "stop"], "stop")
    state.board.early = (OwnedDie(0, 1),)
    assert automatic(state) == "skip"


def test_an_item_that_has_been_played_is_known_not_to_be_in_hand():
    state = cornered(hand="i01", algae=1, energy=1)  # enough for the Dew Collector alone
    assert automatic(state) == ""
    assert automatic(give(state, 1, items="i25")) == "stop"


def test_skipping_or_stopping_is_a_choice_while_another_die_waits():
    assert automatic(cornered(1, 2, water=0)) == ""


def test_a_clan_that_no_hand_could_use_is_declined_unasked():
    state = acting(1, gem=3, water=1, hand="i06")
    play(state, "send negotiation nr1; advance die")
    assert automatic(state) == "decline"


def test_a_stop_is_automatic_without_the_fee_but_opt_in_when_it_depends_on_the_hand():
    assert automatic(acting(1, 2, gone=1, water=9)) == "stop"
    stuck = cornered(hand="i01", algae=1, energy=1)
    assert (automatic(stuck), automatic(stuck, pass_for_me=True)) == ("", "stop")
    stuck.board.early = (OwnedDie(0, 1),)
    assert (automatic(stuck), automatic(stuck, pass_for_me=True)) == ("", "skip")
    assert automatic(acting(1), pass_for_me=True) == ""


def test_who_is_awaited_does_not_tell_whether_a_clan_could_play_a_card():
    for hand, moves in ("i26", ["clan", "decline"]), ("i06", ["decline"]):
        state = acting(1, gem=3, water=5, hand=hand)
        play(state, "send negotiation nr1; advance die")
        assert (GAME.waiting(state), legal(state), automatic(state)) == ((0,), moves, "")


def test_a_free_gift_from_a_clan_is_taken():
    state = acting(1, clans="green-a")
    play(state, "send negotiation ng1; advance die")
    assert (automatic(state), automatic(state, take_gifts=False)) == ("clan", "")
