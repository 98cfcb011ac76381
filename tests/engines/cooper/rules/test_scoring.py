"""Royal orders and ties."""

import pytest

from engines.cooper.rules import scoring
from tests.engines.cooper.positions import GAME, PARTS, working


@pytest.mark.parametrize(("reached", "points"), [(1, 0), (2, 2), (4, 4), (5, 6)])
def test_ci53_an_order_scores_its_highest_threshold(reached, points):
    assert scoring.order_points(PARTS.orders["ro4"], reached) == points


def test_ci63_ties_go_to_the_most_charted_hexes():
    assert GAME.standing(working("b2 forest 1")).ranks == (1, 2)
    assert GAME.standing(working()).ranks == (1, 1)
