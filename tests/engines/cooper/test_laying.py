"""Laying tiles and islets: what is suggested, previewed and asked."""

from collections import Counter

import pytest

from engines import Move
from tests.engines.cooper.positions import GAME, PARTS, choices, income, laying, me, play, prompt, recited


def test_suggestions_are_ranked_by_value_with_at_most_three_for_a_pair():
    state = laying("b2 forest 2 wood, c3 mountain 3, b3 meadow 1", hand="X Y Z")
    (first,), *others = (group.choices for group in prompt(state).groups[:3])
    suggested = [first, *others[0], *others[1]]
    assert len(suggested) == 25
    assert (
        max(Counter(tuple(each.label.removeprefix("Lay ").split()[::4]) for each in suggested).values()) == 3
    )
    assert all("B2" in each.label[:6] and each.label.endswith(" 4") for each in suggested[:3])
    assert suggested[0].hint.endswith("raises B2 for 1 step, stores B2 wood 2 as 1")
    # Only the one that the picture shows can be laid without a preview.
    assert [each for each in suggested if each.play] == [first]
    assert [spot.upper() for spot in prompt(state).focus.tile.hexes] == first.label.split()[1::4]
    assert "Storing loses 1" in prompt(state).detail


def test_a_preview_warns_and_sends_the_stores_with_the_tile():
    state = laying("b2 forest 2 wood, c3 mountain 3", hand="Y")
    preview = prompt(state, "b2 forest c3 gold")
    assert (preview.focus.tile.level, "Storing loses 1" in preview.detail) == (4, True)
    assert preview.groups[0].choices[0].play == "store b2;lay b2 forest c3 gold"
    shore = ", ".join(f"{spot} forest 1" for spot in ("a3", "b1", "b4", "c1", "c5", "d1", "d6"))
    assert "No hex will be left for an islet" in prompt(laying(shore, hand="X"), "a1 forest b2 meadow").detail


def test_a_step_with_one_option_is_skipped_but_not_the_preview():
    land = ", ".join(f"{spot} forest 1 statue" for spot in ("a1", "a3", "b3"))
    shown = prompt(laying(f"{land}, a2 settlement 2, b2 forest 2", hand="Z", steps=0), "a2")
    assert shown.question == "Lay A2 cloth 3 + B2 wood 3?"


def test_anytime_actions_sit_behind_one_button_and_return_to_the_decision():
    state = laying("a2 settlement 2 cloth", hand="X")
    assert list(choices(state, "any")) == ["Store…", "Single tile…", "Pay 2 cloth…"]
    assert "Crate: you have no ready lid" in prompt(state, "any").groups[-1].missing
    trade = choices(state, "any trade cloth")["Gold"]
    play(state, trade.play)
    assert (trade.menu, me(state).stored, prompt(state).question) == ("", ("gold",), "Lay a double tile.")


def test_an_islet_is_two_taps_at_the_pair_that_a_ship_crosses_first():
    state = income()
    menu = prompt(state).groups[0].choices[0].menu
    assert prompt(state, menu).detail.endswith("crosses it 1 stop from now.")
    play(state, choices(state, menu)["Confirm"].play)
    assert len(me(state).islets) == 1


def test_ci3_an_ordered_pair_names_one_kind():
    assert (len(PARTS.kind_showing), PARTS.bag) == (12, {"X": 20, "Y": 20, "Z": 20})
    assert PARTS.kind_showing["mountain", "meadow"] == "Z"


@pytest.mark.parametrize(
    ("cards", "told", "agreed"),
    [
        ("", "raises B2 for 1 step", "raising the lower hex for 1 step"),
        ("sb10", "raises B2 for free", "raising the lower hex for free"),
    ],
)
def test_raising_a_hex_is_told_plainly_and_a_stored_plan_keeps_its_terms(cards, told, agreed):
    state = laying("b2 forest 1, c3 mountain 2", hand="Y", cards=cards)
    assert told in prompt(state, "b2 forest c3 stone").detail
    assert "shim" not in str([prompt(state), prompt(state, "b2"), recited(state)]).replace("shim=", "")
    play(state, "lay c3; lay b2; lay mountain forest")
    terms = GAME.words.terms(GAME.view(state, 0), GAME.moves(state, 0), Move.parse("gain gold"))
    assert terms.deal == f"Lay C3 gold 3 + B2 wood 3 (mountain + forest, {agreed})"
    assert "raised the lower hex to lay" in play(state, "gain gold")
