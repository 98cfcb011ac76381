"""What players may type, and why a move is refused."""

import pytest

from engines import IllegalMove
from tests.engines.gizmos.positions import play, position, typed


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


def researching():
    state = position(top=[201])
    play(state, "research 2")
    return state


def drawing():
    state = position(gizmos=[303], display=[205])
    play(state, "file 205")
    return state


def building_for_free():
    state = position(gizmos=[314], ring="red blue", display=[101, 104, 105])
    play(state, "build 101")
    return state


def paying():
    return position(gizmos=[121], ring="red red blue", display=[201])


@pytest.mark.parametrize(
    ("made", "text", "reason"),
    [
        (researching, "take a card", "To take a card, build it or file it"),
        (researching, "take 201", "To take a card, build it or file it"),
        (researching, "take a", "To take a card, build it or file it"),
        (drawing, "draw a card", "up to 4 marbles"),
        (drawing, "draw zebra all", "one amount"),
        (drawing, "draw 1 2", "one amount"),
        (drawing, "draw all 2", "one amount"),
        (drawing, "draw 1.2", "one amount"),
        (building_for_free, "build 104 and 105", "takes one card"),
        (building_for_free, "build 104 pay 1 blue", "That Build is free"),
        (building_for_free, "use 314; build 104 zebra", "That Build is free"),
        (paying, "research 1 card", "Name one level"),
        (paying, "pick red 🔵", "Name one colour"),
        (paying, "pick 2 red", "one marble at a time"),
        (paying, "pick red red", "Name one colour"),
        (paying, "build 201 pay 💙", "not a colour"),
        (paying, "build 201 pay nothing 2 red", "not a colour"),
        (paying, "build 201 pay 2 red 0", "0 of which colour"),
        (paying, "build 201 pay way 2 red", "does not take those converters"),
        (paying, "build 201 pay red blue with 121 121", "each converter once"),
    ],
)
def test_nothing_typed_is_dropped_or_taken_for_something_else(made, text, reason):
    with pytest.raises(IllegalMove, match=reason):
        typed(made(), text)


@pytest.mark.parametrize(
    ("made", "text", "moves"),
    [
        (paying, "build 201 pay 🔴🔵", "build 201; spend red; spend blue; pay"),
        (paying, "pick ⚫\ufe0f", "pick black"),
        (paying, "research a level 2 card", "research 2"),
        (paying, "pick 1 black", "pick black"),
        (paying, "take a black marble", "pick black"),
        (paying, "research tier 3", "research 3"),
        (researching, "take nothing", "take none"),
        (drawing, "draw all 4", "use 1; use 303; draw; draw"),
        (drawing, "end turn", "end"),
    ],
)
def test_what_is_said_in_other_words_is_read(made, text, moves):
    assert "; ".join(typed(made(), text)) == moves


def test_a_payment_with_spelt_numbers_is_refused_for_what_it_means():
    with pytest.raises(IllegalMove, match="cannot pay for card 201 with 1 red"):
        typed(paying(), "build 201 pay one red")
