"""The position in words."""

import pytest

from tests.engines.gizmos.positions import GAME, play, position, recited

THINGS = {"gizmos": (122, 328), "archive": (209,), "ring": "blue red red", "tokens": 2, "display": (129, 225)}


def test_a_seat_hears_its_ring_prices_and_limits_first():
    told = recited(position(**THINGS))
    assert told["Your things"].startswith(
        "Ring, 3 of 5: 2 red and 1 blue.\nRow to pick from: 2 red, 2 yellow,"
    )
    assert (
        "Archived card 209: level 2, costs 2 blue, 2 points. When you build red or yellow, pick 1 marble. "
        "You pay only 1 blue. You can afford it."
    ) in told["Your things"]
    assert "You can afford card 225: level 2, costs 3 red" in told["Your things"]
    assert "Score: 8 points, with 6 for cards and 2 for tokens." in told["Your things"]
    assert "level 3, 5 points. Level 2 cards cost 1 less." in told["Your gizmos"]
    assert "Archive: 1 of 1." in recited(position(**THINGS), 1)["Seat 1, Ann"]


def test_researched_cards_are_told_to_the_researcher_alone():
    state = position(top=(308,))
    play(state, "research 3")
    assert "Drawn card 308: level 3, costs 5 yellow" in recited(state)["Your things"]
    other = recited(state, 1)
    assert "Being researched: 3 cards of level 3." in other["The table"]
    assert "308" not in str(other)


def test_waiting_effects_are_told():
    state = position(gizmos=(102,), display=(129,))
    play(state, "file 129")
    assert "pick 1 marble (gizmo 102)" in recited(state)["Your things"]


@pytest.mark.parametrize(
    "change",
    [{"gizmos": (122,)}, {"archive": (219,)}, {"tokens": 3}, {"display": (130, 225)}, {"row": "red " * 6}],
)
def test_a_spectator_hears_each_change(change):
    assert recited(position(**THINGS | change), None) != recited(position(**THINGS), None)


def test_the_cards_of_a_free_build_are_told_since_their_buttons_give_only_numbers():
    state = position(gizmos=[314], ring="red", display=[101, 104])
    assert "for free" not in recited(state)["Your things"]
    play(state, "build 101")
    assert "You may build for free card 104: level 1" in recited(state)["Your things"]


def test_each_passage_about_a_seat_or_an_area_names_it():
    passages = GAME.words.text_board(GAME.view(position(), 1), ["Ann", "Bob"])
    assert {passage.title: passage.area for passage in passages} == {
        "Your things": 1,
        "Your gizmos": 1,
        "The table": None,
        "Display": "display",
        "Marbles": "marbles",
        "All players": "all_players",
        "Seat 1, Ann": 0,
    }
