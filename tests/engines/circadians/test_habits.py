"""The moves that are made for a player."""

from engines.circadians.state import Die
from tests.engines.circadians.positions import GAME, acting, automatic, legal, occupy, play


def test_a_stop_is_automatic_without_the_fee_but_opt_in_when_it_depends_on_the_hand():
    assert automatic(acting(1, 2, gone=1, water=9)) == "stop"
    stuck = occupy(acting(1, water=0, hand="i01"), "hq", (1, 1), (1, 1))
    assert (automatic(stuck), automatic(stuck, pass_for_me=True)) == ("", "stop")
    stuck.board.early = (Die(0, 1),)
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
