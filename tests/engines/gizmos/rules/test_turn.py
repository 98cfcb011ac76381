"""A turn's chain of effects, and the end of the game."""

import pytest

from engines import IllegalMove
from tests.engines.gizmos.positions import GAME, arrange, legal, play, position


def test_an_early_effect_may_wait_for_a_later_one_gz41():
    state = position(gizmos=[101, 107], display=[205])
    play(state, "file 205", "use 101", "pick red")
    assert legal(state) == ["use 1", "use 107", "end"]
    play(state, "use 107", "use 1")
    assert sum(state.players[0].ring) == 3


def test_two_copies_each_work_once_gz40():
    state = position(gizmos=[107, 109])
    play(state, "pick red", "use 109", "use 107")
    assert sum(state.players[0].ring) == 3


def test_effects_lapse_and_gizmos_are_idle_again_gz43():
    state = position(gizmos=[301], display=[205])
    play(state, "file 205", "end")
    assert (state.players[0].tokens, state.pending, state.used, state.turn) == (0, (), (), 1)


def test_an_impossible_effect_waits_until_it_is_possible_gz44():
    state = position(gizmos=[309, 314], ring="red", archive=[102], display=[101])
    play(state, "build 101")
    assert (state.pending, legal(state)) == ((309, 314), ["use 314", "end"])
    play(state, "use 314", "build 102")
    assert legal(state) == ["use 309", "end"]


def test_an_effect_can_be_stopped_after_any_marble_gz45():
    state = position(gizmos=[303], display=[205])
    play(state, "file 205", "use 303")
    assert legal(state) == ["draw", "stop"]
    play(state, "stop")
    assert (sum(state.players[0].ring), legal(state)) == (1, ["use 1", "end"])


def test_four_of_level_3_end_the_game_and_the_last_seat_ends_it_at_once_gz49_gz50():
    state = arrange([{}, {"gizmos": [321, 322, 317], "ring": "red red red red"}], display=[301])
    play(state, "pick red", "build 301")
    assert GAME.result(state).ranks == (2, 1)
    with pytest.raises(IllegalMove, match="over"):
        play(state, "pick red")


@pytest.mark.parametrize(("deck", "ends"), [((102, 103, 104, 107), True), ((102, 103, 104, 101), False)])
def test_a_dead_position_ends_the_game_unless_a_deck_holds_a_way_out_gz51(deck, ends):
    stuck = [{"ring": "red red red red red", "archive": [card]} for card in (315, 316)]
    state = arrange(stuck, display=[108, 109, 110, 111, 202, 203, 204, 302, 303], empty=[1, 2, 3])
    state.decks[1] = deck
    play(state, "research 1", "take none", "research 1", "take none")
    assert state.over == ends
