import pytest

from engines.circadians.components import PLACES
from engines.circadians.words.things import place_name
from render import PAINTERS, Scene
from render.circadians import planet
from render.kit import Canvas
from tests.conformance.limits import LONGEST_NAMES, check_lettering, cut_short
from tests.engines.circadians.positions import GAME, PARTS, acting, finish_round, give, negotiated, planning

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
    for seat in range(4):
        words(PAINTER.zoom(GAME.view(state, None), scene(state), seat))


@pytest.mark.parametrize("together", [1, 4])
def test_harvesters_hide_no_yield_wherever_they_are(together):
    board, names = acting(1, players=4).board, list(PARTS.hexes)
    for at in range(len(names)):
        for seat, base in enumerate(board.bases):
            base.hex = names[(at + 9 * (seat // together)) % len(names)]
        board.fresh = tuple(f"harvester {seat}" for seat in range(4))
        check_lettering(Canvas.stack([planet.draw(board, 58), planet.draw(board, 92)]))


def test_every_card_and_leader_is_worded_in_full():
    state = GAME.setup(2, 1)
    state.screens[0].pack, state.screens[0].hand = tuple(PARTS.items), tuple(PARTS.items)
    state.screens[0].candidates = tuple(PARTS.leaders)
    cut = [text for text in words(PAINTER.panel(GAME.view(state, 0), scene(state))) if text.endswith("…")]
    assert not cut


@pytest.mark.parametrize("place", PLACES)
def test_the_place_asked_about_is_drawn_large(place):
    state = acting(1, players=4, hand="i12")
    canvas = PAINTER.panel(GAME.view(state, 0), scene(state), place)
    check_lettering(canvas)
    name = "Leyrien (green)" if place == "negotiation" else place_name(PARTS, place)
    assert [label.size >= 40 for label in canvas.labels if label.text == name] == [True]


def test_a_plan_shows_only_behind_its_own_screen():
    state = planning(1, 2, 3)
    before = [
        PAINTER.board(GAME.view(state, None), scene(state)),
        PAINTER.panel(GAME.view(state, 0), scene(state)),
    ]
    GAME.apply(state, 0, GAME.moves(state, 0)[0])
    assert PAINTER.board(GAME.view(state, None), scene(state)).image == before[0].image
    assert PAINTER.panel(GAME.view(state, 0), scene(state)).image != before[1].image


def test_cache_points_show_only_in_the_last_round():
    state = acting(1, round=7)
    assert words(PAINTER.zoom(GAME.view(state, None), scene(state), "Planet")).count("?") == 6
    finish_round(state)
    assert "?" not in words(PAINTER.zoom(GAME.view(state, None), scene(state), "Planet"))
