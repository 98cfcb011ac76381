"""Every effect, rule and metric of the vocabulary (CI-65 to CI-67)."""

import pytest

from engines.cooper.rules import holdings, prices, scoring
from engines.cooper.state import CooperDraft
from tests.engines.cooper.positions import (
    GAME,
    PARTS,
    PLENTY,
    asked,
    choices,
    corrected,
    doing,
    give,
    income,
    legal,
    me,
    occupied,
    play,
    working,
    worth,
)


def test_gain_is_of_one_kind_and_overflows_to_the_market():
    state = doing([{"op": "gain", "of": ["wood", "gold"], "n": 3}], stored="coin " * 4)
    assert legal(state, "gain") == ["gain wood", "gain gold"]
    play(state, "gain gold")
    assert (me(state).stored.count("gold"), me(state).market) == (2, ("gold",))


@pytest.mark.parametrize(("steps", "n", "waits"), [(3, 3, False), (4, 3, True), (1, 9, False), (2, 5, True)])
def test_steps_wait_only_if_some_would_be_lost_and_could_be_spent(steps, n, waits):
    state = doing([{"op": "steps", "n": n}], steps=steps)
    assert (asked(state) == "steps") == waits
    if waits:
        play(state, "single b2 forest")
    assert me(state).steps == min(6, steps + n - 2 * waits)


def test_steps_beyond_the_track_are_lost():
    state = doing([{"op": "steps", "n": 3}], steps=5)
    assert "(2 lost)" in play(state, "gain steps")
    assert me(state).steps == 6


def test_draw_gives_nothing_from_an_empty_bag():
    state = working()
    state.table.bag = {"X": 0, "Y": 1, "Z": 0}
    play(state, "work scout")
    assert me(state).hand == ("Y",)


def test_place_double_may_be_declined_and_waits_only_with_a_tile_or_a_lid():
    effects = [{"op": "place_double"}]
    assert asked(doing(effects)) == "end"
    assert "skip" in legal(doing(effects, hand="X"))
    state = doing(effects, supplied="cs1")
    play(state, "use cr5")
    assert (asked(state), bool(legal(state, "lay"))) == ("place_double", True)


def test_place_islet_may_be_declined_and_gives_its_gift():
    state = doing([{"op": "place_islet"}], steps=0)
    assert "skip" in legal(state)
    play(state, "islet Compass Reef R1 A3")
    assert (me(state).steps, me(state).cubes["a3"]) == (1, "stone")


def test_helm_awards_are_separate_and_none_of_0_is_asked():
    state = doing([{"op": "helm", "n": 1}, {"op": "helm", "n": 0}, {"op": "helm", "n": 2}])
    assert "skip" not in legal(state)
    play(state, "sail 1; sail 2")
    assert (me(state).distances, asked(state)) == ((1, 2), "end")


def test_choice():
    state = working(workers=(0, 1), hand="X")
    play(state, "work explore; skip; islet pilot isle l1 a1")
    assert list(choices(state))[:2] == ["Draw 1 double tile", "Lay a double tile"]
    play(state, "gain 2")
    assert asked(state) == "place_double"


def test_refill_puts_a_cube_on_a_free_hex():
    state = working("b2 mountain 3, b3 forest 2 wood", cards="lb09")
    play(state, "use plantation")
    assert legal(state, "gain") == ["gain food a2", "gain stone b2", "gain gold b2"]
    play(state, "gain gold b2")
    assert (worth(state, "gold"), asked(state)) == (3, "work")


def test_boat_income_may_pick_one_boat_twice():
    state = working(cards="lb14", boats="bt1 bt4")
    play(state, "use dockyard; collect ferry; collect ferry")
    assert me(state).stored == ("coin",) * 4


def test_clear_ruin_needs_one_that_touches():
    state = working("b2 forest 1", cards="lb15", steps=0)
    play(state, "use academy")
    assert legal(state, "clear") == ["clear c2"]
    play(state, "clear c2")
    assert (me(state).workshop, me(state).steps, "c2" in me(state).ruins) == (1, 3, False)


def test_build_boat_on_the_square_pays_twice_after_the_helm_point():
    state = working(workers=(0, 1), stored="wood wood coin")
    play(state, "work boat; build ferry; pay")
    assert me(state).stored == ()
    play(state, "sail 1")
    assert me(state).stored == ("coin",) * 4


def test_erect_building_on_the_square_costs_2_less_and_a_second_needs_the_first():
    state = working(PLENTY, workers=(0, 1), stored="coin")
    play(state, "work building")
    assert legal(state) == ["build small1", "build large1", "build fortress"]
    play(state, "build large; discount cloth cloth; accept; build a1; sail 1")
    assert (worth(state, "cloth"), me(state).distances, PARTS.cards[state.drawn[0]].deck) == (
        9,
        (2, 0),
        "large",
    )


def test_ruin_work_clears_and_may_then_erect_and_the_square_adds_a_point_last():
    state = working(PLENTY, workers=(0, 1))
    play(state, "work ruins")
    assert legal(state) == ["clear c2", "clear c4"]
    play(state, "clear c2")
    assert {"build statue", "skip"} <= set(legal(state))
    play(state, "build statue; accept; build b2")
    assert (me(state).built, me(state).workshop, asked(state)) == ({"b2": "statue"}, 0, "helm")
    state = working(PLENTY, workshop=1)
    play(state, "work ruins; build statue; accept; build b2")
    assert asked(state) == "end"


def test_supply_cargo_gives_its_lid_after_the_helm_points_and_each_ship_once():
    state = working(PLENTY, supplied="cs1", round=2, used="cr1")
    play(state, "work cargo")
    assert legal(state) == ["supply cs5"]
    play(state, "supply albatross; accept")
    assert not legal(state, "use")
    play(state, "sail 1")
    assert "use cr2" in legal(state)


@pytest.mark.parametrize(
    ("card", "deed", "subject"),
    [
        ("sb01", "build_boat", "bt1"),
        ("sb02", "erect_building", "small1"),
        ("sb03", "ruin_work", "statue"),
        ("sb04", "supply_cargo", "cs2"),
    ],
)
def test_discount(card, deed, subject):
    for held in "sb01", "sb02", "sb03", "sb04":
        state = working(cards=held)
        assert prices.bill(state.table, me(state), CooperDraft(deed, subject=subject)).discount == (
            held == card
        )


def test_feed_less_and_storage():
    player = me(working(cards="sb05 sb06"))
    assert (prices.food_due(PARTS, player), holdings.capacity(PARTS, player)) == (1, 10)


def test_no_fees():
    state = occupied(working(cards="sb07 lb10", distances=(9, 0), steps=0), "survey round", 1)
    state.chance.script("logbooks 0", [0])
    play(state, "use lighthouse; sail 1; work survey")
    assert (asked(state), me(state).anchors, state.table.players[1].market) == ("end", (0, 0), ())


def test_trigger_on_income_and_on_logbooks_even_blank_ones():
    state = income(cards="sb08", boats="bt6 bt1", steps=0)
    play(state, "islet is1 l1 a1")
    assert legal(state, "collect") == ["collect all", "collect bt1", "collect sb08", "collect bt6"]
    play(state, "collect all")
    assert (me(state).steps, me(state).stored) == (2, ("coin",) * 3)
    state = give(
        doing([{"op": "helm", "n": 1}], cards="sb11", distances=(4, 0)), 1, logbooks=tuple(PARTS.logbooks)
    )
    play(state, "sail 1")
    assert (me(state).logbooks, me(state).stored, GAME.standing(state).breakdown[0]["voyage"]) == (
        ("",),
        ("coin",),
        5,
    )


def test_gold_level_and_free_shim():
    state = working("b2 mountain 1", cards="sb09 sb10", hand="Y", steps=0)
    play(state, "work cultivate; lay b2 gold b1 forest")
    assert (worth(state, "gold"), worth(state, "wood"), me(state).steps) == (2, 2, 0)


def test_score_is_capped_and_rounded_down():
    state = working(cards="sb14 sb15", boats="bt1 bt2 bt3", supplied="cs1 cs2 cs3 cs4")
    assert scoring.breakdown(state.table, 0)["cards"] == 1 + 3


def test_metrics():
    land = "b2 forest 3 statue, b3 forest 4 fortress, a1 forest 2 small1, a3 forest 3 wood"
    player = me(working(land, boats="bt1", supplied="cs1 cs2", distances=(7, 4)))
    counts = {"boats": 1, "buildings": 2, "statues": 1, "cargo": 2, "charted": 5, "high_hexes": 3}
    counts |= {"built_levels": 9, "shorter_voyage": 4}
    assert {name: scoring.metric(PARTS, player, name) for name in counts} == counts


@pytest.mark.parametrize(
    ("op", "things", "told"),
    [
        ("place_double", {}, "had no double tile to lay"),
        ("clear_ruin", {"workshop": 5}, "had no ruin to clear"),
        (
            "place_islet",
            {"islets": dict(zip(["l1", "l2", "l5", "r5", "r2", "r1"], PARTS.islets, strict=True))},
            "had no islet left to lay",
        ),
    ],
)
def test_the_story_says_why_an_effect_gave_nothing(op, things, told):
    state = working(box=corrected("sections.json", "survey", round=[{"op": op}]), **things)
    assert told in play(state, "work survey round")
