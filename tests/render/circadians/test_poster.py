"""Circadians' poster."""

import pytest

from engines.circadians.state import OwnedDie
from render import PAINTERS, Scene
from render.circadians import symbols
from render.circadians.poster import bases, planet
from render.common import Canvas
from render.common.cache import STORE
from tests.conformance.limits import LONGEST_NAMES, check_lettering, cut_short
from tests.engines.circadians.positions import (
    GAME,
    PARTS,
    acting,
    corrected,
    give,
    negotiated,
)

PAINTER = PAINTERS["circadians"]


def scene(state):
    return Scene.of(LONGEST_NAMES[: len(state.screens)], GAME.waiting(state))


def words(canvas):
    check_lettering(canvas)
    assert not cut_short(canvas, LONGEST_NAMES)
    return [label.text for label in canvas.labels]


@pytest.mark.parametrize("event", PARTS.events)
def test_the_fullest_bases_fit_under_every_event(event):
    state, items = acting(1, 2, 3, 4, 5, players=4, event=event), list(PARTS.items)
    for seat in range(4):
        farms = " ".join(list(PARTS.farms)[seat::4])
        upgrades = dict(enumerate(list(PARTS.upgrades)[seat::4], 1))
        give(
            state,
            seat,
            items=" ".join(items[seat:32:4]),
            farms=farms,
            upgrades=upgrades,
            leader=f"l{seat + 3}",
        )
        give(state, seat, water=199, algae=99, energy=99, gem=99, owed=1, cantina=(1, 2, 3, 4, 5))
    negotiated(state, ng6=(0, 6), nr6=(3, 6))
    shown = words(PAINTER.board(GAME.view(state, None), scene(state)))
    assert {PARTS.items[item].name for item in items[:32]} <= set(shown)


@pytest.mark.parametrize("together", [1, 4])
def test_harvesters_hide_no_yield_wherever_they_are(together):
    board, names = acting(1, players=4).board, list(PARTS.hexes)
    for at in range(len(names)):
        for seat, base in enumerate(board.bases):
            base.hex = names[(at + 9 * (seat // together)) % len(names)]
        board.fresh = tuple(f"harvester {seat}" for seat in range(4))
        check_lettering(Canvas.stack([planet.draw(board, planet.COMPACT)]))


@pytest.mark.parametrize("players", [1, 4])
def test_an_owner_has_one_emblem_everywhere_and_no_number_or_letter(players, monkeypatch):
    state, drawn, stamp = acting(1, players=players), [], Canvas.icon
    monkeypatch.setattr(Canvas, "icon", lambda *given: (drawn.append(given[2]), stamp(*given)))
    emblems = symbols.emblems(state.board)[: max(2, players)]
    assert len(set(emblems)) == len(emblems)
    for owner, emblem in enumerate(emblems):
        STORE.clear()
        drawn.clear()
        assert not symbols.die(state.board, OwnedDie(owner, 3), 46).labels
        assert drawn == [emblem]
    STORE.clear()
    drawn.clear()
    shown = words(PAINTER.board(GAME.view(state, None), scene(state)))
    # On the name plate, the count of dice and the harvester; and for who is awaited, in the banner.
    assert [drawn.count(emblem) for emblem in emblems] == [4] + [3] * (len(emblems) - 1)
    assert [text for text in shown if len(text) == 1 and text.isalpha()] == list("ABCD"[: len(emblems)])


def test_an_empty_garage_looks_like_any_other_place_for_a_die():
    board, garage, space = acting().board, Canvas(90, 90), Canvas(42, 42)
    bases.draw_garage(garage, garage.bounds, board, 0, 0, bases.AssignedDice((), ()), 20)
    symbols.space(space, space.bounds, board, None)
    middle = space.bounds.inset(6)
    assert garage.cut(middle.moved(43, 5)).image == space.cut(middle).image


def test_a_negotiation_board_that_a_host_s_event_closes_says_so():
    box = corrected("events.json", "E11", effects=[{"op": "closed", "at": "negotiation"}])
    state = acting(1, event="e11", box=box)
    assert "Negotiation: closed" in words(PAINTER.board(GAME.view(state, None), scene(state)))
