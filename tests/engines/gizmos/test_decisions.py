"""What players are asked, what they may type, and what is done for them."""

import pytest

from engines import IllegalMove
from engines.core import shortcuts
from tests.engines.gizmos.positions import GAME, automatic, play, position, prompt, ring, typed

PLENTY = "red red red red yellow yellow yellow blue blue blue black black black"


def labels(state, menu=""):
    return [[choice.label for choice in group.choices] for group in prompt(state, menu).groups]


def test_a_pick_is_one_tap_in_the_first_row_and_triggers_are_marked():
    picks = prompt(position(gizmos=[107], row="red red blue blue blue blue")).groups[0].choices
    assert [(pick.label, pick.play, pick.hint) for pick in picks] == [
        ("Red (2 there) ✨", "pick red", "then draw 1 random marble"),
        ("Blue (4 there)", "pick blue", ""),
    ]


def test_a_missing_action_says_why():
    state = position(gizmos=[325], ring="red red red red red", archive=[101])
    reasons = [group.missing.split(".")[0] for group in prompt(state).groups if not group.choices]
    assert reasons == [
        "Your ring is full",
        "Your archive is full",
        "One of your gizmos forbids you to Research",
    ]


def test_a_build_shows_its_payment_and_is_confirmed():
    state = position(ring="red red", archive=[201])
    build = next(choice for choice in prompt(state).groups[1].choices if choice.menu == "build 201")
    assert (build.play, build.hint) == ("", "Pay 2 red · 2 points · from your archive")
    assert labels(state, build.menu) == [["Pay 2 red"]]


def test_a_few_other_payments_are_listed():
    state = position(gizmos=[121], ring="red red blue", display=[201])
    assert labels(state, "build 201") == [["Pay 2 red"], ["Pay 1 red + 1 blue"]]


def test_many_payments_are_put_together_marble_by_marble():
    state = position(gizmos=[321, 322], ring=PLENTY, display=[333])
    assert labels(state, "build 333")[0][1] == "Other payment"
    assert labels(state, "build 333 pay 4 red") == [["+1 yellow", "+1 blue", "+1 black"], ["Reset"]]
    pay, _reset = prompt(state, "build 333 pay 4 red 3 blue").groups[0].choices
    assert ring(shortcuts.play(GAME, state, 0, pay.play).state) == "yellow yellow yellow black black black"


def test_equal_effects_are_merged_and_ending_the_turn_is_confirmed():
    state = position(gizmos=[107, 109])
    play(state, "pick red")
    assert prompt(state).question == "Your gizmos let you draw 2 random marbles."
    assert labels(state) == [["Draw one", "Draw all 2", "End turn"]]
    assert prompt(state).groups[0].choices[-1].play == ""
    assert prompt(state, "end").question == "End your turn and give up 2 effects?"


def test_a_waiting_player_sees_what_they_could_afford():
    state = position(ring="red red", display=[201])
    play(state, "pick blue")
    assert "201 (Pick blue or black → draw 1)" in prompt(state, seat=0).detail


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("  PICK   Red ", ["pick red"]),
        ("pick a heat marble", ["pick red"]),
        ("\uff50ick\u00a0red", ["pick red"]),
        ("file card #201.", ["file 201"]),
        ("research level II", ["research 2"]),
        ("build 201", ["build 201"]),
        ("build 201; pay", ["build 201", "pay"]),
        ("build 201 pay 1 red + 1 blue", ["build 201", "spend red", "spend blue", "pay"]),
        ("build 201 with blue, red", ["build 201", "spend red", "spend blue", "pay"]),
        ("build 201; spend blue; pay 1blue 1red", ["build 201", "spend blue", "spend red", "pay"]),
    ],
)
def test_typed_moves(text, moves):
    assert typed(position(gizmos=[121], ring="red red blue", display=[201]), text) == moves


def test_an_effect_is_used_by_typing_what_it_does():
    state = position(gizmos=[101, 303], display=[205])
    play(state, "file 205")
    assert typed(state, "pick red") == ["use 101", "pick red"]
    assert typed(state, "draw") == ["use 1"]
    assert typed(state, "draw all") == ["use 1", "use 303", "draw", "draw"]


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("pick green", "Name one colour"),
        ("pick black", "no black marble in the row"),
        ("build 301", "costs 4 red, and your ring holds 2 red [+] 1 blue"),
        ("build 205", "neither on display nor in your archive"),
        ("build 201 pay 1 red", "cannot pay for card 201 with 1 red. You could pay: "),
        ("build 201 pay 2", "2 of which colour"),
        ("build 201 pay -2 red", "not a colour"),
        ("build 201; pick red", "First pay for card 201"),
        ("research 4", "Name one level"),
        ("end", "begins with a main action"),
        ("pass", "only when you cannot"),
    ],
)
def test_refusals_say_why(text, reason):
    state = position(gizmos=[121], ring="red red blue", display=[201, 301], row="red red red blue blue blue")
    with pytest.raises(IllegalMove, match=reason):
        typed(state, text)


def test_points_are_taken_without_asking():
    state = position(gizmos=[301], display=[205])
    play(state, "file 205")
    assert automatic(state, draw_for_me=False) == "use 301"


@pytest.mark.parametrize(
    ("held", "on", "move"), [("red red", True, "use 1"), ("red red red", True, ""), ("", False, "")]
)
def test_a_draw_is_automatic_only_if_a_space_stays_free_after_every_waiting_effect(held, on, move):
    state = position(gizmos=[101], ring=held, display=[205])
    play(state, "file 205")
    assert automatic(state, draw_for_me=on) == move


def test_the_story_of_a_turn():
    state = position(gizmos=[126, 229, 222, 118], ring="yellow", display=[209], top=[204])
    events = [*play(state, "build 209").events, *play(state, "use 118").events]
    assert GAME.words.story(GAME.view(state, None), events, ["North", "South"]) == [
        "North built 209 (Build red or yellow → pick 1) for 1 yellow.",
        "Converters: yellow → red, red doubled, red → blue, red → blue (by 126, 222, 229).",
        "New on display: 204 (Pick red or yellow → draw 1).",
        "North gained 1 point.",
    ]


def test_a_typed_end_keeps_the_points_and_a_typed_draw_may_count():
    state = position(gizmos=[301, 303], display=[205])
    play(state, "file 205")
    assert typed(state, "end") == ["use 301", "end"]
    assert typed(state, "draw 2") == ["use 1", "use 303"]
    with pytest.raises(IllegalMove, match="up to 4 marbles"):
        typed(state, "draw 5")
    assert typed(position(gizmos=[120], ring="red", display=[101]), "build 101; end") == [
        "build 101",
        "use 120",
    ]


def test_a_free_build_may_be_typed_as_autocomplete_words_it():
    state = position(gizmos=[314], ring="red", display=[101, 104])
    assert typed(state, "build 101; build 104 for free")[1:] == ["use 314", "build 104"]


def test_a_few_cards_are_buttons_and_many_a_list():
    _, builds, files, _ = prompt(position(ring="red yellow blue black", display=[101])).groups
    assert (len(builds.choices), builds.listed, len(files.choices), files.listed) == (4, False, 9, True)


def test_a_researched_card_with_one_way_to_pay_is_built_at_one_tap():
    state = position(ring="red yellow blue black", top=[101])
    play(state, "research 1")
    build = prompt(state).groups[0].choices[0]
    assert (build.final, typed(state, build.play)[0]) == (True, "build 101")


def test_cards_that_are_one_marble_short_are_named():
    beside_others = prompt(position(ring="red", display=[101, 201])).groups[1]
    assert (len(beside_others.choices), beside_others.note) == (1, "You are one marble short of 201 (red).")
    alone = prompt(position(ring="red", display=[102, 103, 104, 107, 201])).groups[1]
    assert not alone.choices
    assert "one marble short of" in alone.missing
    assert "201 (red)" in alone.missing
