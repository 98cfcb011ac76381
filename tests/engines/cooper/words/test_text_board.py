"""The position in words."""

import pytest

from engines import Move
from tests.engines.cooper.positions import GAME, PLENTY, occupied, recited, working

LAND = "b2 forest 3 wood, b3 mountain 2"


def test_a_seat_hears_its_goods_land_and_neighbours():
    told = recited(working(LAND, stored="wood coin", hand="X", anchors=(1, 0)))
    assert told["Your things"].startswith("Goods in all: 4 wood, 1 coin.\nCubes on hexes: 3 wood on B2.")
    assert "Storage, 2 of 6: 1 coin and 1 wood." in told["Your things"]
    assert "1 of kind X, forest with meadow, or mountain with settlement" in told["Your things"]
    assert "B3: mountain, level 2, free." in told["Your peninsula"]
    assert "Ruins that you can clear: C2, C4." in told["Your peninsula"]
    assert "A1 borders A2, B1, B2, L1 and L2." in told["The map of every peninsula"]
    assert "One-master: 0 stops sailed, 1 anchor. It lies at your harbour." in told["Your prices and ships"]
    assert "5 ahead, a bay: draw a logbook." in told["Your prices and ships"]


def test_a_taken_space_names_who_is_on_top():
    told = recited(occupied(working(players=3), "survey round", 2, 1))
    assert "draw 1 double tile. Taken, top last: Cy (seat 3), Bob (seat 2)." in told["Worker sections"]


def test_a_draft_is_told_to_its_maker_alone():
    state = working(PLENTY, hand="X")
    before = recited(state, 1)
    GAME.apply(state, 0, Move.parse("single c3"))
    assert recited(state)["Your things"].startswith("You have begun to lay a single tile. Hexes: C3.")
    assert recited(state, 1) == before


@pytest.mark.parametrize(
    "change",
    [
        {"steps": 1},
        {"market": "gold"},
        {"hand": "Z"},
        {"workshop": 1},
        {"distances": (0, 2)},
        {"placed": (1, 0)},
    ],
)
def test_a_spectator_hears_each_change(change):
    assert recited(working(LAND, **change), None) != recited(working(LAND), None)
