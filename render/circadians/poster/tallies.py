"""Counts and name tags, for the players' bases and the Rival's board."""

from engines.circadians.state import Board, OwnedDie
from engines.core.i18n import ngettext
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
    die = symbols.die(board, OwnedDie(owner, 5), 44)
    if owed:
        rest = ngettext("{count} spare, owes {owed}", "{count} spare, owes {owed}", reserve, owed=owed)
    else:
        rest = ngettext("{count} spare", "{count} spare", reserve)
    return Canvas.row([die, word(f"×{active}", 38), word(rest, theme.SMALL, theme.MUTED, False)], 5)


@cached_piece
def chip(name: str, colour: str, points: int | None = None) -> Canvas:
    label = [word(name, 22, bold=False)]
    if points is not None:
        label.append(word(str(points), 24, theme.GOLD))
    return tag(Canvas.row(label, 6), colour)
