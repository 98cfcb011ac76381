"""Symbols and colours in messages, and the text of the cards in play."""

import pytest

from engines.circadians.components.goods import Bundle
from engines.circadians.words.amounts import goods, points_among
from engines.circadians.words.descriptions import card_text
from engines.circadians.words.focus import CircadiansFocus
from engines.circadians.words.symbols import counted, pictured
from engines.core.words import symbols
from tests.conformance.playouts import menus
from tests.engines.circadians.positions import (
    GAME,
    PARTS,
    acting,
    assigning,
    choices,
    give,
    offering,
    prompt,
    recited,
)

PICTURES = {key: f"<{key}>" for key in ("water", "gem", "card", "points", "face3", "mining")}


@pytest.mark.parametrize(
    ("word", "text", "with_pictures"),
    [
        (lambda: card_text(PARTS, "i08"), "9 points for 6 water + 3 gems", "9<points> for 6<water> + 3<gem>"),
        (lambda: goods(Bundle(card=2), in_full=True), "2 item cards", "2<card>"),
        (lambda: points_among([5, 8]), "5 or 8 points", "5 or 8<points>"),
        (lambda: goods(Bundle()), "nothing", "nothing"),
        (lambda: counted("gem", 3, "宝石3個"), "宝石3個", "<gem>3個"),
        (lambda: counted("gem", 1, "a gem"), "a gem", "a gem"),
    ],
)
def test_what_is_counted_gets_a_symbol_and_reads_the_same_in_words(word, text, with_pictures):
    with pictured():
        marked = word()
    assert (symbols.shown(marked, PICTURES), symbols.shown(marked), word()) == (with_pictures, text, text)


def test_a_turn_is_told_in_symbols_and_a_name_is_left_alone():
    state = acting(3)
    move = next(move for move in GAME.moves(state, 0) if move.subject == "mining")
    events = GAME.apply(state, 0, move).events
    (line,) = GAME.words.story(GAME.view(state, None), events, ["2 gems", "B"])
    assert symbols.shown(line, PICTURES) == (
        "2 gems sent <face3> to the <mining>\N{NO-BREAK SPACE}Mining Camp, paying 7<water>. Gained 3<gem>."
    )


def test_only_the_cantinas_own_panel_has_red_buttons_and_no_place_is_recommended():
    state = acting(3, 4)
    found = [*choices(state).values(), *choices(acting(3)).values()]
    assert not any(choice.gives_up for choice in found)
    behind = choices(state, choices(state)["Cantina…"].menu).values()
    assert [choice.play for choice in behind if choice.gives_up] == ["skip", "stop"]
    assert not any(choice.suggested for choice in found)


@pytest.mark.parametrize("leader", ["", "l5"])
def test_the_harvester_is_moved_only_from_the_control_rooms_own_panel(leader):
    state = acting(2, leader=leader)
    foci = {
        asked.focus.place
        for _, asked in menus(GAME, GAME.view(state, 0), GAME.moves(state, 0), 99)
        for group in asked.groups
        if any(choice.play.startswith("send control") for choice in group.choices)
    }
    assert foci == {"control"}


def test_the_only_item_that_can_be_paid_for_is_not_asked_about():
    asked = prompt(acting(3, hand="i01 i12"), "depository")
    assert (asked.question, asked.back) == ("Play Ice Core for 8 water: which row?", "")
    assert asked.focus == CircadiansFocus("depository", 3, "i01")


def test_a_reward_for_any_visit_is_said_once():
    state = acting(3, upgrades={1: "u13"}, leader="l6")
    assert prompt(state).detail == "Any visit: also 1 energy."
    assert [each.hint for each in choices(state).values() if each.hint] == ["also 1 gem"]


def test_the_text_form_has_what_the_prompts_leave_to_the_picture():
    told = recited(acting(3, 5, event="e05"))["Your things"]
    for fact in "15 water", "a 5 in garage 2", "Foundry: ", "the Leyrien then let you pay 2 water":
        assert fact in told
    state = assigning(3)
    assert PARTS.events[state.board.events[-1]].name in recited(state)["Your things"]


def cards(state, seat):
    found = GAME.words.cards_in_play(GAME.view(state, seat), ["Ann", "Bob"][: len(state.screens)])
    return {title: [symbols.shown(line) for line in lines] for title, lines, _area in found}


def test_every_face_up_card_has_a_line_and_a_hand_only_for_its_holder():
    state = give(acting(1, hand="i01"), 1, leader="l2", items="i21", farms="f01", upgrades={2: "u14"}, gem=4)
    found = cards(offering(state, "upgrade", "u01", "u02", ""), 0)
    assert found["Your hand"] == ["Ice Core: 4 points for 8 water."]
    assert found["Event"] == ["Spring Rains: Gain 4 water."]
    assert found["Upgrade tiles on offer"] == ["Skiff: 3 points. Change a die by 1."]
    assert found["Bob"] == [
        "Sunari (leader): 1 water and 1 algae each harvest.",
        "Glider (garage 2): 3 points. Fees are 2 lower.",
        "Rain Trap (farm): 3 points. 5 water each harvest.",
        "Gem Display: 5 points. +1 for each 2 gems, up to 6.",
    ]
    assert "Ice Core" not in str([cards(state, 1), cards(state, None)])


def test_the_rivals_cards_give_only_their_points():
    state = acting(1, players=1)
    state.board.rival.items = ("i25",)
    assert cards(state, None)["The Rival"] == ["Dew Collector: 3 points."]
