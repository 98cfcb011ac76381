"""What is decided for a player, and what can be taken back."""

import json

import pytest

from tests.engines.metazoo.positions import (
    BARE,
    GAME,
    ROUND,
    A,
    B,
    asked,
    automatic,
    creature,
    legal,
    mp,
    on,
    op,
    pile,
    play,
    position,
    prompt,
    side,
    strategy,
    units,
    use,
)

FOE = {"side": "theirs"}
CARDS = [
    creature("ant", 2, symbol=True),
    creature("bat", 3),
    creature("bear", 5),
    # Strong, so that losing tokens first differs from losing the weakest.
    creature("chip", 4, token=True),
    creature("ogre", 20, keywords={"destruction": 2}),
    creature("archer", 1, on("play", op("damage", FOE, 1), op("tap", FOE)), cost=2),
    creature("scout", 1, on("play", op("draw", n=1), op("tap", FOE))),
    creature("seer", 1, on("play", op("discover", n=2))),
    creature("judge", 1, on("play", op("tap", FOE | {"chooser": "opponent"}))),
    creature("herald", 1, on("declare", op("mp", n=1), may=True)),
    creature("twins", 1, on("declare", op("mp", n=2)), on("declare", op("mp", n=-2))),
    creature("crier", 1, use(op("declare"))),
    strategy("rally", op("mp", n=1)),
]


def table(a="", b=""):
    return position(a, b, CARDS)


def carry_on(state, **habits):
    """Makes the automatic moves, as a table does, and returns them."""
    made = []
    while move := automatic(state, **habits):
        made.append(move)
        play(state, move)
    return made


def test_a_wrap_up_order_declares_one_lane_a_turn_in_its_order():
    state = table()
    play(state, "wrap 3; wrap 1")
    assert (carry_on(state), asked(state)) == (["declare 3"], (B, "turn"))
    play(state, "declare 4")
    assert (carry_on(state), legal(state, "declare")) == (["declare 1"], ["declare 2"])


def test_a_wrap_up_order_passes_over_a_lane_that_the_opponent_has_declared():
    state = table()
    play(state, "wrap 3; wrap 1; wrap 4; declare 3; declare 1")
    assert carry_on(state) == ["declare 4"]


@pytest.mark.parametrize(
    "action", ["play bat 2", "play rally", "enhance 2 earth", "trade tapped", "use crier 1"]
)
def test_a_wrap_up_order_lapses_when_the_opponent_does_anything_but_declare(action):
    state = table(b=side("ant 2, crier 2", hand="bat rally"))
    play(state, f"wrap 3; wrap 1; declare 3; {action}")
    assert (asked(state), carry_on(state)) == ((A, "turn"), [])


def test_a_wrap_up_order_survives_a_choice_within_the_opponents_mission():
    state = table(b="herald 2")
    play(state, "wrap 3; wrap 1; declare 3; declare 2; accept")
    assert carry_on(state) == ["declare 1"]


def test_a_wrap_up_order_lapses_when_the_round_ends():
    state = table()
    play(state, f"wrap 1; wrap 2; wrap 3; wrap 4; {ROUND}; declare 4")
    assert (state.table.round, asked(state), carry_on(state)) == (2, (A, "turn"), [])


def test_two_wrap_up_orders_finish_the_round():
    state = table()
    play(state, "wrap 1; wrap 2; wrap 3; wrap 4; declare 1; wrap 4; wrap 3; wrap 2")
    assert (carry_on(state), state.table.round) == (["declare 4", "declare 2", "declare 3"], 2)


def test_a_wrap_up_order_is_its_owners_secret():
    state = table()
    before = GAME.view(state, B), GAME.view(state, None)
    outcome = play(state, "wrap 3")
    assert (outcome.events, (GAME.view(state, B), GAME.view(state, None))) == ([], before)


def test_the_loser_is_asked_what_to_lose_unless_they_have_a_standing_choice():
    state = table("ogre 1", "bear 1, bat 1, ant 1, chip 1")
    play(state, "declare 1")
    assert (asked(state), carry_on(state)) == ((B, "destruction"), [])


def test_the_standing_choice_loses_tokens_and_then_the_lowest_influence():
    state = table("ogre 1", "ant 1, bat 1, bear 1 damage=4, chip 1")
    play(state, "declare 1")
    carry_on(state, choose_for_me=True)
    assert (set(units(state, B)), asked(state)) == ({"ant", "bat"}, (B, "turn"))


@pytest.mark.parametrize(
    ("theirs", "left"), [("ant 1, bat 1", {}), ("chip 1, chip 1, chip 1", {"chip": "4 in 1"})]
)
def test_nobody_is_asked_about_destruction_with_one_outcome(theirs, left):
    state = table("ogre 1", theirs)
    play(state, "declare 1")
    assert (units(state, B), asked(state)) == (left, (B, "turn"))


def test_the_standing_choice_answers_a_trigger_on_the_opponents_turn():
    state = table(b="herald 1")
    play(state, "declare 1")
    assert (asked(state), carry_on(state)) == ((B, "may"), [])
    assert (carry_on(state, choose_for_me=True), mp(state)) == (["accept"], (0, 3))


def test_the_standing_choice_leaves_a_trigger_on_your_own_turn_to_you():
    state = table("herald 1")
    play(state, "declare 1")
    assert (asked(state), carry_on(state, choose_for_me=True)) == ((A, "may"), [])


def test_only_a_player_who_opts_in_orders_their_triggers():
    state = table("twins 2")
    play(state, "declare 2", ordering=True)
    assert (automatic(state), automatic(state, order_triggers=True)) == ("choose 1", "")


def test_the_only_move_is_made_only_for_a_player_who_opts_in():
    state = table(b=side(ready=(0, 0)))
    play(state, "declare 1; declare 2; declare 3")
    assert (automatic(state), automatic(state, only_move=True)) == ("", "declare 4")


@pytest.mark.parametrize(
    ("theirs", "moves"),
    [
        (side(ready=(0, 0)), "declare 1"),
        (side(ready=(1, 0)), "declare 1; declare 2; declare 3"),
        (side(ready=(1, 0), aura="earth", hand="bat"), "declare 1; declare 2; declare 3"),
    ],
    ids=["another lane", "a trade", "a card"],
)
def test_no_move_is_made_for_a_player_with_something_else_to_do(theirs, moves):
    state = table(b=theirs)
    play(state, moves)
    assert (asked(state), automatic(state, only_move=True)) == ((B, "turn"), "")


def test_place_mine_for_me_places_only_your_terras():
    state = GAME.setup(2, 1, brought=["old-giants", "scorched-earth"])
    (first,) = GAME.waiting(state)
    play(state, "place auto")
    assert (len(carry_on(state)), asked(state)) == (1, (1 - first, "place"))
    play(state, next(move for move in legal(state) if move != "place auto"))
    assert (len(carry_on(state)), asked(state)) == (1, (first, "turn"))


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
    state = GAME.load(GAME.dump(state), GAME.with_sets(BARE, [json.dumps(CARDS)]))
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


@pytest.mark.parametrize("menu", ["card bat", "abilities", "enhance", "trade", "wrap"])
def test_each_menu_of_a_turn_leads_back_to_the_actions(menu):
    state = table(side("ant 1, crier 1", hand="bat"))
    assert (prompt(state).back, prompt(state, menu).back) == (None, "")


def test_a_card_or_lane_that_is_not_offered_has_its_reason():
    state = position(side("ant 1", hand="ant archer", ready=(1, 0)), cards=CARDS)
    assert prompt(state).groups[0].note == "You have too little untapped aura for 2 cards."
    assert prompt(state, "card ant").groups[1].missing.startswith("Lane 1: ")


def test_declaring_all_offers_the_best_lane_first():
    state = position("bat 3", "bear 1", CARDS)
    assert prompt(state, "wrap").groups[0].choices[0].play == "wrap 3 2 4 1"


def test_a_cards_topic_explains_its_keywords():
    (well,) = (topic.text for topic in GAME.topics() if topic.key == "Wishing Well")
    assert "To Discover, look at" in well
