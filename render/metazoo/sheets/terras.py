"""What the Terras do, for a choice among their lanes."""

from collections.abc import Sequence

from engines.metazoo.state import MetaZooTable
from engines.metazoo.words.card_text.abilities import lasting_wording
from render.common import Canvas, fonts, theme
from render.common.cache import cached_piece
from render.common.sheets import write
from render.common.stacking import GAP, WIDTH, band, depth
from render.metazoo.sheets import lanes
from render.metazoo.sheets.cards import LEADING, text_lines

LEFT, MARGIN = 72, 8  # of the wording


def draw(table: MetaZooTable, offered: Sequence[int], room: int) -> list[Canvas]:
    """Each Terra's text beside its lane's number. The longest are cut short to fit that height."""
    cards, texts = table.parts.cards, {}
    for lane in offered:
        if (terra := table.terras[lane]) and (text := lasting_wording(cards, cards[terra.card])):
            texts[lane] = fonts.drawable(text, "")
    for most in 3, 2, 1:
        bands = [_row(lane, text, most) for lane, text in texts.items()]
        if depth(bands) - GAP <= room:
            break
    return bands


@cached_piece
def _row(lane: int, text: str, most: int) -> Canvas:
    room = WIDTH - LEFT - MARGIN
    lines = text_lines(text, room, most)
    piece = band(LEADING * max(1, len(lines)) + 2 * MARGIN)
    piece.box(piece.bounds, theme.PANEL, 14)
    y = MARGIN + LEADING // 2
    piece.place_from(lanes.number(lane, theme.GOLD), (11, y))
    for at, line in enumerate(lines):
        write(piece, (LEFT, y + LEADING * at), line, bold=False, room=room)
    return piece
