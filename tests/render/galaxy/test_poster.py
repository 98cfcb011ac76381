import pytest
from PIL import ImageColor

from engines.galaxy.words.squares import powers_text
from render import PAINTERS, Scene
from render.common import Canvas, Rect, theme
from render.galaxy import dice
from render.galaxy.poster import empires, table, tableau
from tests.conformance.limits import LONGEST_NAMES, check_lettering, cut_short
from tests.engines.galaxy.positions import GAME, PARTS, SLOW, fullest, play, recited, revealed

PAINTER = PAINTERS["galaxy"]


def texts(canvas):
    return " ".join(label.text for label in canvas.labels)


def picture(state):
    scene = Scene.of(LONGEST_NAMES[: len(state.players)], GAME.waiting(state))
    canvas = PAINTER.board(GAME.view(state, None), scene)
    check_lettering(canvas)
    assert not cut_short(canvas, scene.names)
    return canvas


@pytest.mark.parametrize("first", range(0, len(PARTS.tiles), 11))
def test_every_square_is_whole_in_a_tableau_and_on_a_building_site(first):
    for tile in PARTS.tiles[first : first + 11]:
        sides = {"devs": tile, "worlds": PARTS.reverse[tile], "tableau": f"{tile} {PARTS.reverse[tile]}"}
        empire, canvas = revealed("explore", SLOW, **sides).players[0].empire, Canvas(1200, 1100, "#000000")
        height = tableau.site_height(empires.TEXT)
        for stack in 0, 1:
            tableau.draw_site(canvas, Rect(600 * stack, 0, 280, height), empire, stack, empires.TEXT)
        deep, row = tableau.rows(empire, empires.INNER, empires.PER_ROW, empires.TEXT, empires.PICTURE)[0]
        cells = Rect(0, height, empires.INNER, deep).columns(empires.PER_ROW, tableau.SPACING)
        tableau.draw_row(canvas, cells, empire, row, empires.TEXT, [tile])
        check_lettering(canvas)
        assert not cut_short(canvas)


def test_the_fullest_five_player_table_is_tidy():
    assert "17/12" in texts(picture(fullest()))


@pytest.mark.parametrize("first", range(0, len(PARTS.tiles), 5))
def test_five_seats_show_every_square_with_its_power_in_little_height(first):
    tiles = (PARTS.tiles * 2)[first : first + 5]
    built = [*tiles, *(PARTS.reverse[tile] for tile in tiles)]
    seats = [{"tableau": " ".join(built), "devs": tile, "worlds": PARTS.reverse[tile]} for tile in tiles]
    canvas = picture(revealed("explore", *seats[1:], **seats[0]))
    shown = texts(canvas)
    for square in map(PARTS.squares.get, built):
        assert shown.count(square.name) >= 6  # in each tableau, and on a building site
        assert powers_text(square) in shown
    assert canvas.bounds.height <= 2250


@pytest.mark.parametrize(("players", "built", "cards"), [(5, 5, True), (5, 6, False), (3, 11, True)])
def test_a_table_has_cards_until_it_is_crowded(players, built, cards):
    seats = [{"tableau": " ".join(PARTS.tiles[11 * seat :][:built])} for seat in range(players)]
    state = revealed("explore", *seats[1:], **seats[0])
    assert ("trade price" not in texts(picture(state))) == cards


def test_a_crowded_table_gives_each_world_the_price_that_its_owner_gets():
    filler = " ".join(PARTS.tiles[:9])
    seats = [{"tableau": f"{filler} mining_world"}] * 4
    traders = f"{filler} export_duties galactic_demand gem_world"
    shown = [label.text for label in picture(revealed("explore", *seats, tableau=traders, credits=2)).labels]
    assert "$ on a world is its trade price" in shown
    assert [shown.count(price) for price in ("$3", "$4", "$5", "$6")] == [0, 4, 0, 1]


def test_only_the_phases_of_the_round_in_the_heading_are_lit():
    def lit(state):
        band = table.phases(GAME.view(state, None))
        return [label.text for label in band.labels if (label.size, label.colour) == (38, theme.TEXT)]

    state = revealed("explore ship", SLOW, piles=("W", ""), devs="nanotechnology")
    play(state, "stock", seat=1)
    assert ("Round 1" in texts(picture(state)), lit(state)) == (True, ["Explore", "Ship"])
    play(state, "roll")
    assert ("Round 2 is not yet revealed" in texts(picture(state)), lit(state)) == (True, [])
    assert "The phases of round 2 are not yet revealed." in recited(state, None)["Phases"]


@pytest.mark.parametrize("selected", [(0, 0), (0, 1), (1, 1)])
def test_no_symbol_lies_under_the_word_neutral(selected):
    state = revealed("explore", SLOW, explore="W")
    state.selected, state.neutral = selected, 0
    band = table.phases(GAME.view(state, None))
    (ink,) = (label.ink for label in band.labels if label.text == "neutral")
    pale = ImageColor.getrgb(theme.lighter(dice.PHASE_COLOURS[0], 0.8))
    around = band.image.convert("RGB").crop((ink.x, ink.y, ink.right, ink.bottom))
    assert {colour: n for n, colour in around.getcolors(10_000)}.get(pale, 0) < 10
