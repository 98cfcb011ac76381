"""The choices within each step of a round, where no worked example or effect shows them."""

import pytest

from engines import IllegalMove
from engines.galaxy.components.dice import PRODUCE
from tests.engines.galaxy.positions import SLOW, after, legal, letters, mine, play, revealed, rolled


def test_the_default_plan_rg14_rg15():
    state = rolled({"explore": "R", "ship": "BW", "develop": "WWW", "wild": "Y"}, {"ship": "W"})
    play(state, "select develop")
    assert state.players[0].plan.selector == (0, 4)
    play(state, "lock")
    play(state, "select ship", "lock", seat=1)
    assert letters(state.players[0].shown[0].columns[1]) == "WWWWY"


def test_abandoned_tiles_wait_in_the_heap_rg31():
    state = revealed(
        "explore", SLOW, explore="W", devs="public_works", draws=["export_duties", "space_docks"]
    )
    play(state, "abandon public_works", "scout", "place export_duties", "place space_docks")
    assert state.heap == ("public_works",)
    play(state, "stock", seat=1)
    assert (state.heap, "public_works" in state.bag) == ((), True)


def test_an_empty_bag_takes_the_heap_and_then_gives_a_stock_rg31_rg32():
    state = revealed("explore", explore="WW", devs="public_works")
    state.bag = ()
    play(state, "abandon public_works", "scout")
    assert mine(state).hand == ("public_works",)
    assert not play(state, "place public_works", "scout").undoable
    assert after(state, "explore").credits == 3


def test_an_extra_tile_from_the_heap_cannot_be_undone_rg61():
    state = revealed("explore", SLOW, explore="W", tableau="alien_research_team")
    state.heap, state.bag = state.bag[:1], ()
    assert not play(state, "stock").undoable
    play(state, "stock", seat=1)
    assert mine(state).hand


def test_only_the_top_tile_is_built_and_a_pile_waits_rg34_rg38():
    state = revealed("develop", devs="nanotechnology public_works", develop="WW")
    assert (after(state, "develop").tableau, letters(after(state, "develop").piles[0])) == (
        ("doomed_world",),
        "WW",
    )


def test_the_player_chooses_which_dice_pay_unless_all_will_rg37():
    state = revealed("develop", devs="export_duties nanotechnology", develop="WWR", piles=("B", ""))
    assert legal(state) == ["accept", "leave white", "leave red", "leave blue"]
    play(state, "leave white", "accept")
    assert letters(after(state, "develop").piles[0]) == "WB"
    state = revealed("develop", devs="export_duties space_docks", develop="WWRB")
    assert letters(after(state, "develop").citizens) == "WWRB"


def test_produce_proposes_the_most_matches_and_then_the_dearest_worlds_rg40():
    state = revealed("produce", tableau="gem_world comet_zone jungle_world", produce="WB")
    assert state.players[0].step == PRODUCE
    play(state, "accept")
    assert after(state, "produce").goods == (("gem_world", 3), ("jungle_world", 0))


def test_consume_all_finds_the_best_pairing_rg41():
    goods = [("gem_world", "B"), ("comet_zone", "W"), ("jungle_world", "G")]
    state = revealed("ship", tableau="gem_world comet_zone jungle_world", goods=goods, ship="PB")
    play(state, "consume all")
    assert (after(state, "ship").chips, after(state, "ship").goods) == (6, (("comet_zone", 0),))


def test_recruiting_is_compulsory_and_an_empty_cup_must_recall_rg45_rg46_rg47():
    state = revealed("produce", citizens="WWRB", credits=2)
    assert legal(state) == ["roll", "recruit white", "recruit red", "recruit blue"]
    play(state, "recruit white", "roll")
    assert (letters(mine(state).cup), mine(state).credits) == ("WWB", 1)
    state = revealed("produce", cup="", piles=("WW", ""), devs="nanotechnology")
    with pytest.raises(IllegalMove, match="must first recall"):
        play(state, "roll")
    play(state, "recall white developments", "roll")
    assert letters(mine(state).cup) == "W"
