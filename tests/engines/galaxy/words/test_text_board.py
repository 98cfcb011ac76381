"""The position in words."""

import pytest

from tests.engines.galaxy.positions import ELEVEN, GAME, SLOW, play, recited, revealed, rolled

THINGS = {
    "explore": "WR",
    "wild": "B",
    "tableau": "alpha_centauri",
    "goods": [("alpha_centauri", "N")],
    "devs": "conscription backup_planning",
    "piles": ("W", ""),
    "credits": 4,
}
OTHER = {"ship": "W"}


def test_a_seat_hears_its_roll_and_then_its_plan():
    state = rolled(THINGS, OTHER)
    mine = recited(state)["Your things"]
    assert mine.startswith("You rolled: Explore, 1 white and 1 red; Wild, 1 blue.\nStill unused: Dictate.")
    assert "Goods: brown on Alpha Centauri, a brown world that trades for $4." in mine
    assert "lose a die, +2 red to cup. It has 1 of 4 dice: 1 white. Its stack holds 2 tiles." in mine
    play(state, "select settle")
    assert "You select Settle, with a white die that showed Explore." in recited(state)["Your things"]
    assert "which move for free: 1 blue." in recited(state)["Your things"]
    assert "Settle" not in str(recited(state, 1))


def test_lower_tiles_and_other_sides_are_told_to_their_owner_alone():
    state = rolled(THINGS, OTHER)
    stacks = recited(state)["Your stacks"]
    assert "Its other side: Gem World, blue world, cost 2." in stacks
    assert "Development 2 of 2: Backup Planning, development, cost 1. May Dictate repeatedly." in stacks
    other = recited(state, 1)
    assert "Conscription" in other["Seat 1, Ann"]
    assert "Backup Planning" not in str(other)


@pytest.mark.parametrize(
    "change",
    [
        {"credits": 5},
        {"chips": 1},
        {"citizens": "R"},
        {"piles": ("R", "")},
        {"goods": [("alpha_centauri", "W")]},
    ],
)
def test_a_spectator_hears_each_change(change):
    assert recited(rolled(THINGS | change, OTHER), None) != recited(rolled(THINGS, OTHER), None)


def test_an_end_that_only_one_player_knows_of_is_told_to_them_under_the_tables_heading():
    state = revealed("explore settle", SLOW, tableau=ELEVEN, settle="W", worlds="artist_colony")
    assert {GAME.words.stage(GAME.view(state, seat)) for seat in (None, 0, 1)} == {"Round 1"}
    assert ["is the last" in recited(state, seat)["The table"] for seat in (None, 0, 1)] == [
        False,
        True,
        False,
    ]


def test_each_passage_names_the_seat_or_area_that_it_is_about():
    passages = GAME.words.text_board(GAME.view(rolled(THINGS, OTHER), 0), ["Ann", "Bob"])
    assert [each.area for each in passages] == [0, 0, 0, None, "phases", 1, 1]


def test_a_name_that_ends_in_a_full_stop_gets_no_second_one():
    state = revealed("explore", SLOW, explore="W", worlds="designer_species_ultd")
    play(state, "abandon designer_species_ultd")
    assert "Being abandoned: Designer Species, Ultd." in recited(state)["Your things"]
    assert ".." not in str(recited(state))
