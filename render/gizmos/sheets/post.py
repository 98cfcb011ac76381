"""What the channel sees after a move."""

from engines.core.i18n import pgettext
from engines.gizmos.view import GizmosView
from engines.gizmos.words.summary import stage
from render.common import Rect, Scene, Sheet, sheets
from render.gizmos import art
from render.gizmos.sheets import market, mats, news
from render.gizmos.sheets.bands import TALLEST, GizmosBand, height_of, joined, sheets_of

# From the roomiest: the heights of a card and of a player's line, and the gap between lines.
HEIGHTS = (140, 84, 10), (124, 80, 9), (120, 72, 8), (120, 63, 6)
MOVER_LINES = 5


def post(view: GizmosView, scene: Scene, before: GizmosView | None, mover: int | None) -> list[Sheet]:
    """One sheet if it can all be got on one, and otherwise two roomy ones."""
    for heights in HEIGHTS:
        bands = _bands(view, scene, before, mover, *heights)
        if height_of(bands) <= TALLEST:
            return sheets_of(bands)
    return sheets_of(_bands(view, scene, before, mover, *HEIGHTS[0]))


def _bands(
    view: GizmosView,
    scene: Scene,
    before: GizmosView | None,
    mover: int | None,
    card: int,
    line: int,
    gap: int,
) -> list[GizmosBand]:
    """The display and the standings. The mover's racks are added only when they hold a new card."""
    standings = []
    for seat in range(len(view.areas)):
        changed = news.of_seat(view, before, seat)
        if seat == mover and changed.cards:
            standings.append(mats.brief(view, scene, seat, max(line, 76), changed, MOVER_LINES))
        else:
            standings.append(mats.brief(view, scene, seat, line, changed))

    def heading(sheet: Sheet, _rect: Rect) -> None:
        sheets.heading(sheet, stage(view), scene, art.heading(), view.last_round and not view.over)

    table = market.band(view, card, news=news.of_market(view, before))
    return [
        joined(table.subject, [GizmosBand("", sheets.HEADING, heading), table]),
        joined(pgettext("what a picture shows", "each player's score, marbles and gizmos"), standings, gap),
    ]
