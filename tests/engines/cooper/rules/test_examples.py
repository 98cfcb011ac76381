"""The worked examples."""

import pytest

from engines import IllegalMove
from engines.cooper.rules import holdings, prices, scoring, voyages, workers
from tests.engines.cooper.positions import (
    GAME,
    PARTS,
    asked,
    choices,
    cleaning,
    doing,
    give,
    legal,
    me,
    occupied,
    play,
    working,
    worth,
)


def test_ci8_ci12_ci13_three_players_set_up():
    table = GAME.setup(3, 1).table
    stops = {kind: [stop.stop for stop in PARTS.rings[3] if stop.kind == kind] for kind in ("harbour", "bay")}
    assert ([player.steps for player in table.players], sum(table.bag.values()), len(table.orders)) == (
        [3, 3, 4],
        54,
        5,
    )
    assert (len(PARTS.rings[3]), stops) == (30, {"harbour": [0, 10, 20], "bay": [5, 15, 25]})


def test_ci18_the_first_islet():
    state = GAME.setup(2, 1)
    play(state, "islet is1")
    assert legal(state) == ["islet l1 a1", "islet l2 a1", "islet r1 a3", "islet r2 a3"]
    play(state, "islet l2 a1")
    player = me(state)
    assert (player.lands["a1"], player.levels["a1"], player.cubes["a1"]) == ("forest", 1, "wood")
    assert player.stored == ("coin", "coin")


def test_ci14_to_ci16_stacking_needs_the_cubes_stored_and_the_landscapes_matched():
    def position(stored):
        state = working("b2 forest 1 wood, b3 meadow 1 food", hand="X", stored="coin " * stored)
        play(state, "work cultivate round")
        return state

    state = position(4)
    with pytest.raises(IllegalMove, match="must match"):
        play(state, "store b2 b3; lay b2 meadow b3 forest")
    play(state, "store b2 b3; lay b2 forest b3 meadow")
    assert (len(me(state).stored), worth(state, "wood"), worth(state, "food")) == (6, 3, 3)
    with pytest.raises(IllegalMove, match="storage is full"):
        play(position(5), "store b2 b3; lay b2 forest b3 meadow")


def test_ci17_ci19_a_shim_and_gold():
    state = working("b2 forest 2, c3 mountain 3", hand="Y", steps=2)
    play(state, "work cultivate round; lay B2 forest C3 mountain")
    assert legal(state) == ["gain stone", "gain gold"]
    play(state, "gain gold")
    assert (me(state).steps, worth(state, "wood"), worth(state, "gold")) == (1, 4, 4)
    with pytest.raises(IllegalMove, match="must be level"):
        play(working("b2 forest 1, c3 mountain 3", hand="Y"), "work cultivate round; lay b2 forest c3 gold")


def test_ci27_single_tiles():
    state = working("b3 mountain 3", steps=6)
    play(state, "single b3 stone")
    assert (me(state).steps, me(state).levels["b3"]) == (3, 4)
    play(state, "store b3; single b3 gold; store b3")
    assert (me(state).steps, me(state).levels["b3"]) == (0, 5)
    with pytest.raises(IllegalMove, match="costs 3 cartographer steps"):
        play(state, "single b3 stone")


def test_ci23_ci43_paying_and_siting():
    state = working("b2 forest 4 wood, a1 forest 1 wood, b3 meadow 2", stored="wood stone stone")
    play(state, "work building round; build small building")
    assert choices(state)["Pay B2 wood 4 + 2 stored stone"].hint == "1 wasted; builds on B2"
    for refused in "pay b2 a1", "pay a1":
        with pytest.raises(IllegalMove, match="CI-23"):
            play(state, refused)
    play(state, "pay b2; sail 1")
    player = me(state)
    assert (player.built, holdings.capacity(PARTS, player), player.distances) == ({"b2": "small1"}, 7, (1, 0))
    assert [PARTS.cards[card].deck for card in state.drawn] == ["small"] * 4


def test_ci37_ci38_the_fee_goes_to_the_worker_just_beneath():
    state = occupied(working("a2 meadow 3 food", players=3, steps=1), "survey round", 1, 2)
    play(state, "work survey; fee a2")
    assert ([player.market for player in state.table.players], me(state).steps) == ([(), (), ("food",)], 4)


def test_ci9_ci49_a_voyage_past_islets_and_a_bay():
    state = doing([{"op": "helm", "n": 3}], distances=(3, 0), steps=0, islets={"l4": "is3"})
    give(state, 1, islets={"r5": "is1"})
    state.chance.script("logbooks 0", [list(PARTS.logbooks).index("lg07")])
    told = play(state, "sail one-master")
    assert told.index("step") < told.index("logbook") < told.index("Wreck Cay")
    assert (me(state).steps, me(state).stored.count("coin"), asked(state)) == (1, 1, "end")


def test_ci49_ci50_an_anchor_taken_at_a_foreign_harbour_absorbs_the_next_point():
    state = doing([{"op": "helm", "n": 2}], players=3, distances=(0, 9))
    state.chance.script("logbooks 0", [0])
    play(state, "sail 2")
    assert (voyages.stop_at(state.table, 0, 1, 10).stop, me(state).tasks[0].n) == (20, 2)
    play(state, "anchor two-master")
    assert (me(state).distances, me(state).anchors, len(me(state).logbooks)) == ((0, 10), (0, 0), 1)


def test_ci24_ci46_ci47_discounts_on_cargo():
    land = "a2 mountain 2 stone, a1 settlement 4 cloth"
    state = give(working(land, round=3, stored="coin", cards="sb04"), 1, land, stored="coin coin stone stone")
    play(state, "work cargo; supply gannet; discount stone stone; pay a1 a2; sail 1; done")
    assert (me(state).stored, me(state).distances, me(state).lids) == ((), (2, 0), 1)
    play(state, "work cargo; fee coin; supply gannet")
    assert not legal(state, "discount")
    assert "1 coin" in play(state, "accept")
    assert state.table.players[1].stored == ()


def test_ci41_ci52_a_second_boat_brings_a_square_worker():
    state = working(boats="bt4", stored="wood wood wood coin coin")
    play(state, "work boat; build ferry; pay; sail 1; reward fleet")
    player = me(state)
    assert (state.table.orders["ro1"], workers.available(player), prices.food_due(PARTS, player)) == (
        0,
        (0, 1),
        2,
    )


def test_ci54_ci56_feeding_short_and_the_award():
    land = "a2 meadow 2 food, b2 forest 1 statue, b3 forest 1 statue, e1 forest 1, e5 forest 1"
    state = cleaning(land, workers=(4, 0), stored="food", rewards="feast")
    play(state, "feed; pay; anchor 1")
    assert worth(state, "food") == 0
    assert "3 helm points" in play(state, "sail 1")
    assert (me(state).distances, me(state).anchors) == ((2, 0), (0, 0))


def test_ci59_the_first_to_use_the_cooper_section_starts():
    state = working(players=3, workers=(1, 0))
    give(give(state, 1, workers=(0, 1)), 2, workers=(1, 0))
    for turn in "work survey; done", "work scout; skip; done", "work scout; done":
        play(state, turn)
    assert (state.table.start, state.table.phase) == (1, "upkeep")


def test_ci61_ci62_the_final_score():
    land = "a2 meadow 4 food, a1 forest 2 wood, b2 forest 1 statue, b3 forest 1 statue"
    state = working(land, distances=(12, 7), logbooks="lg01 lg02 lg03", cards="sb13", boats="bt1 bt2 bt3")
    give(state, 0, stored="wood wood wood coin coin", steps=3, hand="X", anchors=(0, 1))
    state.table.orders["ro1"] = 0
    assert scoring.breakdown(state.table, 0) == {
        "voyage": 19,
        "cards": 2,
        "orders": 4,
        "goods": 2,
        "anchors": -1,
    }
    assert GAME.standing(state).scores[0] == 26
