"""The position in words."""

import pytest

from tests.engines.circadians.positions import PARTS, acting, assigning, negotiated, occupy, play, recited

ITEM = next(item.id for item in PARTS.items.values() if item.name == "Storm Glass")


def test_a_seat_hears_its_dice_and_hand_first():
    state = acting(3, 5, water=7, gem=1, hand=ITEM)
    mine = recited(state)["Your things"]
    assert mine.startswith("Resources: 7 water and 1 gem.")
    assert "To launch, in order: a 3 in garage 1, no fee; a 5 in garage 2, fee 1 algae." in mine
    assert "In hand: Storm Glass. 6 points for 6 water and 2 energy." in mine
    assert "Storm Glass" not in str(recited(state, 1))


def test_a_plan_in_the_making_is_told_to_its_maker_alone():
    state = assigning(2, 4, 6)
    before = recited(state, 1)
    play(state, "garage 4", 0)
    mine = recited(state)["Your things"]
    assert mine.startswith("Dice to assign: 2, 6.")
    assert "a 4 in garage 1" in mine
    assert recited(state, 1) == before


def test_the_shared_boards_tell_what_is_free():
    space = next(space for space in PARTS.spaces[2].values() if space.track == "red")
    told = recited(occupy(negotiated(acting(3), **{space.id: (1, 4)}), "hq", (1, 2), None))
    assert "Headquarters: 1 of 2 spaces free. Taken by: a 2 from Bob (seat 2)." in told["Other locations"]
    assert f"Taken on red: {space.vp} points, by a 4 from Bob (seat 2)." in told["Negotiation board"]
    assert "Values that still earn an advancement: 1, 2, 3, 5, 6." in told["Negotiation board"]


def test_hexes_go_by_their_steps():
    told = recited(acting(3, hex="h07"))
    assert told["Your harvester"].startswith("Harvester, 2 north from the centre: 1 algae and 1 energy")
    assert "A 4 goes south: 4 water each harvest." in told["Your harvester"]
    assert "From you, 1 north: a cache of" in told["Your harvester"]
    assert "From you, 5 south: a cache of" in told["Your harvester"]
    lines = f"{told['Planet: the inner rings']}\n{told['Planet: the rim']}".splitlines()
    assert len({line.partition(":")[0] for line in lines if line[0].isdecimal()}) == len(PARTS.hexes) - 1


def test_the_rival_has_a_passage():
    assert "Progress tiles gone: 0 of 3." in recited(acting(3, players=1))["The Rival"]


@pytest.mark.parametrize(
    "change",
    [{"water": 1}, {"items": ITEM}, {"farm_dice": (0, 2)}, {"owed": 1}, {"cantina": (2,)}, {"hex": "h01"}],
)
def test_a_spectator_hears_each_change(change):
    assert recited(acting(3, **change), None) != recited(acting(3), None)


def test_the_rival_is_promised_nothing_from_its_hex():
    state = acting(3, players=1)
    for spot in PARTS.hexes:
        state.board.rival.hex = spot
        page = recited(state)["The Rival"]
        assert "each harvest" not in page
        assert " now" not in page
        assert ("on a cache of" in page) == (spot in state.board.caches)
    assert "and harvests 1 gem.\nIts harvester's hex yields it nothing." in page


def test_a_solo_panel_in_words_gives_both_scores_at_its_head():
    state = negotiated(acting(3, players=1, gem=2), nr3=(1, 4))
    assert recited(state)["Your things"].splitlines()[1] == "You have 2 points, and the Rival has 8 points."
    assert "Rival" not in recited(acting(3))["Your things"]
