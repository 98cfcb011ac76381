"""The worked examples, with the house cards that they name."""

import pytest

from tests.engines.metazoo.positions import GAME, HOUSE, ROUND, A, B, legal, play, position, side
from tests.engines.metazoo.readings import asked, aura, hand, mp, pile, totals, units

REST = "declare 2; declare 3; declare 4"


def example(a="", b="", **more):
    return position(a, b, box=HOUSE, **more)


def test_1_mz_20_25_26_32_the_start():
    decks = ["scorched-earth", "old-giants"]
    state = next(s for seed in range(20) if GAME.waiting(s := GAME.setup(2, seed, brought=decks)) == (A,))
    while asked(state)[1] == "place":
        play(state, next(move for move in legal(state, "place") if move != "place auto"))
    assert asked(state) == (A, "turn")
    for seat in A, B:
        assert (len(hand(state, seat).split()), len(state.decks[seat])) == (6, 44)
        assert aura(state, seat) == ((2, 0), (0, 0), 8)
    play(state, ROUND)
    assert (state.table.round, asked(state), aura(state, B)) == (2, (B, "turn"), ((3, 0), (0, 0), 7))


@pytest.mark.parametrize("moves", ["declare 1", "declare 4; declare 1"])
def test_2_mz_45_the_higher_side_scores_1_whoever_declares(moves):
    state = example("bridge-troll 1", "church-grim 1")
    play(state, moves)
    assert (totals(state, 1), mp(state)) == ((4, 3), (1, 0))


def test_2_mz_45_a_mission_against_an_empty_side_scores_2():
    state = example("bridge-troll 1")
    play(state, "declare 1")
    assert mp(state) == (2, 0)


def test_2_mz_45_a_tie_scores_nothing_and_closes_the_lane():
    state = example("church-grim 1", "kappa-wrestler 1")
    play(state, "declare 1")
    assert (mp(state), legal(state, "declare")) == ((0, 0), REST.split("; "))


@pytest.mark.parametrize(
    ("mine", "expected"),
    [("oaken-cudgel 1", ((0, 2), (0, 2))), ("oaken-cudgel 1, moss-gnome 1", ((5, 2), (1, 0)))],
)
def test_3_mz_46_equipment_counts_only_beside_a_creature(mine, expected):
    state = example(mine, "hearth-domovoi 1")
    play(state, "declare 1")
    assert (totals(state, 1), mp(state)) == expected


def test_4_mz_47_55_62_a_tap_ability():
    state = example("cinder-forge-witch 1, dragon-scale-mail 1", "bridge-troll 1")
    play(state, "use cinder-forge-witch 1; declare 1")
    assert (totals(state, 1), mp(state)) == ((2, 2), (0, 0))
    play(state, f"{REST}; declare 1")
    assert (totals(state, 1), mp(state)) == ((5, 4), (1, 0))


def burning():
    mine = side(hand="kiln-salamander chimera-yearling", aura="fire", ready=(6, 0))
    state = example(mine, "bridge-troll 1")
    play(state, "play kiln-salamander 1")
    return state


def test_5_mz_30_62_damage_adds_up_within_a_round():
    state = burning()
    play(state, "declare 4; play chimera-yearling 1")
    assert (units(state, B), pile(state, B)) == ({}, "bridge-troll")


def test_5_mz_30_62_damage_does_not_add_up_over_rounds():
    state = burning()
    play(state, f"{ROUND}; declare 4; play chimera-yearling 1")
    assert units(state, B) == {"bridge-troll": "1 in 1"}


def test_6_mz_51_52_59_enhancing():
    state = example(side("basan-fire-rooster 1", aura="fire"), "moss-gnome 1, raiju-kit 1")
    play(state, "enhance 1 fire; declare 4; enhance 1 fire; declare 1")
    assert (totals(state, 1), mp(state)) == ((4, 3), (1, 0))
    assert (units(state, B), pile(state, B)) == ({"spark": "1 in 1"}, "moss-gnome raiju-kit")


def test_7_mz_35_60_a_trade():
    state = example(side(hand="kelpie-of-the-ford", aura="air water"))
    assert (aura(state), legal(state, "play kelpie")) == (((5, 0), (0, 0), 5), [])
    play(state, "trade untapped")
    assert aura(state) == ((3, 1), (1, 0), 6)
    play(state, "declare 4; play kelpie-of-the-ford 1")
    assert (aura(state), units(state)) == (((0, 0), (4, 1), 6), {"kelpie-of-the-ford": "3 in 1"})


@pytest.mark.parametrize(("air", "playable"), [(0, []), (1, ["play tailwind"])])
def test_8_mz_36_a_card_of_cost_0_needs_an_aura_of_its_type(air, playable):
    state = example(side(hand="copper-gremlin tailwind", aura="lightning air", ready=(0, 0), tapped=(2, air)))
    assert legal(state, "play") == [f"play copper-gremlin {lane}" for lane in "1234"] + playable


def test_9_mz_37_38_39_copies():
    held = {"hand": "tengu-fencer roc-of-the-high-crags", "aura": "air", "ready": (8, 0)}
    state = example(side("tengu-fencer 1, roc-of-the-high-crags 2", **held), side(**held))
    assert legal(state, "play") == [f"play tengu-fencer {lane}" for lane in "234"]
    play(state, "declare 4")
    names = ("roc-of-the-high-crags", "tengu-fencer")
    assert legal(state, "play") == [f"play {name} {lane}" for name in names for lane in "123"]


def test_10_mz_48_64_declaration_abilities_come_after_scoring():
    state = example("banshee-herald 1", "bridge-troll 1")
    play(state, "declare 1")
    assert (mp(state), units(state, B)) == ((0, 0), {"bridge-troll": "3 in 1 hexed"})
    play(state, f"{REST}; declare 1")
    assert (totals(state, 1), mp(state)) == ((4, 3), (1, 0))


def test_10_mz_48_64_declaration_abilities_come_before_scoring_with_the_option():
    state = example("banshee-herald 1", "bridge-troll 1", declaration_timing="before_scoring")
    play(state, "declare 1")
    assert (totals(state, 1), mp(state)) == ((4, 3), (1, 0))


def test_11_mz_70_a_duel():
    state = example(side(hand="calydonian-boar"), "church-grim 1")
    play(state, "play calydonian-boar 1; target church-grim")
    assert (units(state), pile(state, B)) == ({"calydonian-boar": "1 in 1"}, "church-grim")
    play(state, "declare 1")
    assert (totals(state, 1), mp(state)) == ((1, 0), (2, 0))


@pytest.mark.parametrize(
    ("theirs", "terra", "scored"),
    [("church-grim 1", "plain", 2), ("bridge-troll 1", "plain", 1), ("", "old-growth-hollow", 4)],
)
def test_12_mz_51_70_overwhelm(theirs, terra, scored):
    state = example("hill-jotunn 1", theirs, terras={1: terra})
    play(state, "declare 1")
    assert mp(state) == (scored, 0)


@pytest.mark.parametrize("first", ["declare 1", "declare 2"])
def test_13_mz_72_a_gigantic_unit_counts_in_its_reach_even_from_a_closed_lane(first):
    state = example(side("jetsam 3", hand="island-turtle", aura="water", ready=(7, 0)), "ifrit-raider 3")
    play(state, f"play island-turtle 2; lane 3; {first}")
    before = mp(state)[A]
    play(state, "declare 3")
    assert (totals(state, 3), mp(state)) == ((7, 6), (before + 1, 0))


def test_14_mz_49_66_a_dispelled_caster_is_back_next_round():
    state = example("bramble-hedge-warden 1", "ifrit-raider 1")
    play(state, "declare 1")
    assert (mp(state), units(state, A), state.table.sides[A].caster_at) == ((0, 1), {}, "discard")
    play(state, REST)
    assert state.table.sides[A].caster_at == "field"
    play(state, "declare 4; play bramble-hedge-warden 2")
    assert (units(state, A), aura(state)[1]) == ({"bramble-hedge-warden": "4 in 2"}, (3, 0))


def test_15_mz_29_85_a_player_may_have_to_declare_the_mission_that_loses_the_game():
    state = example(side("moss-gnome 4", mp=28), side(mp=29, ready=(0, 0)))
    play(state, "declare 1; declare 2; declare 3")
    assert [move for move in legal(state, seat=B) if not move.startswith("wrap")] == ["declare 4"]
    play(state, "declare 4")
    result = GAME.result(state)
    assert (result.scores, result.ranks, state.table.round) == ((30, 29), (1, 2), 1)
