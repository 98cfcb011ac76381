"""The Depository."""

from collections.abc import Collection

from engines.circadians.state import Board
from engines.core.i18n import _
from render.circadians.sheets import marks, town
from render.circadians.sheets.bands import WIDTH, SubjectBand, blank
from render.common import Canvas, Rect, theme
from render.common.sheets import write


def draw(
    canvas: Canvas,
    rect: Rect,
    board: Board,
    before: Board,
    side: int,
    ringed: Collection[tuple[str, int]] = (),
) -> None:
    """Draw the Depository with dice of this `side`. A space is `ringed` by its row and value."""
    body = town.ground(canvas, rect, board, "depository", max(town.HEAD, side * 3 // 4)).inset(0, 4)
    rows, size = board.parts.rows[board.size].values(), max(theme.READABLE, side * 5 // 8)
    pitch = max(side + 10, min(side * 7 // 4, (body.width - side - 6 * size) // 6))
    for at, row in enumerate(rows):
        y = body.y + (2 * at + 1) * body.height // (2 * len(rows))
        write(canvas, (body.x + side // 2, y), row.id[:1].upper(), size, align="centre")
        dice, old = ({die.value: die for die in each.deposited[row.id]} for each in (board, before))
        for column, value in enumerate(row.values):
            spot = Rect(body.x + side + column * pitch, y - side // 2, side, side)
            face = marks.die(board, dice[value], side) if value in dice else marks.socket(side, str(value))
            canvas.place_at(face, spot.centre)
            if dice.get(value) != old.get(value):
                marks.mark_die(canvas, spot)
            if (row.id, value) in ringed:
                marks.ring(canvas, spot.inset(-3))
        x = body.x + side + 6 * pitch + 8
        reward = marks.gifts([row.reward], body.right - x - 8, size)
        canvas.place_from(reward, (x, y))


def band(board: Board, side: int, ringed: Collection[tuple[str, int]] = ()) -> SubjectBand:
    canvas = blank(side * 3 // 4 + 12 + len(board.deposited) * (side + 12))
    draw(canvas, Rect(0, 0, WIDTH, canvas.bounds.height), board, board, side, ringed)
    return SubjectBand(_("the Depository"), canvas)
