"""A piece has the same pixels whether it is painted in place or pasted."""

from itertools import islice

import pytest

from engines import GAMES
from render.common import Canvas, Rect, raster
from render.common.cache import STORE
from render.common.drawing import Drawing
from tests.render.messages import turns


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_painting_in_place_gives_the_same_pixels_as_pasting(game, monkeypatch):
    sheets = [sheet for turn in islice(turns(game, 4), 0, 60, 20) for sheet in turn.sheets()]
    in_place = [sheet.image for sheet in sheets]
    monkeypatch.setattr(Drawing, "can_be_painted_in_place", property(lambda _drawing: False))
    STORE.clear()
    assert [raster.whole(sheet.drawing) for sheet in sheets] == in_place


def test_a_piece_is_cropped_at_its_own_edge():
    piece, canvas = Canvas(10, 10, "#000000"), Canvas(30, 10, "#000000")
    piece.fill(Rect(5, 0, 20, 10), "#ff0000")
    canvas.place(piece, 0, 0)
    assert [canvas.image.getpixel((x, 5)) for x in (4, 9, 10)] == [(0, 0, 0), (255, 0, 0), (0, 0, 0)]
