"""Roll for the Galaxy's sheets: what they show, what they mark, and that the fullest of them still read."""

import json

import pytest
from PIL import ImageColor

from engines.core import Box
from engines.galaxy.words.squares import effects_text, powers_text
from render import PAINTERS, Scene
from render.common import theme
from render.galaxy.sheets import tiles
from tests.conformance.limits import LONGEST_NAMES, check_sheets, cut_short
from tests.conformance.playouts import menus
from tests.engines.galaxy.positions import (
    GAME,
    PARTS,
    SHIPPING,
    SLOW,
    fullest,
    play,
    prompt,
    revealed,
    rolled,
)

PAINTER = PAINTERS["galaxy"]
WORLDS = [PARTS.reverse[tile] for tile in PARTS.tiles]
COLOURED = [world for world in WORLDS if PARTS.squares[world].holds_goods]
MANY = "WWWWWRRRRPPBBNNGGYY"


def scene(state):
    return Scene.of(LONGEST_NAMES[: len(state.players)], GAME.waiting(state))


def tidy(sheets):
    check_sheets(sheets)
    assert not [text for sheet in sheets for text in cut_short(sheet, LONGEST_NAMES)]
    return sheets


def texts(*sheets):
    return " ".join(label.text for sheet in sheets for label in sheet.labels)


def panel(state, menu="", seat=0):
    return tidy(PAINTER.panel(GAME.view(state, seat), scene(state), prompt(state, menu, seat).focus))


def post(state, before=None, mover=None):
    return tidy(PAINTER.post(GAME.view(state, None), scene(state), before, mover))


def public(state):
    return GAME.view(GAME.copy(state), None)


def pixels(sheet, colour):
    return {found: n for n, found in sheet.image.getcolors(10**6)}.get(ImageColor.getrgb(colour), 0)


def every_sheet(state, before=None):
    view, at = GAME.view(state, None), scene(state)
    yield PAINTER.players(view, at)
    yield PAINTER.zoom(view, at, "phases")
    for seat in range(len(state.players)):
        yield PAINTER.post(view, at, before, seat)
        yield PAINTER.zoom(view, at, seat)
        own = GAME.view(state, seat)
        for focus in {None, *(asked.focus for _, asked in menus(GAME, own, GAME.moves(state, seat), 6))}:
            yield PAINTER.panel(own, at, focus)


def after_settling():
    """North has built Gem World, and South has only stocked."""
    state = revealed("explore settle", SLOW, explore="W", settle="WW", worlds="gem_world")
    before = public(state)
    play(state, "stock")
    play(state, "stock", seat=1)
    return state, before


def test_nothing_is_marked_when_nothing_that_everyone_sees_has_changed():
    state = revealed("explore settle", SLOW, explore="W", settle="WW", worlds="gem_world")
    before = public(state)
    play(state, "stock")
    for earlier in None, before:
        (sheet,) = post(state, earlier, 0)
        assert not pixels(sheet, theme.FRESH)


def test_changed_figures_and_points_are_marked():
    state, before = after_settling()
    (sheet,) = post(state, before)
    fresh = [label.text for label in sheet.labels if label.colour == theme.FRESH]
    assert fresh == ["5", "$2", "2"]  # North's cup, and South's credits and cup
    assert "+2" in texts(sheet).split()


def test_the_mover_gets_a_sheet_only_if_their_own_tableau_has_changed():
    state, before = after_settling()
    assert len(post(state, before, 1)) == 1
    _, area = post(state, before, 0)
    names = {label.text: label.ink for label in area.labels}

    def is_outlined(name):
        x, y = names[name].centre
        above = area.image.crop((x, y - tiles.BRICK // 2 - 8, x + 1, y))
        return ImageColor.getrgb(theme.FRESH) in [colour for _, colour in above.getcolors()]

    assert (is_outlined("Gem World"), is_outlined("Doomed World")) == (True, False)


def test_a_post_after_a_rewind_shows_the_points_lost():
    state, _ = after_settling()
    earlier = revealed("explore settle", SLOW, explore="W", settle="WW", worlds="gem_world")
    assert "−2" in texts(*post(earlier, public(state), 0)).split()


def test_only_the_revealed_phases_are_lit():
    def lit(state):
        names = ("Explore", "Develop", "Settle", "Produce", "Ship")
        return [
            each.text for each in post(state)[0].labels if each.text in names and each.colour == theme.TEXT
        ]

    assert lit(revealed("explore ship", SLOW)) == ["Explore", "Ship"]
    assert lit(rolled({"ship": "W"}, {"ship": "W"})) == []


@pytest.mark.parametrize(
    ("phase", "things", "moves", "menu", "shown"),
    [
        ("explore", {"explore": "W", "devs": "public_works space_docks"}, [], "", "2 developments"),
        ("explore", {"explore": "W", "devs": "public_works space_docks"}, [], "abandon", "Space Docks"),
        ("explore", {"explore": "W", "draws": ["space_docks"]}, ["scout"], "", "Ship: extra white worker"),
        ("settle", {"settle": "WWRB", "worlds": "gem_world"}, [], "", "Pile W W R B"),
        ("develop", {"develop": "RRRR", "devs": "conscription"}, [], "", "Citizenry R R R R Cup W"),
        ("produce", {"produce": "WB", "tableau": "gem_world mining_world"}, [], "", "Trades for $4 W"),
        ("ship", SHIPPING, [], "", "Gem World Trades for $3 W"),
        ("ship", {"citizens": "WB"}, [], "", "Citizenry W B $1 Cup W"),
        ("ship", {"tableau": "gem_world", "goods": [("gem_world", "R")]}, [], "recall", "Trades for $3 R"),
    ],
)
def test_each_question_gets_the_sheet_of_what_it_is_about(phase, things, moves, menu, shown):
    state = revealed(phase, **things)
    for move in moves:
        play(state, move)
    strip, sheet = panel(state, menu)
    assert shown in texts(sheet)
    assert strip.bounds.height < 200


def test_the_start_tiles_are_shown_in_the_pairs_that_the_buttons_name():
    state = GAME.setup(2, 0)
    (sheet,) = panel(state)
    names = [name for choice in prompt(state).groups[0].choices for name in choice.label.split(" + ")]
    assert sorted(names, key=texts(sheet).index) == names


def test_selecting_shows_the_rivals_and_a_plan_stays_in_sight_once_locked():
    state = rolled({"explore": "WR", "wild": "B"}, {"ship": "W", "credits": 7})
    rivals, dice = panel(state)
    assert ("$7" in texts(rivals), "Wild" in texts(dice)) == (True, True)
    play(state, "select ship", "dictate red explore")
    (plan,) = panel(state)
    assert ("Wild" in texts(plan), "Put back R" in texts(plan)) == (False, True)
    play(state, "lock")
    assert panel(state)[-1].image == plan.image


def test_a_huge_roll_is_tidy():
    state = rolled({"explore": 2 * MANY, "wild": "NNGGYY", "tableau": " ".join(COLOURED[:10])}, {"ship": "W"})
    assert "+11" in texts(*panel(state))
    play(state, "select explore", "dictate red explore", "move white explore ship")
    assert "Put back" in texts(*panel(state))


def test_long_stacks_make_no_sheet_taller_and_the_rest_are_counted():
    heights = set()
    for depth in 3, 5, 9, 11, 27:
        stacks = {"devs": " ".join(PARTS.tiles[:depth]), "worlds": " ".join(WORLDS[-depth:])}
        state = revealed("explore", SLOW, explore="W", **stacks)
        play(state, f"abandon {PARTS.tiles[1]}")
        own = panel(state)
        heights.add(tuple(sheet.bounds.height for sheet in [*own, *post(state), *panel(state, seat=1)]))
        assert (PARTS.squares[PARTS.tiles[depth - 1]].name in texts(*own)) == (depth <= 11)
    assert len(heights) == 1
    assert texts(*own).count("+17 more") == 2


@pytest.mark.parametrize("drawn", [2, 3, 4, 7, 20])
def test_a_large_draw_is_tidy(drawn):
    stack = PARTS.tiles[: drawn - 1]
    state = revealed("explore", explore="W", devs=" ".join(stack), worlds=" ".join(WORLDS[-12:]))
    play(state, *(f"abandon {tile}" for tile in stack), "scout")
    assert texts(panel(state)[1]).split().count("or") >= min(drawn, 11)


@pytest.mark.parametrize("first", range(0, len(PARTS.tiles), 11))
def test_every_square_is_whole_wherever_it_is_drawn(first):
    for tile in PARTS.tiles[first : first + 11]:
        sides = [PARTS.squares[tile], PARTS.squares[PARTS.reverse[tile]]]
        stacks = {"devs": tile, "worlds": sides[1].id}
        state = revealed("explore", SLOW, explore="W", tableau=f"{tile} {sides[1].id}", **stacks)
        view = GAME.view(state, None)
        assert all(effects_text(side) in texts(*panel(state)) for side in sides)
        assert powers_text(sides[0]).lower() in texts(*tidy(PAINTER.zoom(view, scene(state), 0))[1:]).lower()
        assert all(texts(*tidy(PAINTER.players(view, scene(state)))).count(side.name) >= 2 for side in sides)
        panel(rolled({"develop": "WW", "settle": "WW", "piles": ("WWWW", "WWWW"), **stacks}, {"ship": "W"}))
        play(state, f"abandon {tile}", f"abandon {sides[1].id}")
        panel(state)
        state.players[0].empire.hand = (tile, *PARTS.tiles[:9])
        assert all(side.name in texts(*panel(state)) for side in sides)
        state.players[0].empire.hand = (tile, *PARTS.tiles[:2])
        assert all(effects_text(side) in texts(*panel(state)) for side in sides)


@pytest.mark.parametrize("players", GAME.players)
def test_the_fullest_table_reads(players):
    for sheets in every_sheet(fullest(players), GAME.view(GAME.setup(players, 0), None)):
        tidy(sheets)


def test_fifteen_tiles_are_all_named_and_of_more_the_newest_are():
    for built, counted in (14, False), (16, True):
        state = revealed("explore", SLOW, explore="W", tableau=" ".join(PARTS.tiles[:built]))
        shown = texts(tidy(PAINTER.players(public(state), scene(state)))[0])
        assert PARTS.squares[PARTS.tiles[built - 1]].name in shown
        assert ("+3 more" in shown, "Doomed World" in shown) == (counted, not counted)


@pytest.mark.parametrize("phase", ["develop", "produce", "ship", "explore"])
def test_more_worlds_and_dice_than_fit_are_counted(phase):
    things = {"tableau": " ".join(["galactic_reserves", *COLOURED[:30]]), "cup": MANY, "citizens": MANY}
    goods = [(world, die) for world in COLOURED[:25] for die in "WB"]
    columns = {"develop": "WWWW", "produce": MANY, "ship": MANY, "piles": ("", MANY)}
    state = revealed(phase, SLOW, goods=goods, devs="conscription", **things, **columns)
    view = GAME.view(state, 0)
    focus = {"develop": "building", "produce": "worlds", "ship": "goods", "explore": "reserves"}[phase]
    assert " more" in texts(*tidy(PAINTER.panel(view, scene(state), focus)))
    assert " more" in texts(*tidy(PAINTER.zoom(public(state), scene(state), 0)))


def test_a_hosts_longer_names_and_texts_are_cut_short_but_never_cropped():
    files = json.loads(GAME.box.text)
    powers = [{"op": "reassign", "max": 2, "dice": ["brown", "green", "yellow"], "to": ["explore", "settle"]}]
    for number, tile in enumerate(files["tiles.json"]):
        for side in "dev", "world":
            tile[side].update(name=f"{'W' * 24} {side[0]}{number}", powers=3 * powers, cost=9)
    files["figures.json"].update(squares_to_end=30, pool_per_player=300, most_credits=500, start_credits=400)
    state = GAME.setup(5, 0, box=Box.of(files))
    for _ in range(3):
        for sheets in every_sheet(state):
            check_sheets(sheets)
        for seat in GAME.waiting(state):
            GAME.apply(state, seat, GAME.moves(state, seat)[0])


def test_lower_and_drawn_tiles_are_only_on_their_owners_sheets():
    state = revealed("explore", SLOW, explore="W", devs="public_works export_duties", draws=["space_docks"])
    own = panel(state)
    play(state, "scout")
    own += panel(state)
    view = public(state)
    others = [*post(state), *panel(state, seat=1), *PAINTER.players(view, scene(state))]
    others += PAINTER.zoom(view, scene(state), 0)
    for name in "Export Duties", "Space Docks", "Armaments World":
        assert name in texts(*own)
        assert name not in " ".join([texts(*others), *(sheet.subject for sheet in others)])
