"""A card's power as a row of symbols: trigger, arrow, effect."""

from typing import NamedTuple

from engines.core.i18n import pgettext
from engines.gizmos.components.cards import GizmosCard, GizmosTrigger
from engines.gizmos.view import GizmosView
from engines.gizmos.words.powers import ROMAN
from render.common import Canvas, Rect, lettering, pieces, theme
from render.common.rows import fitted
from render.gizmos import palette
from render.gizmos.palette import ICONS, marble

ARROW = ((0.15, 0.1), (0.95, 0.5), (0.15, 0.9))
SMALLEST = 8  # of a symbol


class EndBonusWorth(NamedTuple):
    """What an end bonus would score now. It names a seat where the card is nobody's."""

    points: int
    seat: int | None = None


def worth_of(view: GizmosView, card: GizmosCard, owner: int | None = None) -> EndBonusWorth | None:
    """What the card's end bonus would score now, if it has one.

    That is for its owner, or else for the view's seat, or for a spectator the player whose turn it is.
    """
    if card.effect.op != "end_score":
        return None
    seat = next(each for each in (owner, view.seat, view.turn) if each is not None)
    area = view.areas[seat]
    return EndBonusWorth(
        sum(area.ring) if card.effect.per == "energy" else area.tokens, seat if owner is None else None
    )


def power(
    card: GizmosCard, size: int, room: int, with_action: bool = True, worth: EndBonusWorth | None = None
) -> Canvas:
    """A card's symbols, as large as fits the room. In a column, the heading already names the action."""
    trigger = trigger_symbols(card.trigger, size, with_action) if card.trigger else []
    symbols = [*trigger, *effect_symbols(card, size, worth)]
    row = Canvas.row(symbols, size // 16)
    if row.bounds.width <= room:
        return row
    # Lettering does not shrink with the symbols, so a long word may fit at no size.
    return power(card, size - 2, room, with_action, worth) if size > SMALLEST else fitted(symbols, room, 0)


def trigger_symbols(
    trigger: GizmosTrigger, size: int, with_action: bool, least: int = theme.SMALL
) -> list[Canvas]:
    """The symbols up to the arrow. No lettering among them is smaller than `least`."""
    action = trigger.on.split("_")[0]
    symbols = [_icon(action, size)] if with_action or action == "file" else []
    symbols += [marble(colour, size) for colour in trigger.colours]
    if trigger.on == "build_from_archive":
        symbols.append(_icon("file", size))
    if trigger.level:
        symbols.append(level_tag(trigger.level, size, least))
    return [*symbols, _arrow(size)]


def effect_symbols(
    card: GizmosCard, size: int, worth: EndBonusWorth | None = None, least: int = theme.SMALL
) -> list[Canvas]:
    """The symbols of a card's effect. No lettering among them is smaller than `least`."""
    effect = card.effect
    match effect.op:
        case "draw" | "pick":
            symbol = draw_symbol(size) if effect.op == "draw" else _icon("pick", size, palette.PICK)
            return [symbol, _word(str(effect.n), size, least)] if effect.n > 1 else [symbol]
        case "vp":
            return [star(size + 4, str(effect.n), least)]
        case "file" | "research":
            return [_icon(effect.op, size)]
        case "free_build":
            return [_icon("build", size), level_tag(effect.level, size, least)]
        case "convert":
            source = marble("multi" if effect.source == "any" else effect.source, size)
            return [*[source] * effect.n, _arrow(size), marble("multi", size)]
        case "double":
            return [*(marble(colour, size) for colour in effect.colours), _word("×2", size, least)]
        case "limits":
            raised = [("ring", effect.storage), ("file", effect.archive), ("research", effect.research)]
            raised = [(limit, by) for limit, by in raised if by]
            sign = "+" if len(raised) < 3 or size > 30 else ""
            return [
                part
                for limit, by in raised
                for part in (_icon(limit, size), _word(f"{sign}{by}", size, least))
            ]
        case "discount":
            what = {"archive": "file", "research": "research"}.get(effect.when)
            cheaper = _icon(what, size) if what else level_tag(2, size, least)
            return [_icon("build", size), cheaper, _word("−1", size, least)]
        case "forbid":
            return [forbidden(effect.action, size + 4, theme.INK)]
        case "end_score":
            counted = marble("multi", size) if effect.per == "energy" else star(size + 4, "1", least)
            rule = [counted, _word("=", size, least), pieces.points(size + 4, "")]
            if not worth:
                return rule
            whose = [] if worth.seat is None else [pieces.seat_badge(size * 3 // 4, worth.seat)]
            now = pgettext("what an end bonus is worth so far", "now {points}", points=worth.points)
            shown = rule if size > 30 else [counted]
            return [*shown, *whose, _word(f" {now}", size * 7 // 8, least)]


def draw_symbol(size: int) -> Canvas:
    """The symbol of a random marble. It is square, so that it cannot be taken for a marble."""
    piece = Canvas(size, size)
    piece.box(piece.bounds, palette.DRAW, size // 4)
    piece.icon(piece.bounds.centre, "help", size * 3 // 4, theme.TEXT)
    return piece.as_icon("draw")


def forbidden(action: str, size: int, colour: str) -> Canvas:
    """An action's icon, struck out."""
    piece = Canvas(size, size)
    piece.icon(piece.bounds.centre, ICONS[action], size * 2 // 3, colour)
    piece.icon(piece.bounds.centre, "cancel", size + size // 6, theme.ALERT)
    return piece.as_icon(f"no {action}")


def star(size: int, text: str, least: int) -> Canvas:
    """A star with points on it. It grows if its figure would be smaller than `least`."""
    if least <= max(theme.SMALL, size * 11 // 20):
        return pieces.points(size, text)
    size = max(size, least * 7 // 5)
    piece = Canvas(size, size)
    piece.place(pieces.points(size, ""), 0, 0)
    piece.text((size // 2, size // 2 + 1), text, least, theme.INK, bold=True, align="centre")
    return piece


def _icon(name: str, size: int, colour: str = theme.INK) -> Canvas:
    return pieces.sign(ICONS[name], size, colour)


def _word(text: str, size: int, least: int) -> Canvas:
    return pieces.word(text, max(least, size * 4 // 5), theme.INK)


def level_tag(level: int, size: int, least: int) -> Canvas:
    """A level's numeral on the colour of its deck."""
    figure = max(least, size * 2 // 3)
    piece = Canvas(lettering.width(ROMAN[level], figure, True) + size // 3, max(size, figure))
    piece.box(piece.bounds, palette.BACKS[level], size // 6)
    piece.text(piece.bounds.centre, ROMAN[level], figure, theme.TEXT, bold=True, align="centre")
    return piece


def _arrow(size: int) -> Canvas:
    piece = Canvas(size * 2 // 5, size)
    piece.polygon(Rect(0, size // 4, piece.bounds.width, size // 2), ARROW, theme.FAINT_INK)
    return piece
