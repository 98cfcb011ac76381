"""What can be taken back, and what the others see until it cannot."""

import json

import pytest

from tests.engines.metazoo.positions import BARE, GAME, ROUND, A, B, play, position, side
from tests.engines.metazoo.readings import asked, mp, pile, units
from tests.engines.metazoo.records import creature, on, op

FOE = {"side": "theirs"}
CARDS = [
    creature("bat", 3),
    creature("bear", 5),
    creature("archer", 1, on("play", op("damage", FOE, 1), op("tap", FOE)), cost=2),
    creature("scout", 1, on("play", op("draw", n=1), op("tap", FOE))),
    creature("seer", 1, on("play", op("discover", n=2))),
    creature("judge", 1, on("play", op("tap", FOE | {"chooser": "opponent"}))),
    creature("herald", 1, on("declare", op("mp", n=1), may=True)),
]


def table(a="", b=""):
    return position(a, b, CARDS)


def test_an_actions_choices_can_be_taken_back_until_the_last():
    state = table(side(hand="archer", ready=(2, 1)), "bat 1, bear 1")
    steps = ["play archer 1", "pay 0", "target bat", "target bear"]
    assert [play(state, step).undoable for step in steps] == [True, True, True, False]


def test_the_others_see_and_hear_nothing_while_an_actions_choices_are_gathered():
    state = table(side(hand="archer", ready=(2, 1)), "bat 1, bear 1")
    before = GAME.view(state, B), GAME.view(state, None)
    for step in "play archer 1", "pay 0", "target bat":
        assert play(state, step).events == []
        assert (GAME.view(state, B), GAME.view(state, None)) == before
        assert (GAME.waiting(state), GAME.moves(state, B)) == ((A,), [])
    assert units(state)["bat"] == "2 in 1"
    assert GAME.view(state, A).table.units == state.table.units


def test_an_action_is_told_whole_when_it_is_committed():
    state = table(side(hand="archer"), "bat 1, bear 1")
    outcome = play(state, "play archer 1; target bat; target bear")
    assert [event.kind for event in outcome.events] == ["play", "damage", "tap"]
    assert GAME.view(state, B).table == state.table


def test_a_score_is_not_shown_while_its_mission_can_be_taken_back():
    state = table("herald 1")
    assert (play(state, "declare 1").undoable, mp(state)) == (True, (0, 0))
    assert (play(state, "accept").undoable, mp(state)) == (False, (3, 0))


def test_a_half_made_action_is_still_hidden_after_saving_and_loading():
    state = table(side(hand="archer"), "bat 1, bear 1")
    before = GAME.view(state, B)
    play(state, "play archer 1; target bat")
    state = GAME.load(GAME.dump(state), GAME.decks.with_sets(BARE, [json.dumps(CARDS)]))
    assert GAME.view(state, B) == before
    assert [event.kind for event in play(state, "target bear").events] == ["play", "damage", "tap"]


def test_cancelling_an_action_leaves_no_trace():
    """A table takes moves back by returning to a copy, which must share nothing that they change."""
    state = table(side(hand="archer"), "bat 1, bear 1")
    kept = GAME.copy(state)
    play(state, "play archer 1; target bat")
    assert kept == table(side(hand="archer"), "bat 1, bear 1") != state


@pytest.mark.parametrize(("name", "awaited"), [("scout", A), ("seer", A), ("judge", B)])
def test_nothing_is_taken_back_once_a_card_is_seen_or_the_opponent_is_asked(name, awaited):
    state = table(side(hand=name), "bat 1, bear 1")
    outcome = play(state, f"play {name} 1")
    assert (outcome.undoable, outcome.events[0].kind, GAME.waiting(state)) == (False, "play", (awaited,))
    assert name in [unit.card for unit in GAME.view(state, B).table.units.values()]


def test_the_opponent_learns_nothing_of_the_cards_seen_by_discover():
    state = table(side(hand="seer"))
    events = play(state, "play seer 1").events
    looking = GAME.view(state, B)
    events += play(state, "take f02").events
    assert "f02" in repr([event for event in events if event.visible_to(A)])
    assert "f0" not in repr([event for event in events if event.visible_to(B)])
    assert ("f0" in repr(looking.table), looking.secrets.offered, pile(state)) == (False, (), "")


def test_a_turn_that_has_ended_stands_even_if_the_next_is_the_same_players():
    state = table()
    outcome = play(state, ROUND)
    assert (outcome.undoable, asked(state)) == (False, (B, "turn"))
