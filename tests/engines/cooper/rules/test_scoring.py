"""Royal orders and ties."""

import json

import pytest

from engines.cooper.rules import scoring
from engines.cooper.words.results import RESULTS
from engines.core import Box
from tests.engines.cooper.positions import GAME, PARTS, give, working

NAMES = ["Ada", "Bela", "Cem", "Dai"]


@pytest.mark.parametrize(("reached", "points"), [(1, 0), (2, 2), (4, 4), (5, 6)])
def test_ci53_an_order_scores_its_highest_threshold(reached, points):
    assert scoring.order_points(PARTS.orders["ro4"], reached) == points


def level(land, **table):
    """A position in which the later seats' extra step scores nothing."""
    state = working(land, **table)
    for player in state.table.players:
        player.steps = 0
    return state


def test_ci63_ties_go_to_the_most_charted_hexes():
    assert GAME.standing(working("b2 forest 1")).ranks == (1, 2)
    assert GAME.standing(working()).ranks == (1, 1)
    assert GAME.standing(level("b2 forest 1", players=3)).ranks == (1, 2, 2)


def test_ci63_with_four_players_seats_2_and_4_win_ties_before_hexes_count():
    state = level("b2 forest 1", players=4)
    assert GAME.standing(state).ranks == (3, 1, 4, 1)
    result = GAME.standing(give(state, 3, "b2 forest 1"))
    assert result.ranks == (3, 2, 4, 1)
    assert RESULTS.note(GAME.standing(give(state, 2, "a1 forest 5 wood")), NAMES) == (
        "Dai wins the tie with Bela on charted hexes, 2 to 1. "
        "Dai wins the tie with Ada by being second or fourth in the seating order. "
        "Bela wins the tie with Ada by being second or fourth in the seating order."
    )


def test_ci63_a_seat_does_not_make_up_for_a_point():
    result = GAME.standing(level("a1 forest 5 wood", players=4))
    assert (result.scores, result.ranks) == ((1, 0, 0, 0), (1, 2, 4, 2))


def test_ci63_components_that_favour_no_seat_break_ties_by_hexes_alone():
    files = json.loads(GAME.box.text)
    kept = [each for each in files["constants.json"] if each["id"] != "even_seats_win_ties_with_players"]
    state = level("b2 forest 1", players=4, box=Box.of(files | {"constants.json": kept}))
    result = GAME.standing(state)
    assert result.ranks == (1, 2, 2, 2)
    assert RESULTS.note(result, NAMES) == (
        "Ada wins the tie with Bela on charted hexes, 2 to 1. "
        "Ada wins the tie with Cem on charted hexes, 2 to 1. "
        "Ada wins the tie with Dai on charted hexes, 2 to 1. "
        "Ties go to the most charted hexes."
    )
    assert not GAME.words.seating_note(GAME.view(state, None), NAMES)
