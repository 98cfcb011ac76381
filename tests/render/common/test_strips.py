"""A sheet that is put together from kept strips must be the one that would be made from nothing."""

from io import BytesIO
from itertools import islice
from random import Random

import pytest
from PIL import Image

from engines import GAMES
from render.common import Canvas, Rect, Sheet, encoding, palettes, raster, shapes, strips, theme
from render.common.cache import STORE
from tests.render.messages import turns


def decoded(png):
    Image.open(BytesIO(png)).verify()
    return Image.open(BytesIO(png)).convert("RGB")


def encoded_whole(sheet):
    palette = palettes.for_colours(frozenset(sheet.drawing.colours))
    return encoding.joined(sheet.size, palette, encoding.strips(sheet.image, palette, strips.HEIGHT))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_kept_strips_give_the_same_file_as_the_whole_image(game):
    for turn in islice(turns(game, 2), 30, 45):
        for sheet in turn.sheets():
            assert sheet.png() == encoded_whole(sheet)


def scribble(canvas, rng, depth):
    """Draw one thing, which may cross the canvas's edge."""
    x, y = rng.randint(-40, canvas.bounds.width), rng.randint(-40, canvas.bounds.height)
    rect, colour = Rect(x, y, rng.randint(20, 150), rng.randint(20, 150)), rng.choice(theme.SEATS)
    match rng.randrange(7 if depth else 5):
        case 0:
            canvas.box(rect, colour, stroke=rng.choice((0, 8)))
        case 1:
            canvas.text((x, y), "Ågy", 44, colour)
        case 2:
            canvas.polygon(rect, shapes.hexagon(pointy=True), colour)
        case 3:
            canvas.shade(rect, colour, 0.5)
        case 4:
            canvas.cover(rect, Canvas(30, 30, colour), 10)
        case _:
            piece = Canvas(200, 200, rng.choice((None, colour)))
            for _ in range(2):
                scribble(piece, rng, depth - 1)
            canvas.place(piece, x, y)


def test_a_change_anywhere_is_in_the_file():
    for seed in range(6):
        for changed in range(8):
            sheet = Sheet("", 250)
            for number in range(8):
                scribble(sheet, Random(f"{seed} {number} {number == changed}"), depth=2)
            assert sheet.png() == encoded_whole(sheet)


def test_only_the_strips_that_have_changed_are_painted(monkeypatch):
    def png(colour):
        sheet, band = Sheet(""), Canvas(600, 400, theme.PANEL)
        band.fill(Rect(0, 0, 600, 10), theme.GOLD)
        band.fill(Rect(0, 200, 50, 10), colour)
        sheet.place(band, 0, 60)
        return sheet.png()

    painted, rows = [], raster.rows
    STORE.clear()
    png(theme.GOLD)
    monkeypatch.setattr(raster, "rows", lambda drawing, *span: painted.append(span) or rows(drawing, *span))
    assert decoded(png(theme.PANEL)).getpixel((5, 265)) == (0x24, 0x2C, 0x42)
    assert painted == [(256, 288)]


@pytest.mark.parametrize("height", [1, strips.HEIGHT, strips.HEIGHT + 1, theme.SHEET_HEIGHT])
def test_the_file_is_a_sound_png_at_any_height(height):
    sheet = Sheet("", height)
    sheet.fill(Rect(0, height - 1, 7, 1), theme.GOLD)
    assert decoded(sheet.png()).tobytes() == sheet.image.tobytes()
