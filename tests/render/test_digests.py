"""The bot sends a kept picture in place of any sheet with its digest, so a digest must never mislead."""

import os
import subprocess
import sys
from itertools import islice
from pathlib import Path
from zlib import crc32

import pytest

from engines import GAMES
from render.common import Canvas, Rect, raster, theme
from render.common.cache import STORE
from tests.render.messages import turns

EACH_GAME = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


def early_digests():
    early = (turn for game in GAMES.values() for turn in islice(turns(game, 0), 0, 40, 5))
    return [sheet.digest for turn in early for sheet in turn.sheets()]


@EACH_GAME
def test_sheets_with_the_same_digest_have_the_same_pixels(game):
    pixels, repeats = {}, 0
    for turn in turns(game, 0, players=2):
        for sheet in turn.sheets():
            if sheet.digest in pixels:
                repeats += 1
            checksum = crc32(sheet.image.tobytes())
            assert pixels.setdefault(sheet.digest, checksum) == checksum
    assert repeats > 10


@EACH_GAME
def test_a_sheet_that_is_drawn_again_has_the_same_digest_whatever_is_cached(game):
    for turn in islice(turns(game, 1), 0, None, 25):
        first = [sheet.digest for sheet in turn.sheets()]
        assert [sheet.digest for sheet in turn.sheets()] == first
        STORE.clear()
        assert [sheet.digest for sheet in turn.sheets()] == first


def test_another_process_gives_the_same_digests():
    script = f"from {__name__} import early_digests; print(*early_digests())"
    other = subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": "12345"},
        capture_output=True,
        text=True,
        check=True,
    )
    assert other.stdout.split() == early_digests()


def test_a_digest_takes_no_pixel_work(monkeypatch):
    monkeypatch.delattr(raster, "rows")
    STORE.clear()
    assert early_digests()
    assert STORE.small_images.used_bytes == STORE.large_images.used_bytes == 0


def test_every_detail_of_a_piece_is_in_the_digest_of_what_it_is_placed_on():
    def digest(text="7", size=30, colour=theme.TEXT, bold=False, x=5, width=60, ground=None):
        piece, canvas = Canvas(width, 60, ground), Canvas(100, 100, theme.TABLE)
        piece.text((10, 30), text, size, colour, bold=bold)
        canvas.place(Canvas.row([piece]), x, 5)
        return canvas.digest

    changes = {"text": "1", "size": 31, "colour": theme.GOLD, "bold": True, "x": 6, "width": 20}
    changes["ground"] = theme.WELL
    assert len({digest(), *(digest(**{name: value}) for name, value in changes.items())}) == 8


def test_a_piece_is_placed_as_it_was_at_the_time():
    piece, canvas = Canvas(10, 10, "#ff0000"), Canvas(20, 10, theme.TABLE)
    canvas.place(piece, 0, 0)
    digest, image = canvas.digest, canvas.image
    piece.fill(Rect(0, 0, 10, 10), "#0000ff")
    canvas.place(piece, 10, 0)
    assert [canvas.image.getpixel((x, 5)) for x in (5, 15)] == [(255, 0, 0), (0, 0, 255)]
    assert canvas.digest != digest
    assert canvas.image != image
