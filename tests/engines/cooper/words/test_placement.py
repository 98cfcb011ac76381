"""Laying tiles and islets: what is suggested, previewed and asked."""

import re
from collections import Counter
from heapq import heappop, heappush

import pytest
from hypothesis import given, settings

from bot.ui.choices import is_list
from engines.cooper.rules import placements
from engines.cooper.words import suggestions
from engines.cooper.words.prompter import CooperPrompter
from engines.core.notation import shortcuts
from tests.conformance.limits import check_prompt_fits
from tests.engines.cooper.positions import (
    GAME,
    PARTS,
    agreed,
    choices,
    income,
    laying,
    me,
    play,
    prompt,
    recited,
)
from tests.engines.cooper.strategies import positions, thoroughly


def test_suggestions_are_ranked_by_value_with_at_most_three_for_a_pair():
    state = laying("b2 forest 2 wood, c3 mountain 3, b3 meadow 1", hand="X Y Z")
    ask = CooperPrompter(GAME.view(state, 0), GAME.moves(state, 0))
    suggested = suggestions.best(ask, list(placements.doubles(PARTS, me(state))))
    assert (len(suggested), max(Counter(each.hexes for each in suggested).values())) == (25, 3)
    assert all("b2" in each.hexes and each.level == 4 for each in suggested[:3])
    shown = prompt(state)
    assert (shown.focus.tile, shown.question) == (
        suggested[0],
        f"Lay a tile on {' + '.join(suggested[0].hexes).upper()}?",
    )
    assert "Raising B2 costs 1 step.\n❗ B2's old 2 wood is stored as 1." in shown.detail
    others = shown.groups[1].choices
    assert [prompt(state, each.menu).focus.tile for each in others] == suggested[1:4]
    assert len({each.label for each in others}) == 3
    # Only the one that the picture shows can be laid without a preview.
    laid = [each.play for each in choices(state).values() if "lay" in each.play]
    assert laid == [suggestions.play(ask, suggested[0])]


def taps_to_lay(state, root=""):
    """The fewest for each placement that the panel can lay, by the hexes' landscapes and cubes."""
    taps, queue, seen, before = {}, [(0, root)], set(), me(state)
    while queue:
        so_far, menu = heappop(queue)
        if menu in seen:
            continue
        seen.add(menu)
        shown = prompt(state, menu)
        check_prompt_fits(GAME, 0, GAME.view(state, 0), GAME.moves(state, 0), shown, menu)
        for group in shown.groups:
            assert len(group.choices) <= 25, "a second page would cost two more"
            cost = so_far + (2 if is_list(group) else 1)
            for choice in group.choices:
                if re.search("lay |single ", choice.play):
                    after = me(shortcuts.play(GAME, state, 0, choice.play).state)
                    hexes = [spot for spot, level in after.levels.items() if before.levels.get(spot) != level]
                    assert set(hexes) == set(shown.focus.tile.hexes)
                    laid = frozenset((spot, after.lands[spot], after.cubes[spot]) for spot in hexes)
                    taps[laid] = min(cost, taps.get(laid, cost))
                elif (
                    choice.menu
                    and choice.menu.startswith("any single") == bool(root)
                    and choice.menu != "any"
                ):
                    heappush(queue, (cost, choice.menu))
    return taps


SPRAWL = (
    "b2 forest 2 wood, c3 mountain 3, b3 meadow 1, c2 forest 1, c4 meadow 1, d3 settlement 1, d4 forest 1"
)


@pytest.mark.parametrize(("land", "cards"), [("", ""), ("", "sb09"), (SPRAWL, "")])
@pytest.mark.parametrize(("root", "every"), [("", placements.doubles), ("any single", placements.singles)])
def test_any_tile_of_the_players_own_choice_takes_four_taps_at_most(land, cards, root, every):
    state = laying(land, hand="X Y Z", cards=cards)
    taps = taps_to_lay(state, root)
    wanted = {frozenset(zip(*each[:3], strict=True)) for each in every(PARTS, me(state))}
    assert set(taps) == wanted
    assert (min(taps.values()), max(taps.values())) == (1, 4)


def test_more_pairs_than_a_list_holds_are_shared_among_lists():
    lists = [group for group in prompt(laying(SPRAWL, hand="X Y Z")).groups if group.listed]
    assert len(lists) == 2
    assert lists[0].title == f"Or choose from {lists[0].choices[0].label} to {lists[0].choices[-1].label}"


def test_the_menus_of_controls_already_sent_still_lead_to_a_tile():
    state = laying("b2 forest 2, c3 mountain 2, b3 forest 2", hand="Y")
    assert choices(state, "c3")["B2: level 3"].menu == "c3 b2"
    assert prompt(state, "c3 b2").focus.tile.hexes == ("c3", "b2")
    assert choices(income(), "is1 r1 a3")["Confirm"].play == "islet is1 r1 a3"


def test_a_preview_warns_and_sends_the_stores_with_the_tile():
    state = laying("b2 forest 2 wood, c3 mountain 3", hand="Y")
    preview = prompt(state, "b2 forest c3 gold")
    assert (preview.focus.tile.level, "2 wood is stored as 1" in preview.detail) == (4, True)
    assert preview.groups[0].choices[0].play == "store b2;lay b2 forest c3 gold"
    shore = ", ".join(f"{spot} forest 1" for spot in ("a3", "b1", "b4", "c1", "c5", "d1", "d6"))
    assert "No hex will be left for an islet" in prompt(laying(shore, hand="X"), "a1 forest b2 meadow").detail


def test_a_step_with_one_option_is_skipped_but_not_the_preview():
    land = ", ".join(f"{spot} forest 1 statue" for spot in ("a1", "a3", "b3"))
    shown = prompt(laying(f"{land}, a2 settlement 2, b2 forest 2", hand="Z", steps=0), "a2")
    assert (shown.question, shown.detail) == (
        "Your last tile on A2 + B2?",
        "A2 gets 3 cloth, B2 gets 3 wood.",
    )


def test_anytime_actions_sit_behind_one_button_and_return_to_the_decision():
    state = laying("a2 settlement 2 cloth", hand="X")
    assert list(choices(state, "any")) == ["Store…", "Single tile…", "Trade 2 cloth…"]
    assert "Crate: no ready lid" in prompt(state, "any").groups[-1].missing
    trade = choices(state, "any trade cloth")["Gold"]
    play(state, trade.play)
    assert (trade.menu, me(state).stored, prompt(state).lesson) == ("", ("gold",), "double")


def test_an_islet_is_one_tap_at_the_previewed_pair_that_a_ship_crosses_first():
    state = income()
    assert prompt(state).detail == "Your one-master is 1 stop off."
    assert prompt(state).focus.shore == ("l1", "a1")
    elsewhere = choices(state)["Try R2 + A3"].menu
    assert prompt(state, elsewhere).focus.shore == ("r2", "a3")
    assert choices(state, elsewhere)["Wreck Cay"].play == "islet is1 r2 a3"
    play(state, choices(state)["Wreck Cay"].play)
    assert list(me(state).islets) == ["l1"]


def test_ci3_an_ordered_pair_names_one_kind():
    assert (len(PARTS.kind_showing), PARTS.bag) == (12, {"X": 20, "Y": 20, "Z": 20})
    assert PARTS.kind_showing["mountain", "meadow"] == "Z"


@pytest.mark.parametrize(
    ("cards", "told", "terms"),
    [
        ("", "Raising B2 costs 1 step", "raising the lower hex for 1 step"),
        ("sb10", "Raising B2 costs nothing", "raising the lower hex for free"),
    ],
)
def test_raising_a_hex_is_told_plainly_and_a_stored_plan_keeps_its_terms(cards, told, terms):
    state = laying("b2 forest 1, c3 mountain 2", hand="Y", cards=cards)
    assert told in prompt(state, "b2 forest c3 stone").detail
    assert "shim" not in str([prompt(state), prompt(state, "b2"), recited(state)]).replace("shim=", "")
    play(state, "lay c3; lay b2; lay mountain forest")
    assert agreed(state, "gain gold") == f"Lay C3 gold 3 + B2 wood 3 (mountain + forest, {terms})"
    assert "raised the lower hex to lay" in play(state, "gain gold")


@settings(thoroughly, max_examples=40)
@given(positions())
def test_a_few_suggestions_are_the_first_of_a_ranking_of_every_placement(state):
    ask, player = CooperPrompter(GAME.view(state, 0), GAME.moves(state, 0)), me(state)
    found = list(placements.doubles(PARTS, player))
    in_order = sorted(
        found, key=lambda each: (each.lost(player) - 2 * each.level, -ask.appraisal.placement(each))
    )
    assert list(suggestions.ranked(ask, found)) == in_order
    kept = [
        each
        for at, each in enumerate(in_order)
        if sum(earlier.hexes == each.hexes for earlier in in_order[:at]) < suggestions.MOST_FOR_A_PAIR
    ]
    free = [each for each in in_order if not (each.shim or each.stores)][:1]
    wanted = list(dict.fromkeys([*kept[:3], *free, *kept[3:]]))
    for most in 4, suggestions.MOST_SUGGESTIONS:
        assert suggestions.best(ask, found, most) == wanted[:most]
