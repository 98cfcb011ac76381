"""Gizmos' sheets: what each shows and marks, and that the fullest still read."""

import re
from dataclasses import replace

import pytest
from PIL import ImageColor

from engines.gizmos.components.cards import GizmosGain, GizmosTrigger, Limits
from engines.gizmos.rules.machine import assemble
from render import Scene
from render.common import Sheet, theme
from render.gizmos.sheets import cards, news, spread
from tests.conformance.limits import check_sheets, cut_short
from tests.engines.gizmos.positions import GAME, play, position, prompt
from tests.render.gizmos.test_poster import CARDS, PAINTER, crowded, scene

NAMES = ["Ada", "Bartholomew", "Chidi", "Dagny"]


def named(state):
    return Scene.of(NAMES[: len(state.players)], GAME.waiting(state))


def texts(sheets):
    return [label.text for sheet in sheets for label in sheet.labels]


def has(image, colour):
    return ImageColor.getrgb(colour) in {found for _, found in image.getcolors(2**20)}


def rimmed(sheets, colour):
    """The numbers of the cards that have this colour just above them."""
    return {
        int(label.text)
        for sheet in sheets
        for label in sheet.labels
        if label.text.isdecimal()
        and len(label.text) == 3
        and has(sheet.image.crop((label.ink.x, label.ink.y - 19, label.ink.right, label.ink.y)), colour)
    }


def post_of(state, *moves):
    before, mover = GAME.view(GAME.copy(state), None), state.turn
    play(state, *moves)
    return PAINTER.post(GAME.view(state, None), named(state), before, mover)


def panel_of(state, menu=""):
    return PAINTER.panel(GAME.view(state, 0), named(state), prompt(state, menu, 0).focus)


@pytest.mark.parametrize("players", GAME.players)
def test_a_pick_is_posted_on_one_sheet_with_every_player_and_its_marks(players):
    state = position(players)
    (sheet,) = post_of(state, "pick red")
    assert {*NAMES[:players], "Round 1", "to play"} <= set(texts([sheet]))
    row, standings = (sheet.image.crop(box) for box in [(650, 100, 1200, 240), (0, 520, 1200, 700)])
    assert (has(row, theme.FRESH), has(standings, theme.FRESH)) == (True, True)
    view = GAME.view(state, None)
    for before in None, view:
        assert not has(PAINTER.post(view, named(state), before, 0)[0].image, theme.FRESH)


def test_a_post_marks_the_new_card_and_the_points_gained():
    sheets = post_of(position(ring="red red", display=[201], top=[202]), "build 201")
    assert (rimmed(sheets, theme.FRESH), "+2" in texts(sheets)) == ({202}, True)


def test_the_movers_racks_are_added_only_when_they_hold_a_new_card():
    things = {"gizmos": [129], "archive": [201], "ring": "red " * 4, "display": [205], "top": [202]}
    assert "Archive" not in texts(post_of(position(**things), "pick red"))
    assert rimmed(post_of(position(**things), "file 205"), theme.FRESH) == {202, 205}


def test_what_changed_is_found_forwards_and_after_a_rewind():
    state = position(ring="red red blue", archive=[201])
    earlier = GAME.view(GAME.copy(state), None)
    play(state, "build 201")
    later = GAME.view(state, None)
    assert news.of_seat(later, earlier, 0) == (2, (-2, 0, 0, 0), 1, 0, {201})
    assert news.of_seat(earlier, later, 0) == (-2, (2, 0, 0, 0), -1, 0, {201})
    assert news.of_seat(later, earlier, 1) == news.SeatNews()
    check_sheets(PAINTER.post(earlier, named(state), later, 0))


def test_only_the_marbles_that_rolled_in_are_new():
    state = position(row="red yellow blue black red yellow", hopper="blue red")
    before, counts = GAME.view(GAME.copy(state), None), []
    for move in "pick yellow", "pick black":
        play(state, move)
        counts.append(news.of_market(GAME.view(state, None), before).marbles)
    assert counts == [1, 2]


def test_the_action_panel_is_one_sheet_on_which_what_can_be_built_has_a_rim():
    state = position(gizmos=[121, 105, 113], ring="red red", archive=[201], display=[101, 225])
    sheets, builds = panel_of(state), prompt(state).groups[1].choices
    assert len(sheets) == 1
    assert {str(card) for card in state.on_display()} <= set(texts(sheets))
    assert rimmed(sheets, theme.GOOD) == {int(build.label.split()[1]) for build in builds} >= {101, 201}


def test_in_a_chain_only_the_cards_of_a_free_build_have_a_rim():
    state = position(gizmos=[314], ring="red red red", display=[101, 201])
    play(state, "build 101")
    assert rimmed(panel_of(state), theme.GOOD) == set(state.display[1])
    assert "Free" in texts(panel_of(state, f"build {state.display[1][0]}"))


def test_a_payment_shows_the_card_its_price_and_the_converters_numbers():
    state = position(gizmos=[121, 105, 327], ring="red blue", display=[201, 202])
    shown = set(texts(panel_of(state, "build 201")))
    assert {"201", "It costs you 1", "121"} <= shown
    assert not {"202", "105"} & shown


@pytest.mark.parametrize(
    ("gizmos", "menu", "with_display"), [([], "", False), ([101], "", True), ([101], "end", False)]
)
def test_a_chain_shows_the_display_only_if_it_bears_on_the_choice(gizmos, menu, with_display):
    state = position(gizmos=gizmos, display=[205, 301])
    play(state, "file 205")
    assert ("301" in texts(panel_of(state, menu))) == with_display


def test_a_table_that_hides_the_hoppers_colours_shows_only_its_size():
    state = position(row="red " * 6)
    shown = GAME.view(state, None)
    for view, seen, unseen in (shown, "7", "46"), (replace(shown, hopper=None), "46", "13"):
        for sheets in PAINTER.post(view, named(state)), PAINTER.zoom(view, named(state), "marbles"):
            assert (seen in texts(sheets), unseen in texts(sheets)) == (True, False)


def test_a_hopper_of_hundreds_is_counted_truly():
    state = position()
    sheets = PAINTER.post(replace(GAME.view(state, None), hopper=(400,) * 4), named(state))
    check_sheets(sheets)
    assert texts(sheets).count("400") == 4


def test_every_card_is_whole_at_every_size():
    for card in CARDS:
        sheet, x = Sheet("A card"), 0
        for width, height in (261, 120), (340, spread.LARGE), (519, spread.WIDE):
            sheet.place(cards.face(card, width, height), x, 0)
            x += width + 10
        sheet.place(cards.chip(card, "used", True, None), 0, 400)
        if card.level:
            sheet.place(cards.slip(card, False, None), 0, 500)
        check_sheets([sheet])
        assert not cut_short(sheet), card


def every_message(view, before, scene):
    yield PAINTER.players(view, scene)
    for area in *PAINTER.areas(), *range(len(view.areas)):
        yield PAINTER.zoom(view, scene, area)
    for seat in range(len(view.areas)):
        yield PAINTER.post(view, scene, before, seat)
        for focus in None, "marbles", view.on_display()[-1]:
            yield PAINTER.panel(replace(view, seat=seat), scene, focus)


def test_the_fullest_table_reads_and_the_archive_is_never_left_out():
    state = crowded()
    play(state, "file 103")
    view = GAME.view(state, None)
    for sheets in every_message(view, GAME.view(GAME.setup(4, 0), None), scene(state)):
        check_sheets(sheets)
    assert {str(card) for card in state.players[0].archive} <= set(texts(panel_of(state)))


def test_a_long_research_shows_every_card():
    state = crowded()
    play(state, "research 1")
    assert len(state.research.cards) > 8
    assert {str(card) for card in state.research.cards} <= set(texts(panel_of(state)))


def test_more_than_the_shipped_data_allows_is_counted_or_moved_aside():
    state = position(4, ring="red " * 5)
    view, by_id = GAME.view(state, None), GAME.parts().cards
    wordy = {
        "trigger": GizmosTrigger(on="build", colours=("red", "blue")),
        "effect": GizmosGain(op="draw", n=9),
        "cost": 9,
    }
    roomy = {"effect": Limits(op="limits", storage=9, archive=9, research=9)}
    row = (by_id[305].model_copy(update=wordy), by_id[233].model_copy(update=roomy), None, by_id[333])
    machine = assemble(GAME.parts(), (1, *range(101, 125), *range(201, 221)))
    full = replace(view.areas[0], machine=machine, archive=tuple(by_id[card] for card in range(301, 321)))
    view = replace(view, display=dict.fromkeys((1, 2, 3), row), row=("red",) * 8, areas=(full,) * 4)
    for sheets in every_message(view, GAME.view(GAME.setup(4, 0), None), scene(state)):
        check_sheets(sheets)
    check_sheets(PAINTER.post(view, scene(state)), most=2)
    assert {"+14", "+9"} <= set(texts(PAINTER.zoom(view, scene(state), 0)))
    first = texts(PAINTER.players(view, scene(state))[:1])
    left_out = next(text for text in first if re.fullmatch(r"\+\d\d", text))
    slips = [text for text in first[: first.index(left_out)] if re.fullmatch(r"3\d\d", text)]
    assert len(slips) + int(left_out) == len(full.archive) + len(machine.cards)
