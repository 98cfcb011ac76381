"""What players are asked."""

import re

import pytest

from engines.core.i18n import speaking
from engines.core.notation import shortcuts
from engines.gizmos.words.finality import is_final
from tests.conformance.playouts import menus
from tests.engines.gizmos.positions import GAME, in_words, play, position, prompt, ring, typed
from tests.translation import pseudo

PLENTY = "red red red red yellow yellow yellow blue blue blue black black black"


def labels(state, menu=""):
    return [[choice.label for choice in group.choices] for group in prompt(state, menu).groups]


def test_a_pick_is_one_tap_in_the_first_row_and_triggers_are_marked():
    picks = prompt(position(gizmos=[107], row="red red blue blue blue blue")).groups[0].choices
    assert [(pick.label, pick.play, pick.hint) for pick in picks] == [
        ("Red", "pick red", "then draw 1"),
        ("Blue", "pick blue", ""),
    ]


def test_a_missing_action_says_why():
    state = position(gizmos=[325], ring="red red red red red", archive=[101])
    reasons = [group.missing.split(".")[0] for group in prompt(state).groups if not group.choices]
    assert reasons == [
        "Your ring is full",
        "Your archive is full",
        "One of your gizmos forbids you to Research",
    ]


def build_of(state, card):
    choices = (choice for group in prompt(state).groups for choice in group.choices)
    return next(choice for choice in choices if choice.label.startswith(f"Build {card}"))


def test_a_build_with_one_way_to_pay_shows_it_and_asks_nothing():
    state = position(ring="red red", archive=[201])
    build = build_of(state, 201)
    assert (build.menu, build.final, build.hint) == ("", True, "Pay 2 red")
    assert typed(state, build.play) == ["build 201"]


def test_a_released_build_button_still_opens_its_card():
    state = position(ring="red red", archive=[201])
    assert labels(state, "build 201") == [["Build it for 2 red"]]
    assert typed(state, prompt(state, "build 201").groups[0].choices[0].play) == ["build 201"]


def test_a_free_build_asks_nothing():
    state = position(gizmos=[314], ring="red", display=[101, 104])
    play(state, "build 101")
    assert typed(state, build_of(state, 104).play) == ["use 314", "build 104"]


def test_a_build_asks_first_if_there_is_a_choice_or_it_ends_the_game():
    assert build_of(position(gizmos=[121], ring="red red blue", display=[201]), 201).play == ""
    state = position(gizmos=range(102, 116), ring="red", display=[101])
    assert (build_of(state, 101).play, labels(state, "build 101")) == ("", [["Build it for 1 red"]])
    assert prompt(state, "build 101").detail.endswith("It makes this the last round.")


def test_no_marble_is_promised_that_the_ring_has_no_room_for():
    pick = prompt(position(gizmos=[107], ring="blue " * 4)).groups[0].choices[0]
    assert (pick.label, pick.hint) == ("Red", "")
    state = position(gizmos=[101, 303], ring="blue " * 3, display=[205])
    assert prompt(state).groups[2].note == "File, then draw 2, pick 1 (room for 2)."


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
    assert prompt(state).question == "Your gizmos let you draw 2."
    assert labels(state) == [["Draw one", "Draw all 2", "End turn"]]
    assert prompt(state).groups[0].choices[-1].play == ""
    assert prompt(state, "end").question == "End your turn and give up 2 effects?"


def test_a_waiting_player_sees_what_they_could_afford():
    state = position(ring="red red", display=[201])
    play(state, "pick blue")
    assert re.fullmatch(r"You could build .*\b201\b.*", prompt(state, seat=0).detail)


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
    assert (len(beside_others.choices), beside_others.note) == (1, "One marble short of 201 (red).")
    alone = prompt(position(ring="red", display=[102, 103, 104, 107, 201])).groups[1]
    assert not alone.choices
    assert "One marble short of" in alone.missing
    assert "201 (red)" in alone.missing


def test_a_hint_without_a_label_names_its_cards_below_the_dearer_ones():
    state = position(ring="red", display=[101, 201])
    assert build_of(state, 101).hint == "For 101: Pay 1 red"


def test_a_build_from_the_archive_is_final_only_if_the_turn_ends_or_something_is_shown():
    marks = {}
    for gizmo in GAME.parts().by_level[1] + GAME.parts().by_level[2]:
        if gizmo != 201:
            state = position(gizmos=[gizmo], ring="red red", archive=[201])
            build = build_of(state, 201)
            if build.play:
                marks[build.hint.partition("then ")[2]] = build.final
    assert marks == {"": True, "gain 1 point": True, "pick 1": False, "pick 2": False}


def test_an_option_in_a_list_names_the_power_the_points_and_the_archive():
    state = position(
        gizmos=[317], ring="red red yellow yellow", archive=[201], display=[101, 102, 103, 104, 202]
    )
    build = build_of(state, 201)
    assert build.label == "Build 201 · Pick blue or black → draw 1"
    assert build.hint == "Pay 2 red · 2 points · from your archive"


def test_no_hint_in_a_list_is_longer_than_discord_shows():
    converters, triggered = [*range(121, 129), 225, 226], [205, 217, 305, 307, 309, 313, 315]
    state = position(
        gizmos=[*converters, *triggered, 321],
        ring="red red yellow yellow blue blue black black",
        archive=[333],
        display=[316, 311],
    )
    prompts = [in_words(each) for _, each in menus(GAME, GAME.view(state, 0), GAME.moves(state, 0), 12)]
    hints = [
        choice.hint for each in prompts for group in each.groups if group.listed for choice in group.choices
    ]
    assert max(map(len, hints)) <= 100
    assert build_of(state, 333).hint.endswith("triggers gizmos")


def test_a_payment_with_too_many_conversions_to_name_counts_them():
    state = position(gizmos=[*range(121, 129), 225, 226, 321, 322], ring=PLENTY, display=[315])
    pay = prompt(state, "build 315 pay 1 red 2 yellow 1 blue 2 black").groups[-1].choices[0]
    assert pay.hint == "7 conversions · leaves 3 red + 1 yellow + 2 blue + 1 black"


def test_giving_up_is_marked_and_a_lone_effect_is_suggested():
    def marks(state, menu=""):
        choices = [choice for group in prompt(state, menu).groups for choice in group.choices]
        return [each.label for each in choices if each.suggested], [
            each.label for each in choices if each.gives_up
        ]

    state = position(gizmos=[107])
    assert marks(state) == ([], [])
    play(state, "pick red")
    assert (marks(state), marks(state, "end")) == ((["Draw one"], ["End turn"]), ([], ["End turn"]))
    play(state, "end", "research 1")
    assert marks(state) == ([], ["Take none"])


@pytest.mark.parametrize("menu", ["", "build 333", "build 333 pay 4 red", "build 333 pay 4 red 3 blue"])
def test_controls_carry_the_same_notation_in_every_language(menu):
    def carried():
        return [
            (choice.play, choice.menu) for group in prompt(state, menu).groups for choice in group.choices
        ]

    state = position(gizmos=[321, 322], ring=PLENTY, display=[333])
    in_english = carried()
    with speaking(pseudo.accented()):
        assert carried() == in_english


def test_each_way_with_other_converters_says_truly_whether_it_is_final():
    found = set()
    for place in ("display", "archive"):  # a Build from the display turns up a card
        state = position(gizmos=[229, 231, 319, 316, 225], ring="red red blue blue yellow", **{place: [333]})
        others = prompt(state, "build 333 pay 2 red 2 blue 1 yellow").groups[-1]
        assert others.title == "With other converters"
        for choice in others.choices:
            assert choice.final == is_final(GAME.view(state, 0), choice.play)
            found.add(choice.final)
    assert found == {True, False}
