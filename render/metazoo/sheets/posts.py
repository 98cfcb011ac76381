"""What the channel sees after a move."""

from engines.core.i18n import _
from engines.core.words.phrases import all_of
from engines.metazoo.view import MetaZooView
from engines.metazoo.words.focus import MetaZooFocus
from engines.metazoo.words.names import card_name, lane_note
from engines.metazoo.words.summary import stage
from render.common import Scene, Sheet
from render.common.sheets import EDGE, HEADING, heading
from render.common.stacking import depth, place, stacked
from render.metazoo import art
from render.metazoo.sheets import cards, changes, lanes, plates
from render.metazoo.sheets.changes import LaneChanges

NEW_CARDS = 400  # the most height that they take


def draw(view: MetaZooView, scene: Scene, before: MetaZooView | None, mover: int | None) -> list[Sheet]:
    """The lanes, and then the cards that the mover has just brought out, since tiles have no wording."""
    table, old = view.table, before.table if before else None
    changed = changes.between(old, table) if old else LaneChanges()
    bands = [plates.draw(table, scene, old), *lanes.draw(table, changed, MetaZooFocus())]
    sheet = Sheet(_("The four lanes"), 2 * EDGE + HEADING + depth(bands) + 4)
    heading(sheet, stage(view), scene, art.heading())
    place(sheet, bands)
    if not old or mover is None or not (new := changes.new_cards(old, table, mover)):
        return [sheet]
    shown = [
        cards.printed(table.parts.cards[card])._replace(note="" if lane is None else lane_note(lane))
        for card, lane in new
    ]
    subject = _(
        "New from {name}: {cards}",
        name=scene.names[mover],
        cards=all_of(card_name(each.card) for each in shown),
    )
    return [sheet, stacked(subject, cards.listing(table.parts, shown, NEW_CARDS))]
