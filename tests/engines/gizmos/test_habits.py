"""The moves that are made for a player."""

import pytest

from tests.engines.gizmos.positions import automatic, play, position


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
