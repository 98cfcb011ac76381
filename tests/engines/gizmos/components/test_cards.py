"""The cards in the box."""

from collections import Counter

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
