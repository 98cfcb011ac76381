"""The position in words."""

import pytest

from tests.engines.metazoo.positions import play, position, recited, side
from tests.engines.metazoo.records import creature, equipment, on, op

CARDS = [
    creature("ant", 3),
    creature("imp", 3, token=True),
    creature("owl", 2, on("play", op("draw", n=1)), cost=2),
    creature("yak", 6, cost=9),
    equipment("axe", 2),
]


def table(units="ant 1 damage=1, imp 2, imp 2, axe 3", **things):
    return position(side(units, **{"hand": "yak owl"} | things), "ant 1", CARDS)


def test_a_seat_hears_its_aura_and_playable_cards_first():
    told = recited(table())
    assert told["Your things"].startswith(
        "Untapped aura: 5 earth.\nowl: earth creature, cost 2, Influence 2. Playable."
    )
    assert "yak: earth creature, cost 9, Influence 6. Needs 9 untapped aura." in told["Your things"]
    assert "On Play: draw 1 card." in told["Your cards in full"]
    assert "owl" not in str(recited(table(), 1))


def test_the_first_passage_words_the_cards_that_a_panel_leaves_to_its_sheets():
    seer = creature("seer", 1, on("play", op("discover", n=2), op("damage", {"side": "theirs"}, 1)))
    state = position(side(hand="seer", deck="owl yak"), "owl 1, ant 1", [*CARDS, seer])
    assert "Playable. On Play: Discover 2" in recited(state)["Your things"]
    assert "Terras: plain in lane 1;" in recited(state)["Your things"]
    owl = "owl. Earth creature, cost 2, Influence 2. On Play: draw 1 card."
    for move in "play seer 1", "take yak":
        play(state, move)
        assert owl in recited(state)["Your things"]
        assert owl not in recited(state, 1)["Your things"]


def test_no_card_is_playable_once_every_lane_is_closed():
    made = [creature("imp", 1, on("turn_end", op("discard", n=1))), creature("ant", 1)]
    state = position(side(hand="ant f01 f02"), side("imp 1", hand="ant f01 f02 f03"), cards=made)
    assert "Playable" in recited(state, 1)["Your things"]
    play(state, "declare 1; declare 2; discard f01; declare 3; declare 4")
    assert not state.table.open_lanes
    assert "Playable" not in recited(state, 1)["Your things"]


def test_a_lane_tells_its_units_and_what_a_mission_would_give():
    state = table()
    told = recited(state)
    assert "Lane 1, open: you 2, Bob (seat 2) 3. A Mission now gives Bob (seat 2) 1 MP." in told["Lane 1"]
    assert "ant: Influence 2, printed 3, 1 damage." in told["Lane 1"]
    assert "imp: Influence 3. There are 2 of these." in told["Lane 2"]
    assert "With no creature here, they do not count." in told["Lane 3"]
    play(state, "declare 2")
    assert "Lane 2, closed: you 6, Bob (seat 2) 0. It gave you 2 MP." in recited(state)["Lane 2"]


@pytest.mark.parametrize(
    "change",
    [{"units": "ant 1 hexes=1, imp 2, imp 2, axe 3"}, {"mp": 4}, {"discard": "axe"}, {"ready": (4, 0)}],
)
def test_a_spectator_hears_each_change(change):
    assert recited(table(**change), None) != recited(table(), None)
