"""What a player sees beside a question."""

from engines.core.i18n import pgettext
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.components.marbles import COLOURS
from engines.gizmos.view import GizmosView
from engines.gizmos.words import chain
from engines.gizmos.words.powers import ROMAN
from engines.gizmos.words.questions.effects import MARBLES_FOCUS
from render.common import Canvas, Rect, Scene, Sheet, theme
from render.common.pieces import word
from render.gizmos.palette import marble
from render.gizmos.sheets import cards, dispenser, market, mats, spread
from render.gizmos.sheets.bands import GizmosBand, sheets_of

CARD_HEIGHT = 126  # which leaves room for three lines of racks
MOST_RESEARCHED = 40  # two sheets


def panel(view: GizmosView, scene: Scene, focus: object) -> list[Sheet]:
    if isinstance(focus, GizmosCard):
        # A payment's label names its converters.
        return sheets_of([_price(view, focus), mats.own(view, scene, numbered=["converter"])])
    if focus == MARBLES_FOCUS:
        return sheets_of([dispenser.band(view), mats.own(view, scene)])
    affordable = _buildable(view)
    if view.research:
        level = ROMAN[view.research.level]
        subject = pgettext(
            "what a picture shows", "the level {level} cards that you are researching", level=level
        )
        drawn = spread.rows(subject, view, view.reachable(), MOST_RESEARCHED, affordable)
        return sheets_of([*drawn, mats.own(view, scene)])
    return sheets_of([market.band(view, CARD_HEIGHT, affordable), mats.own(view, scene, affordable)])


def _buildable(view: GizmosView) -> list[GizmosCard]:
    """The cards to give a rim. Once the action is spent, only a Research or a gizmo can lead to a Build."""
    if view.over:
        return []
    if view.seat == view.turn and view.acted and not view.research:
        return chain.free_cards(view)
    return view.affordable()


def _price(view: GizmosView, card: GizmosCard) -> GizmosBand:
    """The card, and what it costs this player."""
    price = view.price(card)
    if card in chain.free_cards(view) or not price.least:
        cost = word(pgettext("the price of a card", "Free"), 96, theme.GOOD)
    else:
        colour = "multi" if price.colour is None else COLOURS[price.colour]
        marbles = Canvas.row([marble(colour, min(104, 570 // price.least - 8))] * price.least, 8)
        caption = pgettext("above that many marbles", "It costs you {number}", number=price.least)
        cost = Canvas.column([word(caption, 52), marbles], 14)

    def draw(sheet: Sheet, rect: Rect) -> None:
        left, right = rect.inset(spread.MARGIN).columns(2, spread.GAP)
        cards.lay(sheet, left, view, card, False)
        sheet.place_at(cost, right.centre)

    subject = pgettext("what a picture shows", "card {card} and its price", card=card.id)
    return GizmosBand(subject, spread.WIDE + 2 * spread.MARGIN, draw)
