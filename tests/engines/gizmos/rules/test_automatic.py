"""The moves that are made for a player."""

import pytest

from tests.engines.gizmos.positions import automatic, legal, play, position


def test_points_are_taken_without_asking():
    state = position(gizmos=[301], display=[205])
    play(state, "file 205")
    assert automatic(state, draw_for_me=False) == "use 301"


@pytest.mark.parametrize(
    ("held", "on", "move"), [("red red", True, "use 1"), ("red red red", True, ""), ("", False, "")]
)
def test_a_draw_is_automatic_only_if_a_space_stays_free_after_every_waiting_effect(held, on, move):
    state = position(gizmos=[101], ring=held, display=[205])
    play(state, "file 205")
    assert automatic(state, draw_for_me=on) == move


@pytest.mark.parametrize(("archive", "move"), [([201], "build 201"), ([201, 101], "")])
def test_the_only_possible_action_is_taken_without_asking(archive, move):
    display = [102, 103, 104, 107, 202, 203, 204, 302, 303]
    state = position(gizmos=[323, 325, 129], ring="red " * 6, archive=archive, display=display)
    assert (len(legal(state)), automatic(state)) == (len(archive), move)


def test_a_research_with_nothing_to_take_waits_since_a_quick_end_would_tell_of_its_card():
    state = position(archive=[101])
    state.decks[3] = state.decks[3][:1]
    play(state, "research 3")
    assert (legal(state), automatic(state)) == (["take none"], "")
