"""The components and the set-up."""

from collections import Counter

import pytest

from engines.gizmos.state import GizmosOptions
from tests.engines.gizmos.positions import GAME


def test_the_cards_gz3_gz27():
    cards = GAME.parts().cards.values()
    assert len(cards) == 112
    for level, each, costs, points in [(1, 9, 36, 36), (2, 9, 92, 92), (3, 8, 186, 172)]:
        deck = [card for card in cards if card.level == level]
        colours = dict.fromkeys(["red", "yellow", "blue", "black"], each) | (
            {"multi": 4} if level == 3 else {}
        )
        assert Counter(card.colour for card in deck) == colours
        assert (sum(card.cost for card in deck), sum(card.vp for card in deck)) == (costs, points)
    assert {card.id for card in cards if card.vp != card.cost} == {323, 324, 325, 326, 333, 334, 335, 336}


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
