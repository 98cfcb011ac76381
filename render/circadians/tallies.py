"""Counts and name tags, for the players' bases and the Rival's board."""

from engines.circadians.state import Board, Die
from render.circadians import symbols
from render.common import Canvas, theme
from render.common.cache import cached_piece
from render.common.pieces import word
from render.common.rows import tag


@cached_piece
def count(kind: int, amount: int) -> Canvas:
    return Canvas.row(
        [symbols.good(kind, 34), word(str(amount), 38, theme.TEXT if amount else theme.MUTED)], 1
    )


def dice(board: Board, owner: int, active: int, reserve: int, owed: int = 0) -> Canvas:
    die = symbols.die(board, Die(owner, 5), 44)
    rest = f"{reserve} spare" + f", owes {owed}" * bool(owed)
    return Canvas.row([die, word(f"×{active}", 38), word(rest, theme.SMALL, theme.MUTED, False)], 5)


@cached_piece
def chip(name: str, colour: str, points: int | None = None) -> Canvas:
    label = Canvas.row(
        [word(name, 22, bold=False), *([] if points is None else [word(str(points), 24, theme.GOLD)])], 6
    )
    return tag(label, colour)
