import pytest
from PIL import ImageColor

from engines.galaxy.words.squares import effects_text, powers_text
from render import PAINTERS, Scene
from render.galaxy import dice, empires, squares, table, tableau
from render.kit import Canvas, Rect, theme
from tests.conformance.limits import LONGEST_NAMES, check_lettering, cut_short
from tests.engines.galaxy.positions import GAME, PARTS, SLOW, play, recited, revealed, rolled

PAINTER = PAINTERS["galaxy"]


def texts(canvas):
    return " ".join(label.text for label in canvas.labels)


def picture(state, seat=None):
    scene = Scene.of(LONGEST_NAMES[: len(state.players)], GAME.waiting(state))
    canvas = (PAINTER.board if seat is None else PAINTER.panel)(GAME.view(state, seat), scene)
    check_lettering(canvas)
    assert not cut_short(canvas, scene.names)
    return canvas


@pytest.mark.parametrize(
    ("words", "width", "size"), [(powers_text, 282, 20), (powers_text, 378, 26), (effects_text, 554, 34)]
)
def test_every_square_is_drawn_whole(words, width, size):
    for square in PARTS.squares.values():
        text = words(square)
        piece = squares.tile(square, text, width, squares.height_for(square, text, width, size), size)
        assert all(piece.bounds.contains(label.ink) for label in piece.labels), square
        assert texts(piece).endswith(f"{square.name} {text}".strip())


@pytest.mark.parametrize("first", range(0, len(PARTS.tiles), 11))
def test_every_square_is_whole_in_a_tableau_and_on_a_building_site(first):
    for tile in PARTS.tiles[first : first + 11]:
        sides = {"devs": tile, "worlds": PARTS.reverse[tile], "tableau": f"{tile} {PARTS.reverse[tile]}"}
        empire, canvas = revealed("explore", SLOW, **sides).players[0].empire, Canvas(1200, 1100, "#000000")
        for top, scale, width in (0, empires.COMPACT, 280), (500, empires.LARGE, 568):
            worded = scale is empires.LARGE
            height = tableau.site_height(empire, 568, scale.text, worded)
            for stack in 0, 1:
                tableau.draw_site(
                    canvas, Rect(600 * stack, top, width, height), empire, stack, scale.text, worded
                )
            deep, row = tableau.rows(empire, empires.INNER, scale.per_row, scale.text, scale.picture)[0]
            cells = Rect(0, top + height, empires.INNER, deep).columns(scale.per_row, tableau.SPACING)
            tableau.draw_row(canvas, cells, empire, row, scale.text, [tile])
        check_lettering(canvas)
        assert not cut_short(canvas)


def test_the_fullest_five_player_table_is_tidy():
    many = "WWWWWRRRRPPBBNNGGYY"
    seats = []
    for seat in range(5):
        tiles = PARTS.tiles[11 * seat : 11 * seat + 11]
        tableau = [*tiles[:7], *(PARTS.reverse[tile] for tile in tiles[:9])]
        columns = dict.fromkeys(["explore", "develop", "settle", "produce", "ship"], "WRPB")
        things = {"devs": tiles[9], "worlds": PARTS.reverse[tiles[10]], "piles": ("WRPBN", "GYWWR")}
        seats.append(
            {
                "tableau": " ".join(tableau),
                "cup": many,
                "citizens": many,
                "credits": 10,
                "chips": 11,
                **columns,
                **things,
            }
        )
    state = revealed("explore develop settle produce ship", *seats[1:], **seats[0])
    assert "17/12" in texts(picture(state))
    for seat in range(5):
        picture(state, seat)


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


def test_a_huge_roll_is_tidy():
    state = rolled({"explore": "WWWWWRRRRPPBB", "wild": "NNGGYY", "tableau": "nanotechnology"}, {"ship": "W"})
    assert "Wild" in texts(picture(state, 0))
    play(state, "select explore", "dictate red explore", "move white explore ship")
    assert all(words in texts(picture(state, 0)) for words in ("Put back", "Still unused: May move 2 dice"))


def test_lower_and_drawn_tiles_are_only_in_their_owners_picture():
    state = revealed("explore", SLOW, explore="W", devs="public_works export_duties", draws=["space_docks"])
    play(state, "scout")
    secrets = ["Export Duties", "Silicon World", "Space Docks", "Armaments World"]
    assert all(name in texts(picture(state, 0)) for name in secrets)
    assert not any(name in texts(picture(state, viewer)) for name in secrets for viewer in (None, 1))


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
