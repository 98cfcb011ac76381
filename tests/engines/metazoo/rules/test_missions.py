"""Missions and Destruction."""

import pytest

from engines import IllegalMove
from tests.engines.metazoo.positions import B, legal, play, side
from tests.engines.metazoo.readings import asked, mp, pile, totals, units
from tests.engines.metazoo.records import card, creature, on, op, static, use
from tests.engines.metazoo.rules.cards import FOE, POINT, lanes, table


@pytest.mark.parametrize(
    ("mine", "theirs", "expected", "scored"),
    [
        ("", "", (0, 0), (0, 0)),
        ("bear 1", "ant 1, bat 1", (5, 5), (0, 0)),
        ("axe 1", "", (0, 0), (0, 0)),
        ("husk 1", "", (0, 0), (0, 0)),
        ("ant 1", "bat 1", (2, 3), (0, 1)),
        ("ant 1", "axe 1", (2, 0), (2, 0)),
        ("ant 1", "bear 1 tapped", (2, 0), (1, 0)),
        ("ant 1", "husk 1", (2, 0), (1, 0)),
        ("ant 1", "chip 1", (2, 1), (1, 0)),
        ("bear 1", "mage 1", (5, 3), (1, 0)),
        ("ant 1 tapped, axe 1", "ant 1", (3, 2), (1, 0)),
        ("husk 1, axe 1", "ant 1", (3, 2), (1, 0)),
        ("ant 1, axe 1 tapped", "bear 2", (2, 0), (2, 0)),
        ("bear 1 damage=3", "bat 1", (2, 3), (0, 1)),
    ],
)
def test_mz45_to_mz47_a_missions_totals_and_score(mine, theirs, expected, scored):
    state = table(mine, theirs)
    play(state, "declare 1")
    assert (totals(state, 1), mp(state)) == (expected, scored)


def test_mz49_mz52_the_loser_picks_as_many_units_as_the_winner_has_destruction():
    state = table("ogre 1 tapped, bear 1 gained=9 destruction=1", "mage 1, chip 1, axe 1, bat 2")
    play(state, "declare 1")
    assert (asked(state), legal(state)) == ((B, "destruction"), ["target axe", "target chip", "target mage"])
    play(state, "target chip")
    assert (legal(state), "chip" in units(state)) == (["target axe", "target mage"], True)
    play(state, "target axe")
    assert (set(units(state, B)), pile(state, B)) == ({"mage", "bat"}, "axe")


@pytest.mark.parametrize("gained", [4, 5], ids=["on a tie", "for the loser"])
def test_mz52_there_is_no_destruction(gained):
    state = table("ogre 1", f"bear 1 gained={gained}")
    play(state, "declare 1")
    assert (set(units(state)), asked(state)) == ({"ogre", "bear"}, (B, "turn"))


def test_mz52_a_unit_that_cannot_be_destroyed_cannot_be_picked():
    state = table("ogre 1", "x 1, ant 1", creature("x", 1, static("cannot", "self", what=["destroy"])))
    play(state, "declare 1")
    assert set(units(state, B)) == {"x"}


@pytest.mark.parametrize(
    ("options", "placed", "lost"),
    [
        ({}, 1, 0),
        ({}, 2, 1),
        ({}, 4, 1),
        *(({"aura_destruction_at": at}, n, int(n >= at)) for at, n in [(1, 1), (3, 2), (3, 3)]),
    ],
)
def test_mz59_mz90_enough_aura_brings_one_destruction(options, placed, lost):
    mine = side("bear 1", lanes=((placed - 1, 1), (0, 0), (0, 0), (0, 0)))
    state = table(mine, "chip 1, chip 1", **options)
    play(state, "declare 1")
    assert totals(state, 1) == (5 + placed, 2)
    assert units(state, B) == {"chip": ", ".join(["1 in 1"] * (2 - lost))}


def test_mz51_a_missions_steps_come_in_order():
    abilities = on("win", op("tap", "self")), on("declare", op("gain", "self", 1))
    state = table("x 1", "ant 1", creature("x", 3, *abilities, keywords={"destruction": 1}))
    events = play(state, "declare 1").events
    assert [event.kind for event in events] == ["declare", "mission", "gain", "tap", "dispel"]


def test_mz51_nothing_later_changes_the_winner_or_the_destruction():
    avenger = creature("x", 1, on("declare", op("destroy", FOE)), on("lose", POINT))
    state = table("ogre 1", "x 1", avenger)
    play(state, "declare 1")
    assert (mp(state), units(state)) == ((1, 1), {})


def test_mz51_a_card_removed_on_declaration_has_no_win_ability():
    cards = creature("x", 5, on("win", POINT)), creature("y", 1, on("declare", op("destroy", FOE)))
    state = table("x 1", "y 1", *cards)
    play(state, "declare 1")
    assert mp(state) == (1, 0)


def test_mz50_mz53_nothing_is_played_moved_or_used_in_a_closed_lane():
    cards = creature("x", 1, use(POINT)), card("t", "terra", use(POINT))
    state = table(side("x 1, king 1, owl 2", hand="bat blast moor"), "", *cards, terras={1: "t"})
    play(state, "declare 1; trade tapped")
    assert [lanes(state, f"play {name}") for name in ("bat", "blast", "moor")] == ["234"] * 3
    assert legal(state, "use") + legal(state, "soar") == ["soar owl 3", "soar owl 4"]


def test_mz53_operations_pass_over_a_closed_lane():
    state = table("bear 1, bat 2", side(hand="storm"))
    play(state, "declare 1; play storm")
    assert units(state) == {"bear": "5 in 1", "bat": "2 in 2"}


def test_mz53_statics_and_triggers_work_from_a_closed_lane_but_create_nothing_there():
    abilities = (
        static("influence", {"lane": "other"}, n=1),
        on("turn_end", op("gain", "self", 1), op("create", token="chip")),
    )
    state = table("x 1, bat 2", "", creature("x", 1, *abilities))
    play(state, "declare 1")
    assert units(state) == {"x": "2 in 1", "bat": "4 in 2"}


@pytest.mark.parametrize("move", ["declare 1", "wrap 1"])
def test_a_closed_lane_is_named_as_the_reason(move):
    state = table()
    play(state, "declare 1")
    with pytest.raises(IllegalMove, match="Lane 1 is closed"):
        play(state, move)
