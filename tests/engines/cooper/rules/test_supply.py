"""Shares of the bag and the logbooks (CI-68)."""

import json

import pytest

from engines import Move
from engines.cooper.rules import flow, supply, upkeep, voyages
from engines.cooper.state import Duty
from render import PAINTERS, Scene
from tests.engines.cooper.positions import GAME, PARTS, give, leave_in_bag, play, recited, working

DRAW_OR_NOT = PARTS.islets["is6"].effects[0]  # `gain 1` draws a tile


def sharing(tiles, wants, start=0, round=1):
    """Each seat may draw so many tiles, one at a time, and then has only to say that it is done."""
    state = leave_in_bag(working(players=len(wants), round=round), tiles)
    state.table.phase, state.table.start = "upkeep", start
    flow.begin_upkeep(state, upkeep.INCOME, [])
    for player, wanted in zip(state.table.players, wants, strict=True):
        player.tasks = (*[DRAW_OR_NOT] * wanted, Duty(op="done"))
    return state


def finish(state):
    """Returns the story of the last move."""
    while state.table.phase == "upkeep":
        seat = GAME.waiting(state)[-1]
        told = play(state, "done" if state.table.players[seat].tasks[0].op == "done" else "gain 1", seat)
    return told


def hands(state):
    return ["".join(player.hand) for player in state.table.players]


def test_the_bag_is_dealt_kind_by_kind_from_the_start_player():
    state = sharing("XXXYYZZ", [9, 9, 9], start=1)
    finish(state)
    assert hands(state) == ["XZ", "XYZ", "XY"]


def test_the_last_to_click_keeps_their_share():
    state = sharing("XY", [2, 1])
    assert "A will draw 1 double tile later, once everyone has finished" in play(
        state, "gain 1; gain 1; done", 0
    )
    assert "A went without 1 double tile (the bag is empty)." in play(state, "gain 1; done", 1)
    assert hands(state) == ["X", "Y"]


@pytest.mark.parametrize("round", [1, 5])
def test_owed_tiles_come_from_what_others_left_one_each_in_turn(round):
    state = sharing("X" * 9, [6, 0, 6], start=2, round=round)
    assert "C drew 2 double tiles that they had waited for" in finish(state)
    assert (hands(state), state.table.bag["X"]) == (["XXXX", "", "XXXXX"], 0)


def test_what_nobody_drew_goes_back_for_the_workers():
    state = sharing("XYZZ", [1, 0])
    finish(state)
    supply.draw_tiles(state, 0, 9, [])
    assert hands(state) == ["XYZZ", ""]


def test_nothing_is_owed_from_a_bag_that_was_empty():
    assert "double tile" not in play(sharing("", [1, 0]), "gain 1", 0)


def test_becoming_owed_a_tile_can_be_undone_and_drawing_one_cannot():
    state = sharing("X", [1, 1])
    assert [GAME.apply(state, seat, Move("gain", (1,))).undoable for seat in (0, 1)] == [False, True]


def test_logbooks_are_shared_too_and_an_empty_share_gives_blanks():
    state = give(working(), 0, logbooks=tuple(PARTS.logbooks)[3:])
    state.table.phase, state.table.start = "upkeep", 1
    flow.begin_upkeep(state, upkeep.CLEAN_UP, [])
    for seat in 0, 0, 1:
        voyages.draw_logbook(state, seat, [])
    first, second = state.table.players
    assert first.logbooks[-2:] == ("lg02", "")
    assert sorted([*second.logbooks, *supply.logbooks_for(state.table, 1)]) == ["lg01", "lg03"]


def test_a_low_share_and_what_is_owed_are_shown_and_recited():
    def picture():
        scene = Scene.of(["Ann", "Bob"], (0, 1), None)
        sheets = PAINTERS["cooper"].panel(GAME.view(state, 1), scene)
        return {label.text for sheet in sheets for label in sheet.labels} & {"Bag share", "Owed"}

    state = sharing("X", [0, 1])
    before = picture()
    play(state, "gain 1", 1)
    told = recited(state, 1)
    assert "Share of the bag: empty.\nOwed 1 double tile" in told["Your things"]
    assert "Share of the bag: 1 of kind X." in told["Seat 1, Ann"]
    assert (before, picture()) == ({"Bag share"}, {"Bag share", "Owed"})


def test_a_save_from_before_shares_is_shared_out_as_it_opens():
    state = sharing("XY", [0, 0])
    saved = json.loads(GAME.dump(state)) | {"format": 1}
    del saved["state"]["unshared"]
    for player in saved["state"]["table"]["players"]:
        del player["share"]
    opened = GAME.load(json.dumps(saved))
    for seat in 1, 0:
        supply.draw_tiles(opened, seat, 2, [])
    assert hands(opened) == ["X", "Y"]
