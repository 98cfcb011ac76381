import pytest

from engines.galaxy.words.squares import effects_text, powers_text
from render import PAINTERS, Scene
from render.galaxy import squares
from tests.conformance.limits import LONGEST_NAMES, check_lettering
from tests.engines.galaxy.positions import GAME, PARTS, SLOW, play, revealed, rolled

PAINTER = PAINTERS["galaxy"]


def texts(canvas):
    return " ".join(label.text for label in canvas.labels)


def picture(state, seat=None):
    scene = Scene.of(LONGEST_NAMES[: len(state.players)], GAME.waiting(state))
    canvas = (PAINTER.board if seat is None else PAINTER.panel)(GAME.view(state, seat), scene)
    check_lettering(canvas)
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
