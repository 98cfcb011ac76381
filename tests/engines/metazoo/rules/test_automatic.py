"""The moves that are made for a player: wrap-up orders and standing choices."""

from collections import Counter
from itertools import chain

import pytest

from engines.core.words.symbols import shown
from tests.conformance.playouts import positions
from tests.engines.metazoo.positions import GAME, ROUND, A, B, automatic, legal, play, position, side
from tests.engines.metazoo.readings import asked, mp, units
from tests.engines.metazoo.records import creature, on, op, strategy, use

CARDS = [
    creature("ant", 2, symbol=True),
    creature("bat", 3),
    creature("bear", 5),
    # Strong, so that losing tokens first differs from losing the weakest.
    creature("chip", 4, token=True),
    creature("ogre", 20, keywords={"destruction": 2}),
    creature("herald", 1, on("declare", op("mp", n=1), may=True)),
    creature("twins", 1, on("declare", op("mp", n=2)), on("declare", op("mp", n=-2))),
    creature("crier", 1, use(op("declare"))),
    strategy("rally", op("mp", n=1)),
]


def table(a="", b=""):
    return position(a, b, CARDS)


def carry_on(state, **choices):
    """Makes the automatic moves, as a table does, and returns them."""
    made = []
    while move := automatic(state, **choices):
        made.append(move)
        play(state, move)
    return made


def test_finishing_the_round_declares_the_best_lane_each_turn_whatever_else_is_played():
    state = table(side("bat 3", ready=(0, 0)), side(hand="ant bat", ready=(6, 0)))
    play(state, "wrap rest")
    assert carry_on(state) == ["declare 3"]
    play(state, "play ant 1")
    assert carry_on(state) == ["declare 2"]
    play(state, "declare 4")
    assert (carry_on(state), state.table.round, state.secrets[A].finishing) == (["declare 1"], 2, ())


@pytest.mark.parametrize(
    ("hand", "lane", "is_called"), [("bear", 1, True), ("", 1, False), ("bear", 2, False)]
)
def test_finishing_waits_only_if_a_lane_has_turned_and_the_player_could_answer(hand, lane, is_called):
    state = table(
        side("bat 1, bear 2, bat 2, bear 3", hand=hand, ready=(5 if hand else 0, 0)),
        side("ant 2, ant 1", hand="bat", ready=(3, 0)),
    )
    play(state, f"wrap rest; declare 3; play bat {lane}")
    assert bool(automatic(state)) != is_called
    if is_called:
        prompt = GAME.words.prompt(GAME.view(state, A), GAME.moves(state, A))
        assert prompt.detail.startswith("Lane 1 has turned against you")


@pytest.mark.parametrize(("hand", "is_offered"), [("bear", False), ("", True)])
def test_finishing_is_on_the_first_page_once_no_card_can_be_played(hand, is_offered):
    state = table(side(hand=hand, ready=(5 if hand else 0, 0)))
    prompt = GAME.words.prompt(GAME.view(state, A), GAME.moves(state, A))
    assert (
        any(choice.play == "wrap rest" for group in prompt.groups for choice in group.choices) == is_offered
    )


def test_finishing_ends_with_any_other_action_and_is_its_owners_secret():
    state = table(side(hand="bat", ready=(3, 0)))
    seen = GAME.view(state, B)
    play(state, "wrap rest")
    assert GAME.view(state, B) == seen
    play(state, "play bat 1; declare 2")
    assert not automatic(state)


def test_finishing_also_chooses_the_losses_to_destruction():
    state = table("ant 1, bat 1, bear 1", "ogre 1")
    play(state, "wrap rest; declare 2; declare 1")
    carry_on(state)
    assert [unit.card for unit in state.table.units.values() if unit.owner == A] == ["bear"]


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


def test_a_wrap_up_order_is_its_owners_secret():
    state = table()
    before = GAME.view(state, B), GAME.view(state, None)
    outcome = play(state, "wrap 3")
    assert (outcome.events, (GAME.view(state, B), GAME.view(state, None))) == ([], before)


def test_two_wrap_up_orders_finish_the_round():
    state = table()
    play(state, "wrap 1; wrap 2; wrap 3; wrap 4; declare 1; wrap 4; wrap 3; wrap 2")
    assert (carry_on(state), state.table.round) == (["declare 4", "declare 2", "declare 3"], 2)


def test_the_loser_is_asked_what_to_lose_unless_they_have_a_standing_choice():
    state = table("ogre 1", "bear 1, bat 1, ant 1, chip 1")
    play(state, "declare 1")
    assert (asked(state), carry_on(state)) == ((B, "destruction"), [])


def test_the_standing_choice_loses_tokens_and_then_the_lowest_influence():
    state = table("ogre 1", "ant 1, bat 1, bear 1 damage=4, chip 1")
    play(state, "declare 1")
    carry_on(state, choose_for_me=True)
    assert (set(units(state, B)), asked(state)) == ({"ant", "bat"}, (B, "turn"))


def test_the_standing_choice_answers_a_trigger_on_the_opponents_turn():
    state = table(b="herald 1")
    play(state, "declare 1")
    assert (asked(state), carry_on(state)) == ((B, "may"), [])
    assert (carry_on(state, choose_for_me=True), mp(state)) == (["accept"], (0, 3))


def test_the_standing_choice_leaves_a_trigger_on_your_own_turn_to_you():
    state = table("herald 1")
    play(state, "declare 1")
    assert (asked(state), carry_on(state, choose_for_me=True)) == ((A, "may"), [])


@pytest.mark.parametrize(
    ("theirs", "left"), [("ant 1, bat 1", {}), ("chip 1, chip 1, chip 1", {"chip": "4 in 1"})]
)
def test_nobody_is_asked_about_destruction_with_one_outcome(theirs, left):
    state = table("ogre 1", theirs)
    events = play(state, "declare 1").events
    assert "lost to Destruction" in shown(" ".join(GAME.words.story(GAME.view(state, A), events, ["A", "B"])))
    assert (units(state, B), asked(state)) == (left, (B, "turn"))


def test_only_a_player_who_opts_in_orders_their_triggers():
    state = table("twins 2")
    play(state, "declare 2", ordering=True)
    assert (automatic(state), automatic(state, order_triggers=True)) == ("choose 1", "")


def last_lane(theirs, *cards):
    state = position("", theirs, [*CARDS, *cards])
    play(state, "declare 1; declare 2; declare 3")
    assert legal(state) == ["declare 4", "wrap 4", "wrap rest"]
    return state


FREE = creature("gnat", 1, cost=0)
SPENT = {"ready": (0, 0), "tapped": (3, 0)}


@pytest.mark.parametrize(
    ("theirs", "cards"),
    [
        (side(hand="bat bear", **SPENT), []),
        (side(**SPENT), [FREE]),
        (side("gnat 1, gnat 2", hand="bat", discard="gnat", **SPENT), [FREE]),
        (side("gnat 4", hand="bat", **SPENT), [FREE]),
        (side(hand="bat", **SPENT), [FREE | {"aura": "fire"}]),
        (side(hand="bat", **SPENT), [FREE | {"token": True}]),
        (side(aura="earth", ready=(2, 0), caster_at="tapped"), []),
    ],
    ids=[
        "no aura",
        "no cards",
        "all on show",
        "no lane for it",
        "another type",
        "a token",
        "aura but no use",
    ],
)
def test_the_last_lane_is_declared_for_a_player_who_plainly_has_no_choice(theirs, cards):
    assert automatic(last_lane(theirs, *cards)) == "declare 4"


@pytest.mark.parametrize(
    ("theirs", "cards"),
    [
        (side(hand="bat", **SPENT), [FREE]),
        (side("gnat 1, gnat 2", hand="bat", **SPENT), [FREE]),
        (side(hand="f01", aura="earth", ready=(1, 0), caster_at="tapped"), []),
    ],
    ids=["a free card", "its last copy", "a cheap card"],
)
def test_an_only_move_that_would_tell_of_the_hand_is_made_only_for_a_player_who_opts_in(theirs, cards):
    state = last_lane(theirs, *cards)
    assert (automatic(state), automatic(state, only_move=True)) == ("", "declare 4")


def test_whether_a_player_is_called_never_depends_on_their_hand():
    made = Counter()
    for state, seat, _ in chain.from_iterable(positions(GAME, 2, seed) for seed in (1, 3)):
        # A redeal forgets the player's own orders.
        if seat is None or state.secrets[seat].wrap_up or state.secrets[seat].finishing:
            continue
        if state.table.ask.kind == "turn" and len(state.table.open_lanes) == 1:
            (move,) = {automatic(each) for each in [state, *(GAME.redeal(state, None, n) for n in range(8))]}
            made[bool(move)] += 1
    assert made[True]
    assert made[False]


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
