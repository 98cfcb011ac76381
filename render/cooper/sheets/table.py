"""The sheet that follows every sitting: the island with its workers, the ships round it, and the players."""

from engines.cooper.components.effects import ITEMS
from engines.cooper.rules import scoring
from engines.cooper.state import CooperPlayer, CooperTable
from engines.cooper.view import CooperView
from engines.cooper.words.summary import is_last_round, stage
from engines.core.i18n import _
from render.common import Canvas, Rect, Scene, Sheet, pieces, sheets, theme
from render.cooper import art
from render.cooper.sheets import players, sea, sections, tokens

GAP = 5
SCORE = 220  # the room for a score, with its change


def sheet(view: CooperView, scene: Scene, before: CooperTable | None) -> Sheet:
    table, count = view.table, len(view.table.players)
    # Two players have room for a second line each.
    row, ring = {2: (128, 404), 3: (76, 424)}.get(count, (66, 386))
    height = 2 * sheets.EDGE + sheets.HEADING + theme.GAP + ring + count * (row + GAP)
    subject = _("Cooper Island: {stage}. The workers, the ships and every player's goods", stage=stage(view))
    made = Sheet(subject, height)
    sheets.heading(made, stage(view), scene, art.heading(), is_last_round(view))
    sections.on_the_island(made, sea.ring(made, made.take(ring, GAP), table, before), table, before)
    for seat in range(count):
        _player(made, made.take(row, GAP), table, scene, seat, before)
    return made


def _player(
    made: Sheet, rect: Rect, table: CooperTable, scene: Scene, seat: int, before: CooperTable | None
) -> None:
    player, earlier = table.players[seat], before.players[seat] if before else None
    sheets.mat(made, rect, seat, seat in scene.waiting)
    score = sum(scoring.breakdown(table, seat).values())
    gained = score - sum(scoring.breakdown(before, seat).values()) if before else 0
    if rect.height < 100:
        line = rect.inset(12, 0)
        sheets.name_plate(
            made,
            line,
            seat,
            scene.names[seat],
            score,
            gained,
            holdings=_goods(player, earlier, score, gained),
        )
        return
    top, y = Rect(rect.x + 14, rect.y + 8, rect.width - 28, 60), rect.bottom - 34
    sheets.name_plate(
        made, top, seat, scene.names[seat], score, gained, holdings=tokens.crew(player, seat, 280)
    )
    goods = made.place_from(tokens.totals(player, ITEMS, earlier), (rect.x + 2, y))
    means = [*players.means(player, earlier), *players.works(table.parts, player, earlier)]
    made.place_from(tokens.within(means, rect.width - goods - 30, 22), (rect.right - 16, y), "right")


def _goods(player: CooperPlayer, before: CooperPlayer | None, score: int, gained: int) -> Canvas:
    """A player's totals, padded so that their columns line up however wide the score beside them is."""
    figures = [pieces.points(48, ""), pieces.word(str(score), 56, theme.GOLD)]
    if gained:
        figures.append(sheets.change(gained))
    padding = max(1, SCORE - Canvas.row(figures, 6).bounds.width)
    return Canvas.row([tokens.totals(player, ITEMS, before), Canvas(padding, 1)], 0)
