"""The set-up."""

import pytest

from engines.gizmos.state import GizmosOptions
from tests.engines.gizmos.positions import GAME


@pytest.mark.parametrize("players", [2, 3, 4])
def test_set_up_gz1_to_gz7(players):
    view = GAME.view(GAME.setup(players, 9), None)
    assert view.deck_sizes == {1: 32, 2: 33, 3: 14}
    assert [len(row) for row in view.display.values()] == [4, 3, 2]
    assert (len(view.row), view.hopper_size, view.turn, len(view.areas)) == (6, 46, 0, players)
    for area in view.areas:
        assert (area.machine.storage, area.machine.archive, area.machine.research) == (5, 1, 3)
        assert (sum(area.ring), area.archive, area.tokens) == (0, (), 0)
        assert [(card.level, card.type) for card in area.machine.cards] == [(0, "file")]


def test_the_hopper_colours_can_be_hidden_and_nothing_can_be_brought():
    assert GAME.view(GAME.setup(2, 0, GizmosOptions(show_hopper=False)), 0).hopper is None
    with pytest.raises(ValueError, match="bring nothing"):
        GAME.setup(2, 0, brought=["a deck", None])
