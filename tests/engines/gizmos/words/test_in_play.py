"""The text of the cards in play."""

from engines.core.words.symbols import shown
from tests.engines.gizmos.positions import GAME, play, position


def in_play(state, seat):
    passages = GAME.words.cards_in_play(GAME.view(state, seat), ["Ann", "Bob"])
    return {passage.title: list(map(shown, passage.lines)) for passage in passages}


def test_every_face_up_card_has_a_line_in_the_order_of_the_sheets():
    told = in_play(position(gizmos=[105, 121], archive=[201], display=[301]), None)
    assert (list(told), len(told["On display"])) == (["On display", "Ann", "Bob"], 9)
    assert told["On display"][0] == "301 · File → 1 point · costs 4 red · 4 points"
    assert told["Ann"] == [
        "201 · Pick blue or black → draw 1 · costs 2 red · 2 points · in the archive",
        "121 · Convert 1 blue to any colour",
        "Start · File → draw 1",
        "105 · Pick yellow → draw 1",
    ]


def test_researched_cards_are_listed_for_the_researcher_alone():
    state = position(top=[201, 202, 203])
    play(state, "research 2")
    assert [line[:3] for line in in_play(state, 0)["Your Research"]] == ["201", "202", "203"]
    assert "201" not in str([in_play(state, 1), in_play(state, None)])
