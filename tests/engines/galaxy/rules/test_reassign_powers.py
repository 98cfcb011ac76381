"""Dictate, and the effect words that move dice in Assign (RG-17 to RG-19)."""

from collections import Counter

import pytest

from engines.galaxy.rules.steps import assign
from tests.engines.galaxy.positions import legal, letters, play, rolled

ROLL = {"explore": "WWR", "develop": "N", "produce": "B", "ship": "WW"}


def planning(tableau, select="settle", rival="", **roll):
    state = rolled({**(roll or ROLL), "tableau": tableau}, {"explore": "W", "tableau": rival})
    play(state, f"select {select}")
    return state


def columns(state):
    return [letters(column) for column in assign.columns(state.players[0].plan)]


@pytest.mark.parametrize(
    ("power", "dice", "targets"),
    [
        (
            "colonial_affinity",
            {"white explore", "red explore", "brown develop", "blue produce", "white ship"},
            {"settle"},
        ),
        ("diversification", {"white explore"}, {"develop", "settle", "produce", "ship"}),
        ("hydroponics_guild", {"blue produce"}, {"explore", "develop", "settle", "ship"}),
        ("homeworld_patriotism", {"white explore", "white ship"}, {"settle"}),
    ],
)
def test_reassign_filters(power, dice, targets):
    moves = [move.split()[1:] for move in legal(planning(power), "move")]
    assert ({f"{colour} {source}" for colour, source, _ in moves}, {move[2] for move in moves}) == (
        dice,
        targets,
    )


def test_reassign_moves_up_to_its_number_and_never_the_selector():
    state = planning("nanotechnology")
    play(state, "move red explore ship", "move white explore develop")
    assert (legal(state, "move"), columns(state)) == ([], ["", "WN", "W", "B", "WWR"])
    alone = planning("nanotechnology", explore="W")
    assert legal(alone) == ["lock"]


def test_an_early_move_never_uses_up_a_power_that_a_later_one_needs():
    for order in (1, -1):
        state = planning("galactic_influence colonial_affinity")
        play(state, *["move red explore settle", "move blue produce ship"][::order])
        assert (legal(state, "move"), columns(state)[2:]) == ([], ["WR", "", "WWB"])


def test_a_die_may_be_moved_again_by_another_power():
    state = planning("operations_affinity isolation_policy")
    play(state, "move brown develop explore", "move brown explore ship")
    assert columns(state)[4] == "WWN"


def test_a_pair_is_exactly_two_of_one_column_and_a_wild_die_can_make_it():
    state = planning("executive_power", explore="WW", ship="R", wild="Y")
    assert legal(state, "pair") == []
    play(state, "move yellow wild ship", "pair red yellow ship")
    assert (legal(state, "pair"), columns(state)[2]) == ([], "WRY")


def test_one_power_cannot_both_gather_a_pair_and_move_it_on():
    state = planning("executive_power isolation_policy", "explore", explore="W", develop="WW", ship="R")
    play(state, "move white explore ship", "pair white red ship")
    assert legal(state, "move") == []


@pytest.mark.parametrize(
    ("ours", "theirs", "moves"),
    [("gem_world", "", 2), ("", "", 1), ("gem_world", "spice_world space_port", 0)],
)
def test_most_blue_worlds(ours, theirs, moves):
    state, made = planning(f"mad_scientists {ours}", rival=theirs), 0
    while legal(state, "move"):
        play(state, legal(state, "move")[0])
        made += 1
    assert made == moves


@pytest.mark.parametrize(
    ("powers", "dictates", "moves"), [("", 1, 1), ("backup_planning", 2, 2), ("galactic_mandate", 1, 3)]
)
def test_dictate_and_its_powers(powers, dictates, moves):
    state, made = planning(powers), Counter()
    for verb, most in ("dictate", 2), ("move", 9):
        while legal(state, verb) and made[verb] < most:
            play(state, legal(state, verb)[0])
            made[verb] += 1
    assert (made["dictate"], made["move"]) == (dictates, moves)
