from io import BytesIO
from itertools import islice

import pytest
from PIL import Image, ImageChops, ImageStat

from engines import GAMES
from render.common import Rect, Sheet, palettes, theme
from tests.render.messages import turns


def error(sheet):
    """How far each channel of each pixel in the file is from what was drawn."""
    return ImageChops.difference(Image.open(BytesIO(sheet.png())).convert("RGB"), sheet.image)


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_sheet_keeps_its_colours(game):
    for turn in islice(turns(game, 3), 0, 60, 15):
        for sheet in turn.sheets():
            assert max(ImageStat.Stat(error(sheet)).mean) < 2


def test_colours_that_no_game_has_are_kept_too():
    sheet = Sheet("", 40)
    for at in range(100):
        sheet.fill(Rect(12 * at, 0, 12, 40), f"#{at % 10 * 16:02x}ff{at // 10 * 16:02x}")
    assert max(most for _least, most in error(sheet).getextrema()) <= palettes.CLOSE


def test_a_new_colour_takes_the_place_of_another():
    def entries(*colours):
        palette = palettes.for_colours(frozenset(colours))
        return {palette[at : at + 3].hex() for at in range(0, len(palette), 3)}

    stock, changed = entries(theme.TABLE, theme.GOLD), entries(theme.TABLE, theme.GOLD, "#00ff00")
    assert len(stock) == len(changed) == palettes.SIZE
    assert "00ff00" in changed - stock
