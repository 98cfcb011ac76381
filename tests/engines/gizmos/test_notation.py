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
