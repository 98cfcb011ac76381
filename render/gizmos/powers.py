"""A card's power as a row of symbols: trigger, arrow, effect."""

from typing import NamedTuple

from engines.gizmos.cards import Card, Trigger
from engines.gizmos.view import View
from engines.gizmos.words.cards import ROMAN
from render.gizmos import palette
from render.gizmos.palette import ICONS, marble
from render.kit import Canvas, Rect, lettering, pieces, theme

ARROW = ((0.15, 0.1), (0.95, 0.5), (0.15, 0.9))


class Worth(NamedTuple):
    """What an end bonus would score now. It names a seat where the card is nobody's."""

    points: int
    seat: int | None = None


def worth_of(view: View, card: Card, owner: int | None = None) -> Worth | None:
    """To its owner; or else to the view's seat, or for a spectator to the player whose turn it is."""
    if card.effect.op != "end_score":
        return None
    seat = next(each for each in (owner, view.seat, view.turn) if each is not None)
    area = view.areas[seat]
    return Worth(
        sum(area.ring) if card.effect.per == "energy" else area.tokens, seat if owner is None else None
    )


def power(card: Card, size: int, room: int, with_action: bool = True, worth: Worth | None = None) -> Canvas:
    """As large as fits the room. In a column, the heading already names the action."""
    trigger = trigger_symbols(card.trigger, size, with_action) if card.trigger else []
    symbols = [*trigger, *effect_symbols(card, size, worth)]
    row = Canvas.row(symbols, size // 16)
    return row if row.bounds.width <= room else power(card, size - 2, room, with_action, worth)


def trigger_symbols(trigger: Trigger, size: int, with_action: bool) -> list[Canvas]:
    action = trigger.on.split("_")[0]
    symbols = [_icon(action, size)] if with_action or action == "file" else []
    symbols += [marble(colour, size) for colour in trigger.colours]
    if trigger.on == "build_from_archive":
        symbols.append(_icon("file", size))
    if trigger.level:
        symbols.append(_level(trigger.level, size))
    return [*symbols, _arrow(size)]


def effect_symbols(card: Card, size: int, worth: Worth | None = None) -> list[Canvas]:
    effect = card.effect
    match effect.op:
        case "draw" | "pick":
            symbol = draw_symbol(size) if effect.op == "draw" else _icon("pick", size, palette.PICK)
            return [symbol, _word(str(effect.n), size)] if effect.n > 1 else [symbol]
        case "vp":
            return [pieces.points(size + 4, str(effect.n))]
        case "file" | "research":
            return [_icon(effect.op, size)]
        case "free_build":
            return [_icon("build", size), _level(effect.level, size)]
        case "convert":
            source = marble("multi" if effect.source == "any" else effect.source, size)
            return [*[source] * effect.n, _arrow(size), marble("multi", size)]
        case "double":
            return [*(marble(colour, size) for colour in effect.colours), _word("×2", size)]
        case "limits":
            raised = [("ring", effect.storage), ("file", effect.archive), ("research", effect.research)]
            raised = [(limit, by) for limit, by in raised if by]
            sign = "+" if len(raised) < 3 or size > 30 else ""
            return [part for limit, by in raised for part in (_icon(limit, size), _word(f"{sign}{by}", size))]
        case "discount":
            what = {"archive": "file", "research": "research"}.get(effect.when)
            return [_icon("build", size), _icon(what, size) if what else _level(2, size), _word("−1", size)]
        case "forbid":
            return [forbidden(effect.action, size + 4, theme.INK)]
        case "end_score":
            counted = marble("multi", size) if effect.per == "energy" else pieces.points(size + 4, "1")
            rule = [counted, _word("=", size), pieces.points(size + 4, "")]
            if not worth:
                return rule
            whose = [] if worth.seat is None else [pieces.seat_badge(size * 3 // 4, worth.seat)]
            return [*(rule if size > 30 else [counted]), *whose, _word(f" now {worth.points}", size * 7 // 8)]


def draw_symbol(size: int) -> Canvas:
    """Square, so that it cannot be taken for a marble."""
    piece = Canvas(size, size)
    piece.box(piece.bounds, palette.DRAW, size // 4)
    piece.icon(piece.bounds.centre, "help", size * 3 // 4, theme.TEXT)
    return piece


def forbidden(action: str, size: int, colour: str) -> Canvas:
    piece = Canvas(size, size)
    piece.icon(piece.bounds.centre, ICONS[action], size * 2 // 3, colour)
    piece.icon(piece.bounds.centre, "cancel", size + size // 6, theme.ALERT)
    return piece


def _icon(name: str, size: int, colour: str = theme.INK) -> Canvas:
    return pieces.sign(ICONS[name], size, colour)


def _word(text: str, size: int) -> Canvas:
    return pieces.word(text, max(theme.SMALL, size * 4 // 5), theme.INK)


def _level(level: int, size: int) -> Canvas:
    figure = max(theme.SMALL, size * 2 // 3)
    piece = Canvas(lettering.width(ROMAN[level], figure, True) + size // 3, max(size, figure))
    piece.box(piece.bounds, palette.BACKS[level], size // 6)
    piece.text(piece.bounds.centre, ROMAN[level], figure, theme.TEXT, bold=True, align="centre")
    return piece


def _arrow(size: int) -> Canvas:
    piece = Canvas(size * 2 // 5, size)
    piece.polygon(Rect(0, size // 4, piece.bounds.width, size // 2), ARROW, theme.FAINT_INK)
    return piece
