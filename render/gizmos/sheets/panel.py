"""What a player sees beside a question."""

from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.view import GizmosView
from engines.gizmos.words import chain
from engines.gizmos.words.cards import ROMAN
from engines.gizmos.words.prompts import MARBLES
from render.common import Canvas, Rect, Scene, Sheet, theme
from render.common.pieces import word
from render.gizmos.palette import marble
from render.gizmos.sheets import cards, dispenser, market, mats, spread
from render.gizmos.sheets.bands import GizmosBand, sheets_of

CARD = 126  # tall, which leaves room for three lines of racks
MOST_RESEARCHED = 40  # two sheets


def panel(view: GizmosView, scene: Scene, focus: object) -> list[Sheet]:
    if isinstance(focus, GizmosCard):
        # A payment's label names its converters.
        return sheets_of([_price(view, focus), mats.own(view, scene, numbered=["converter"])])
    if focus == MARBLES:
        return sheets_of([dispenser.band(view), mats.own(view, scene)])
    affordable = _buildable(view)
    if view.research:
        subject = f"the level {ROMAN[view.research.level]} cards that you are researching"
        drawn = spread.rows(subject, view, view.reachable(), MOST_RESEARCHED, affordable)
        return sheets_of([*drawn, mats.own(view, scene)])
    return sheets_of([market.band(view, CARD, affordable), mats.own(view, scene, affordable)])


def _buildable(view: GizmosView) -> list[GizmosCard]:
    """Once the turn's action is spent, only a Research or a gizmo can lead to a Build."""
    if view.over:
        return []
    if view.seat == view.turn and view.acted and not view.research:
        return chain.free_cards(view)
    return view.affordable()


def _price(view: GizmosView, card: GizmosCard) -> GizmosBand:
    """The card, and what it costs this player."""
    price = view.price(card)
    if card in chain.free_cards(view) or not price.least:
        cost = word("Free", 96, theme.GOOD)
    else:
        colour = "multi" if price.colour is None else COLOURS[price.colour]
        marbles = Canvas.row([marble(colour, min(104, 570 // price.least - 8))] * price.least, 8)
        cost = Canvas.column([word(f"It costs you {price.least}", 52), marbles], 14)

    def draw(sheet: Sheet, rect: Rect) -> None:
        left, right = rect.inset(spread.MARGIN).columns(2, spread.GAP)
        cards.lay(sheet, left, view, card, False)
        sheet.place_at(cost, right.centre)

    return GizmosBand(f"card {card.id} and its price", spread.WIDE + 2 * spread.MARGIN, draw)
