import pytest

from engines import IllegalMove
from engines.core.notation import shortcuts
from tests.engines.gizmos.positions import GAME, position


def test_a_refusal_before_any_final_move_plays_nothing():
    state = position(gizmos=[329], archive=[214], ring="yellow yellow yellow")
    before = GAME.dump(state)
    with pytest.raises(IllegalMove, match="another red"):
        shortcuts.play(GAME, state, 0, "build 214; spend yellow; spend red")
    assert GAME.dump(state) == before


def test_a_refusal_after_a_reveal_rolls_nothing_back():
    played = shortcuts.play(GAME, position(), 0, "research 1; build 999")
    assert [str(move) for move, _ in played.steps] == ["research 1"]
    assert played.state.research
    assert "number" in str(played.stopped)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "empty"),
        (" ; ", "empty"),
        ("dance", "not a move in Gizmos"),
        ("pick " + "9" * 5000, "at most 2000"),
    ],
)
def test_nonsense_is_refused_with_its_cause(text, reason):
    with pytest.raises(IllegalMove, match=reason):
        shortcuts.play(GAME, position(), 0, text)


@pytest.mark.parametrize(
    ("typed", "meant"), [("pik red", "pick red"), ("PICK rde", "pick red"), ("reserch 2", "research 2")]
)
def test_near_matches(typed, meant):
    assert shortcuts.near_matches(GAME, position(), 0, typed)[0] == meant


def test_a_colour_that_is_not_in_the_row_has_no_near_match():
    assert shortcuts.near_matches(GAME, position(row="blue " * 6), 0, "pick rde") == []


@pytest.mark.parametrize("text", ["reserve 220", "reserve 2", "pick 2 red", "don't pick red", "research 23"])
def test_another_move_is_no_near_match(text):
    assert shortcuts.near_matches(GAME, position(), 0, text) == []


def test_please_is_read_after_a_move_that_cannot_be_undone():
    played = shortcuts.play(GAME, position(), 0, "Please research 1; take none, please")
    assert [str(move) for move, _ in played.steps] == ["research 1", "take none"]


def test_the_refusal_of_a_polite_move_is_about_the_move():
    with pytest.raises(IllegalMove, match="Name one level"):
        shortcuts.play(GAME, position(), 0, "please research 4")
