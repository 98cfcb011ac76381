from itertools import product

import pytest
from PIL import ImageColor
from pydantic import TypeAdapter

from engines.circadians.components import PLACES
from engines.circadians.effects import Instant
from engines.circadians.state import Die, Talks, Task
from engines.circadians.words.things import place_name
from render import PAINTERS, Scene
from render.circadians import art, bases, places, planet, symbols
from render.kit import Canvas, pieces, theme
from render.kit.keeping import STORE
from tests.conformance.limits import LONGEST_NAMES, check_lettering, cut_short
from tests.conformance.playouts import positions
from tests.engines.circadians.positions import (
    GAME,
    PARTS,
    acting,
    corrected,
    finish_round,
    give,
    negotiated,
    planning,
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
    for seat in range(4):
        words(PAINTER.zoom(GAME.view(state, None), scene(state), seat))


@pytest.mark.parametrize("together", [1, 4])
def test_harvesters_hide_no_yield_wherever_they_are(together):
    board, names = acting(1, players=4).board, list(PARTS.hexes)
    for at in range(len(names)):
        for seat, base in enumerate(board.bases):
            base.hex = names[(at + 9 * (seat // together)) % len(names)]
        board.fresh = tuple(f"harvester {seat}" for seat in range(4))
        ringed = planet.draw(board, planet.LARGE, names)
        check_lettering(Canvas.stack([planet.draw(board, planet.COMPACT), ringed]))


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


def panel(state, focus=None):
    return PAINTER.panel(GAME.view(state, 0), scene(state), focus)


def with_task(state, **effect):
    state.board.tasks = (Task(0, TypeAdapter(Instant | Talks).validate_python(effect)),)
    return state


def amount(canvas, colour):
    counts = {found[:3]: count for count, found in canvas.image.getcolors(2**20)}
    return counts.get(ImageColor.getrgb(colour), 0)


@pytest.mark.parametrize("players", [1, 4])
def test_an_owner_has_one_emblem_everywhere_and_no_number_or_letter(players, monkeypatch):
    state, drawn, stamp = acting(1, players=players), [], Canvas.icon
    monkeypatch.setattr(Canvas, "icon", lambda *given: (drawn.append(given[2]), stamp(*given)))
    emblems = symbols.emblems(state.board)[: max(2, players)]
    assert len(set(emblems)) == len(emblems)
    for owner, emblem in enumerate(emblems):
        STORE.clear()
        drawn.clear()
        assert not symbols.die(state.board, Die(owner, 3), 46).labels
        assert drawn == [emblem]
    STORE.clear()
    drawn.clear()
    shown = words(PAINTER.board(GAME.view(state, None), scene(state)))
    # On the name plate, the count of dice and the harvester; and for who is awaited, in the banner.
    assert [drawn.count(emblem) for emblem in emblems] == [4] + [3] * (len(emblems) - 1)
    assert [text for text in shown if len(text) == 1 and text.isalpha()] == list("ABCD"[: len(emblems)])


def test_an_empty_garage_looks_like_any_other_place_for_a_die():
    board, garage, space = acting().board, Canvas(90, 90), Canvas(42, 42)
    bases.draw_garage(garage, garage.bounds, board, 0, 0, bases.Plan((), ()), 20)
    symbols.space(space, space.bounds, board, None)
    middle = space.bounds.inset(6)
    assert garage.cut(middle.moved(43, 5)).image == space.cut(middle).image


def test_planning_shows_all_that_a_die_can_go_to():
    state = planning(1, 2, 3, players=4)
    shown = words(panel(state))
    assert {PARTS.tiles[tile].name for tiles in state.board.offer.values() for tile in tiles} <= set(shown)
    assert {place_name(PARTS, place) for place in PLACES if place != "negotiation"} <= set(shown)
    assert shown.count("?") == 6  # the planet's caches


@pytest.mark.parametrize("event", PARTS.events)
@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_places_fit_in_the_panel_of_a_die_that_is_up(event, players):
    assert "Mining Camp" in " ".join(words(panel(acting(1, players=players, event=event))))


def test_only_places_that_the_die_cannot_go_to_are_grey():
    heading = theme.mix(art.NIGHT, places.GREY, 0.8)
    rich = {"water": 30, "algae": 30, "energy": 30, "gem": 30, "hand": "i12"}
    assert not amount(panel(acting(2, 2, **rich)), heading)
    assert amount(panel(acting(2, 5, **rich)), heading) > 10_000  # no pair for the Laboratory


def test_a_free_step_is_not_the_control_room_and_rings_each_hex_in_reach(monkeypatch):
    rings, outline = [], pieces.outline
    monkeypatch.setattr(pieces, "outline", lambda *given: (rings.append(given), outline(*given))[1])
    assert "Control Room" in words(panel(acting(1, water=9), "control"))
    assert len(rings) == 1
    shown = words(panel(with_task(acting(1), op="move", dir="any"), "control"))
    assert ("Control Room" in shown, "Your harvester's free step" in shown) == (False, True)
    assert len(rings) == 1 + 6


@pytest.mark.parametrize(
    ("effect", "subject"),
    [
        ({"op": "play_item"}, PARTS.items["i12"].name),
        ({"op": "lose", "what": {"card": 1}}, PARTS.items["i12"].name),
        ({"op": "clan", "about": "green-b"}, "Leyrien (green)"),
        ({"op": "setback", "about": "red pair"}, "−5"),
        ({"op": "advancement", "about": "1"}, "2"),
    ],
)
def test_what_a_task_asks_about_comes_first_and_large(effect, subject):
    canvas = panel(with_task(acting(1, hand="i12"), **effect))
    words(canvas)
    assert any(label.text == subject and label.size >= 40 and label.ink.y < 440 for label in canvas.labels)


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


def unlit(canvas):
    """The places whose names stand on grey, or on the red of a closed one."""
    dull = {ImageColor.getrgb(places.heading(paint)) for paint in (places.GREY, theme.ALERT)}
    found = set()
    for place in PLACES:
        titles = (
            each for each in canvas.labels if each.bold and each.text.startswith(place_name(PARTS, place))
        )
        ink = next(titles).ink
        if canvas.image.getpixel((ink.x + 4, ink.y - 2))[:3] in dull:
            found.add(place)
    return found


def test_in_computer_games_the_grey_places_are_those_without_a_move():
    seen = set()
    for players, seed in product(GAME.players, (0, 1)):
        for state, seat, move in positions(GAME, players, seed):
            moves = GAME.moves(state, seat) if move else []
            barred = set(PLACES) - {each.subject for each in moves if each.verb == "send"}
            cases = {(players, place, place in barred) for place in PLACES}
            if any(each.verb in ("skip", "stop") for each in moves) and not cases <= seen:
                seen |= cases
                assert unlit(PAINTER.panel(GAME.view(state, seat), scene(state))) == barred
    assert {case[1:] for case in seen} == set(product(PLACES, (True, False)))


def test_a_negotiation_board_that_a_host_s_event_closes_says_so():
    box = corrected("events.json", "E11", effects=[{"op": "closed", "at": "negotiation"}])
    state = acting(1, event="e11", box=box)
    assert "Negotiation: closed" in words(PAINTER.board(GAME.view(state, None), scene(state)))


@pytest.mark.parametrize("focus", [None, "market"])
def test_a_solo_panel_shows_the_rival_s_score(focus):
    state = negotiated(acting(1, players=1), nr6=(1, 4))
    assert {"Rival: Normal", "18"} <= set(words(panel(state, focus)))


def test_the_rival_s_fullest_board_can_be_read_on_a_phone():
    state = acting(1, players=1)
    it = state.board.rival
    it.items, it.upgrades = tuple(PARTS.items)[:10], tuple(PARTS.upgrades)[:8]
    it.schemes, it.progress = tuple(PARTS.schemes)[:4], 3
    canvas = PAINTER.zoom(GAME.view(state, None), scene(state), "The Rival")
    assert {PARTS.items[item].name for item in it.items} <= set(words(canvas))
    assert all(label.size >= 40 for label in canvas.labels if label.ink.y > 190)
