import json

import pytest
from PIL import Image, ImageChops, ImageFilter

from engines.cooper.rules.placements import Placement
from engines.cooper.words.prompter import CooperFocus
from engines.core import Box
from render import PAINTERS, Scene
from render.common import Canvas, theme
from render.cooper import symbols
from render.cooper.poster import boards, ring
from render.cooper.poster import peninsula as poster_peninsula
from render.cooper.sheets import peninsula, sea
from tests.conformance.limits import LONGEST_NAMES, check_lettering, check_sheets, cut_short
from tests.engines.cooper.positions import (
    GAME,
    PARTS,
    cleaning,
    doing,
    give,
    income,
    laying,
    occupied,
    play,
    prompt,
    working,
)

PAINTER = PAINTERS["cooper"]


def scene(state):
    return Scene.of(LONGEST_NAMES[: len(state.drafts)], GAME.waiting(state))


def words(canvas):
    check_lettering(canvas)
    return [label.text for label in canvas.labels]


def texts(sheets):
    check_sheets(sheets)
    return [label.text for sheet in sheets for label in sheet.labels]


def assert_worded_in_full(sheets):
    """Only a player's name may be cut short."""
    check_sheets(sheets)
    assert not [text for sheet in sheets for text in cut_short(sheet, LONGEST_NAMES)]


def panel(state, menu=""):
    seat = GAME.waiting(state)[0]
    named = Scene.of(["Ann", "Bob"], GAME.waiting(state))
    return PAINTER.panel(GAME.view(state, seat), named, prompt(state, menu).focus)


def every_message(state, before):
    view, public, seats = GAME.view(state, 0), GAME.view(state, None), range(len(state.drafts))
    yield PAINTER.post(public, scene(state), GAME.view(before, None), 0)
    yield PAINTER.players(public, scene(state))
    for area in [*PAINTER.areas(), seats[-1]]:
        yield PAINTER.zoom(public, scene(state), area)
    areas = ("", "sections", "cargo", "orders", "prices", "ring", "islets", "boats", "income", "cards")
    for focus in [None, *map(CooperFocus, areas)]:
        yield PAINTER.panel(view, scene(state), focus)


def fullest(orders, players=4, box=None):
    state, cards = working(players=players, round=5, box=box), list(PARTS.cards)
    land = ", ".join(f"{spot} mountain {at % 12 + 1} gold" for at, spot in enumerate(PARTS.land))
    for seat in range(players):
        islets = dict(zip(["l1", "l2", "l5", "r5", "r2", "r1"], PARTS.islets, strict=True))
        give(
            state, seat, land, islets, boats=tuple(PARTS.boats), supplied=tuple(PARTS.ships), hand="X X Y Z Z"
        )
        give(
            state,
            seat,
            cards=("sb06", *cards[8 + seat :: 5][:4]),
            stored="wood " * 10,
            anchors=(12, 3),
            workshop=5,
        )
        give(
            state,
            seat,
            market="wood food stone cloth gold coin",
            distances=(20 - 10 * seat + 40, 20 + 10 * seat),
        )
    state.table.stacks = {" ".join(space): tuple(range(players)) for space in PARTS.actions}
    state.table.orders = dict.fromkeys(orders, 1)
    return state


@pytest.mark.parametrize("orders", [list(PARTS.orders)[:5], list(PARTS.orders)[3:]])
@pytest.mark.parametrize("players", GAME.players)
def test_the_fullest_table_fits_with_all_ships_at_one_stop(orders, players):
    state = fullest(orders, players)
    poster = PAINTER.board(GAME.view(state, None), scene(state))
    check_lettering(poster)
    assert not cut_short(poster, LONGEST_NAMES)
    for sheets in every_message(state, working(players=players)):
        assert_worded_in_full(sheets)


@pytest.mark.parametrize("full", [False, True])
def test_a_hosts_longer_names_and_larger_figures_still_fit(full):
    contents = json.loads(GAME.box.text)
    busy = [{"op": "gain", "of": ["wood", "food", "stone", "cloth", "gold", "coin"], "n": 9}] * 4
    for file in "boats", "building_cards", "cargo_ships", "islets", "royal_orders", "sections":
        for at, record in enumerate(contents[f"{file}.json"]):
            record["name"] = f"{at:W>24}"
    for record in *contents["boats.json"], *contents["islets.json"]:
        record["effects"] = busy
    for record in *contents["cargo_ships.json"], *contents["buildings.json"]:
        record["cost"] = dict.fromkeys(busy[0]["of"], 15)
    contents["sections.json"][0] |= {"round": busy, "square": busy}
    for record in contents["royal_orders.json"]:
        record |= {"thresholds": [100, 2000, 30000], "points": [10, 200, 3000]}
    box = Box.of(contents)
    state = fullest(list(PARTS.orders)[:5], box=box) if full else working(players=4, box=box, workers=(1, 1))
    state.drawn = tuple(PARTS.cards)[:6]
    for sheets in every_message(state, working(players=4, box=box)):
        check_sheets(sheets)


@pytest.mark.parametrize("width", [70, 142])
def test_an_outline_on_the_poster_hides_nothing_on_its_hex_or_the_next(width):
    table = fullest([]).table
    table.players[0].fresh = tuple(PARTS.map)
    check_lettering(Canvas.stack([poster_peninsula.draw(table, 0, width)]))


TALLEST = Placement(("b2", "c3"), ("forest", "mountain"), ("wood", "gold"), 12)


@pytest.mark.parametrize("focus", [CooperFocus(lit=tuple(PARTS.map)), CooperFocus(tile=TALLEST)])
def test_every_hex_shows_its_name_level_and_cube_however_tall_and_marked(focus):
    state = fullest([])
    (sheet,) = PAINTER.panel(GAME.view(state, 0), scene(state), focus)
    assert {spot.id.upper() for spot in PARTS.map.values() if spot.kind != "harbour"} < set(texts([sheet]))
    assert texts([sheet]).count("11") >= 2
    assert sum(icon.name in ("gold", "wood") and icon.size == 48 for icon in sheet.icons) == len(PARTS.land)
    assert not [
        (a, b) for a in sheet.labels for b in sheet.icons if a.ink.overlaps(b.ink) and "seat" not in b.name
    ]


def pixels_of(image, colour):
    difference = ImageChops.difference(image, Image.new("RGB", image.size, colour))
    return difference.convert("L").point([255] + [0] * 255)


@pytest.mark.parametrize("stack", [(), (0,), (0, 1), (0, 1, 2, 3)])
def test_no_action_runs_into_its_sections_emblem(stack):
    table = working(players=4).table
    table.stacks = {" ".join(space): stack for space in PARTS.actions}
    image = boards.sections(table).image
    near_ink = pixels_of(image, symbols.SEPIA).filter(ImageFilter.MaxFilter(7))
    for colour in {colour for _, colour in boards.TRADES}:
        # Less stray pixels, which the edges of other things may share with it.
        emblems = pixels_of(image, theme.mix(symbols.PARCHMENT, colour, 0.25)).filter(
            ImageFilter.MinFilter(3)
        )
        assert emblems.getbbox()
        assert not ImageChops.darker(emblems, near_ink).getbbox()


def test_the_aid_explains_each_caption_on_a_players_board():
    state = fullest([])
    state.table.players[0].lids = 2
    shown, aid = texts(PAINTER.zoom(GAME.view(state, 0), scene(state), 0)), PAINTER.player_aid(PARTS, None)
    assert {"Storage", "Market", "Workshop", "Lids"} <= set(shown)
    assert all(caption in aid.text.lower() for caption in ("storage", "market", "workshop", "lids:"))


def test_every_card_is_worded_in_full():
    state = working()
    for first in range(0, len(PARTS.cards), 6):
        state.drawn = tuple(PARTS.cards)[first : first + 6]
        assert_worded_in_full(PAINTER.panel(GAME.view(state, 0), scene(state), CooperFocus("cards")))


def test_the_preview_draws_the_tile_in_and_levels_are_legible_on_a_phone():
    state = working("b2 forest 6, c3 mountain 6", hand="Y")
    play(state, "work cultivate")
    suggested, chosen = (prompt(state, menu).focus for menu in ("", "b2 forest c3 gold"))
    for focus, level in (None, "6"), (suggested, "7"), (chosen, "7"):
        picture = PAINTER.panel(GAME.view(state, 0), scene(state), focus)[0]
        assert sum(label.text == level and label.size > 50 for label in picture.labels) == 2


def test_a_tile_that_is_not_laid_yet_is_marked_and_has_cost_nothing():
    def marks(state, menu=""):
        picture = panel(state, menu)[0]
        dashes = pixels_of(picture.image.crop((0, 0, 1200, 660)), peninsula.TRIAL).histogram()[255] > 1000
        in_hand = sum(icon.name == "settlement" for icon in picture.icons)
        return dashes, peninsula.PREVIEW() in words(picture), in_hand

    state = working("b2 forest 6, c3 mountain 6", hand="Y", anchors=(2, 2))
    play(state, "work cultivate")
    assert marks(state) == marks(state, "b2 forest c3 gold") == (True, True, 1)
    play(state, "lay b2 forest c3 gold")
    assert marks(state) == (False, False, 0)
    assert marks(income()) == marks(income(), "is1 l1 a1") == (True, True, 0)


def test_the_board_says_who_is_in_which_phase_while_they_differ():
    state = cleaning(stored="food food")
    assert "In clean-up" not in words(PAINTER.board(GAME.view(state, None), scene(state)))
    play(state, "accept")
    shown = words(PAINTER.board(GAME.view(state, None), scene(state)))
    assert {"Round 2/5, income", "In income", "In clean-up"} <= set(shown)
    play(state, "islet wreck cay l1 a1; done", 0)
    shown = words(PAINTER.board(GAME.view(state, None), scene(state)))
    assert {"Round 1/5, clean-up", "Done with income", "In clean-up"} <= set(shown)
    assert {"Done with income", "In clean-up"} <= set(
        texts(PAINTER.players(GAME.view(state, None), scene(state)))
    )


def after(state, text):
    play(state, text)
    return state


LAND, RICH = (
    "The peninsula of Ann",
    "a1 forest 9 wood, a3 settlement 9 cloth, b2 mountain 8 stone, b3 meadow 1",
)


@pytest.mark.parametrize(
    ("make", "subjects"),
    [
        (working, [LAND, "The worker spaces"]),
        (income, [LAND, "Your islets"]),
        (lambda: laying("", hand="X"), [f"{LAND}, with a tile previewed"]),
        (lambda: after(working(RICH, stored="coin"), "work boat"), [LAND, "The boats"]),
        (lambda: after(working(RICH), "work building"), [LAND, "Your prices"]),
        (lambda: after(working(RICH), "work cargo"), [LAND, "The cargo ships"]),
        (
            lambda: after(working(RICH), "work building; build small; accept"),
            ["What lies ahead", "The holdings"],
        ),
        (lambda: after(working(RICH), "work building; build small; accept; sail 1"), ["The building cards"]),
        (
            lambda: after(working(boats="bt1 bt2", steps=0), "work survey"),
            ["The royal orders", "The holdings"],
        ),
        (lambda: doing([{"op": "boat_income"}], boats="bt1 bt2"), [LAND, "Your income"]),
        (lambda: after(occupied(working(), "scout round", 1), "work scout"), [LAND]),
        (cleaning, [LAND]),
    ],
)
def test_each_kind_of_question_gets_its_sheets(make, subjects):
    sheets = panel(make())
    assert len(sheets) == len(subjects)
    assert all(sheet.subject.startswith(subject) for sheet, subject in zip(sheets, subjects, strict=True))


def test_the_names_on_buttons_are_on_the_sheets():
    boats, cargo = (after(working(RICH, stored="coin"), f"work {name}") for name in ("boat", "cargo"))
    for state in working(RICH, stored="coin", hand="X"), income(), boats, cargo:
        assert {each.label for each in prompt(state).groups[0].choices} <= set(texts(panel(state)))


def test_each_worker_space_is_told_in_words_with_its_nearest_price():
    shown = texts(panel(working(RICH, hand="X"))[1:])
    assert {"Draw 1 tile, lay 1 tile", "Draw 2 tiles, go first next round", "Petrel", "1 off"} <= set(shown)
    shown = texts(panel(working("a1 forest 9 wood, b2 mountain 9 gold", round=5, workers=(1, 1)))[1:])
    assert {"Draw 2 tiles", "+ lay an islet", "+ pay 2 less"} <= set(shown)
    assert "Osprey" in texts(panel(working("a1 forest 9 wood, b2 mountain 9 gold", round=2))[1:])


@pytest.mark.parametrize("crew", [(2, 0), (1, 1), (0, 2)])
def test_the_worker_spaces_are_worded_in_full_for_any_crew(crew):
    assert_worded_in_full(panel(working(RICH, workers=crew)))


def test_a_discount_among_the_prices_is_explained():
    state = working()
    assert "−1 is a discount: leave 1 resource out" in texts(panel(state, "prices"))
    state.table.bargain = False
    assert not [text for text in texts(panel(state, "prices")) if "−" in text]


def test_drawn_cards_are_on_no_sheet_but_their_players():
    state = after(working(RICH), "work building; build small; accept; sail 1")
    names, rival = {PARTS.cards[card].name for card in state.drawn}, GAME.view(state, 1)
    assert names <= set(texts(panel(state)))
    assert not names & set(texts(PAINTER.panel(rival, scene(state), CooperFocus("cards"))))


def posted(state, text, mover=0):
    before = GAME.view(GAME.copy(state), None)
    play(state, text)
    return PAINTER.post(GAME.view(state, None), scene(state), before, mover)


def fresh(sheet):
    return pixels_of(sheet.image, theme.FRESH).filter(ImageFilter.MinFilter(3)).getbbox()


def test_a_post_marks_nothing_when_nothing_has_changed():
    state = occupied(working(RICH), "scout round", 1)
    view = GAME.view(state, None)
    (plain,), (compared,) = PAINTER.post(view, scene(state)), PAINTER.post(view, scene(state), view, 0)
    assert (compared.image == plain.image, fresh(plain)) == (True, None)


def test_a_post_marks_the_new_worker_and_leaves_out_land_that_has_not_changed():
    (sheet,) = posted(working(players=3), "work scout")
    marked = (
        pixels_of(sheet.image, theme.darker(theme.FRESH, 0.12)).filter(ImageFilter.MinFilter(3)).getbbox()
    )
    (scout,) = (label.ink for label in sheet.labels if label.text == "Scout")
    assert scout.right < marked[0] < marked[2] < scout.right + 110


def test_a_post_adds_the_movers_land_with_just_the_changed_hexes_marked():
    state = laying("a2 meadow 1 food", hand="Y", steps=0)
    before = state.table.players[0].copy()
    table, land = posted(state, "lay b2 forest c3 mountain")
    assert peninsula.changed(PARTS, state.table.players[0], before) == ["b2", "c3"]
    assert fresh(land)
    # Wood, stone, and the tiles left.
    assert [label.text for label in table.labels if label.colour == theme.FRESH] == ["1", "1", "0"]


@pytest.mark.parametrize(("mover", "last"), [(0, 2), (None, 1)])
def test_a_post_shows_a_delivery_with_its_points_and_the_ship_that_moved(mover, last):
    state = working("a1 forest 2 wood, a3 settlement 3 cloth", round=2, steps=0, stored="wood")
    sheets = posted(state, "work cargo; supply petrel; pay a1 a3; sail 1", mover)
    assert (len(sheets), "Petrel" in words(sheets[last]), "Curlew" in words(sheets[last])) == (
        last + 1,
        True,
        False,
    )
    assert fresh(sheets[0])[1] < 170, "the top lane has the mark"


def test_a_post_after_a_rewind_shows_the_points_as_lost():
    state, later = working(), give(working(), 0, distances=(3, 0))
    assert "−3" in texts(PAINTER.post(GAME.view(state, None), scene(state), GAME.view(later, None), 0))


@pytest.mark.parametrize("players", GAME.players)
def test_the_seas_zoom_is_larger_than_the_poster_and_has_every_ship_and_leg(players):
    def bays(picture):
        return [icon.size for icon in picture.icons if icon.name == symbols.LOGBOOK]

    state = working(players=players)
    *lanes, _ = PAINTER.zoom(GAME.view(state, None), scene(state), "sea")
    assert min(size for sheet in lanes for size in bays(sheet)) > 1.5 * max(bays(ring.draw(state.table)))
    assert sum(icon.name == "sail-boat" for sheet in lanes for icon in sheet.icons) == 3 * players
    assert sum(text[0] in "LR" for text in texts(lanes)) == 10 * players


def test_crowded_ships_are_spread_about_their_stop_and_stay_on_the_sheet():
    assert sea.spread([500, 500, 900], 100, 0, 1000) == [450, 550, 900]
    assert sea.spread([0, 0, 90, 1000, 1000], 100, 50, 950) == [50, 150, 250, 850, 950]
