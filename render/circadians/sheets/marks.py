"""Amounts, points, dice and effects, set as tightly as their least sizes allow."""

from collections.abc import Sequence

from engines.circadians.components.effects import Effect, ItemBonus, OnLaunch
from engines.circadians.components.goods import ALGAE, CARD, DIE, ENERGY, GEM, WATER
from engines.circadians.state import Board, OwnedDie
from engines.circadians.words.amounts import values_text
from engines.core.counts import kinds
from engines.core.i18n import pgettext
from engines.core.words.phrases import signed
from render.circadians import symbols
from render.common import Canvas, Rect, icons, pieces, theme
from render.common.cache import cached_piece
from render.common.sheets import mark_changed
from render.common.theme import ICON, READABLE

TRACK_GOODS = {"green": ALGAE, "yellow": ENERGY, "red": GEM}
GARAGE, CANTINA = "garage-variant", "glass-mug-variant"
COUNTED = {
    "farm_tile": symbols.FARM,
    "upgrade_tile": symbols.UPGRADE,
    "negotiation": symbols.PLACES["negotiation"][0],
}
COUNTED_GOODS = {"item": CARD, "gem": GEM, "water": WATER, "active_die": DIE}


def text(words: str, size: int = READABLE, colour: str = theme.TEXT) -> Canvas:
    return pieces.word(words, size, colour)


def quiet(words: str, size: int = READABLE) -> Canvas:
    """Words in the muted colour."""
    return pieces.word(words, size, theme.MUTED, False)


@cached_piece
def icon(name: str, size: int = ICON, colour: str = theme.TEXT) -> Canvas:
    """An icon without the margins that a narrow one has in its square."""
    left, _top, right, _bottom = icons.icon(name, size).getbbox() or (0, 0, size, size)
    piece = Canvas(right - left + 2, size)
    piece.icon((size // 2 - left + 1, size // 2), name, size, colour)
    return piece


def good(kind: int, size: int = ICON) -> Canvas:
    return icon(symbols.GOODS[kind][0], size, symbols.GOODS[kind][1])


@cached_piece
def amount(figure: str, kind: int, size: int = READABLE) -> Canvas:
    return Canvas.row([text(figure, size), good(kind, size + 4)], 1)


def amounts(bundle: Sequence[int], size: int = READABLE, lead: str = "") -> list[Canvas]:
    return [amount(f"{lead}{bundle[kind]}", kind, size) for kind in kinds(tuple(bundle))]


def goods(bundle: Sequence[int], size: int = READABLE, lead: str = "") -> Canvas:
    return Canvas.row(amounts(bundle, size, lead) or [quiet("0", size)], size // 8)


def price(bundle: Sequence[int], size: int = READABLE) -> Canvas:
    return goods(bundle, size) if any(bundle) else quiet(pgettext("a price of nothing", "free"), size)


def exchange(paid: Canvas, result: Canvas, size: int = READABLE) -> Canvas:
    return Canvas.row([paid, icon("menu-right", size * 3 // 2, theme.GOLD), result], size // 5)


def deal(pay: Sequence[int], result: Canvas, size: int = READABLE) -> Canvas:
    return exchange(goods(pay, size), result, size) if any(pay) else result


@cached_piece
def star(points: int | str, size: int = 68) -> Canvas:
    piece = Canvas(size, size)
    piece.place(pieces.points(size, ""), 0, 0)
    figure = max(READABLE, size // 2)
    piece.text((size // 2, size // 2 + 2), str(points), figure, theme.INK, bold=True, align="centre")
    return piece


def track_seal(track: str, size: int) -> Canvas:
    return pieces.seal(size, symbols.TRACKS[track], symbols.GOODS[TRACK_GOODS[track]][0])


def place_seal(place: str, size: int) -> Canvas:
    return pieces.seal(size, symbols.PLACES[place][1], symbols.PLACES[place][0])


def die(board: Board, placed: OwnedDie, size: int) -> Canvas:
    """A die on a shared board. Its value is a figure, as pips beside an emblem are too fine for a phone."""
    return _die(size, theme.SEATS[placed.owner], placed.value, symbols.emblems(board)[placed.owner])


@cached_piece
def _die(size: int, colour: str, value: int, emblem: str) -> Canvas:
    piece, side = Canvas(size, size), size * 7 // 16
    piece.place(pieces.plain_die(size, colour, ""), 0, 0)
    tab = Rect(size - side, size - side, side, side)
    piece.box(tab, theme.INK, size // 7)
    piece.icon(tab.centre, emblem, side - 3, colour)
    figure = max(READABLE, size * 3 // 4)
    piece.text((size * 5 // 16, size * 7 // 16), str(value), figure, theme.INK, bold=True, align="centre")
    return piece.as_icon(f"die {value}")


@cached_piece
def socket(size: int, label: str = "") -> Canvas:
    """An empty space for a die, with the values that it takes if not all."""
    if not label:
        return pieces.socket(size, theme.WELL, "cube-outline")
    figures = quiet(label, max(READABLE, size // 2))
    piece = Canvas(max(size, figures.bounds.width + 12), size)
    piece.box(piece.bounds, theme.lighter(theme.WELL, 0.3), size // 5)
    piece.box(piece.bounds.inset(2), theme.WELL, size // 6)
    piece.place_at(figures, piece.bounds.centre)
    return piece


def ring(canvas: Canvas, rect: Rect, radius: int = 14) -> None:
    """Draw a ring around what can be chosen, or has been."""
    canvas.box(rect, theme.TEXT, radius, stroke=6)


def mark_die(canvas: Canvas, rect: Rect) -> None:
    """Mark a die as changed. The dark line parts the mark from a die of a like colour."""
    mark_changed(canvas, rect.inset(-10), 21)
    canvas.box(rect.inset(-3), theme.INK, 15, stroke=3)


def within(parts: Sequence[Canvas], room: int, gap: int = 6) -> Canvas:
    """A row of as many as fit, and then a count of the rest."""
    for shown in range(len(parts), 0, -1):
        row = [*parts[:shown], quiet(f"+{len(parts) - shown}")] if parts[shown:] else parts
        if sum(part.bounds.width + gap for part in row) - gap <= room:
            return Canvas.row(row, gap)
    return quiet("…" if parts else "")


def glyphs(effects: Sequence[Effect], room: int, size: int = READABLE) -> Canvas:
    return within([glyph(effect, size) for effect in effects], room, 14)


def gifts(effects: Sequence[Effect], room: int, size: int = READABLE) -> Canvas:
    """As `glyphs`, but a gain has a plus, so as not to be read as a price."""
    found = [goods(each.get, size, "+") if each.op == "gain" else glyph(each, size) for each in effects]
    return within(found, room, 14)


@cached_piece
def glyph(effect: Effect, size: int = READABLE) -> Canvas:
    """An effect, after the garages and the place that it is for."""
    parts = []
    if isinstance(effect, OnLaunch) and effect.garages:
        parts += [icon(GARAGE, size + 4, theme.MUTED), quiet(f"{values_text(effect.garages)}:", size)]
    if (at := getattr(effect, "at", "any")) in symbols.PLACES:
        parts.append(place_seal(at, size + 6))
    return Canvas.row([*parts, *_deed(effect, size)], 5)


def _deed(effect: Effect, size: int) -> list[Canvas]:
    match effect.op:
        case "gain":
            return [goods(effect.get, size)]
        case "on_visit":
            return [goods(effect.get, size, "+")]
        case "lose":
            return [goods(effect.what, size, "−")]
        case "income":
            return [goods(effect.get, size), icon(symbols.EACH_HARVEST, size + 4, theme.MUTED)]
        case "discount":
            if len(kinds(effect.off)) > 1 and len(set(effect.off) - {0}) == 1:
                return [text(pgettext("a discount", "{number} off", number=max(effect.off)), size)]
            return [goods(effect.off, size), text(pgettext("after the amount of a discount", "off"), size)]
        case "surcharge":
            return [text(pgettext("a verb before a price", "pay"), size), goods(effect.pay, size)]
        case "adjust":
            return [good(DIE, size + 4), text(symbols.adjustment(effect.mode), size)]
        case "fee":
            return [text(symbols.fee_change(effect.delta), size)]
        case "farm_boost":
            return [icon(symbols.FARM, size + 4), good(DIE, size + 4), text(signed(effect.n), size)]
        case "closed":
            return [icon("lock", size + 4)]
        case "score":
            return _score(effect, size)
    return [text(symbols.effect_lead(effect.op), size), icon(symbols.EFFECT_ICONS[effect.op], size + 4)]


def _score(effect: ItemBonus, size: int) -> list[Canvas]:
    if effect.per in COUNTED_GOODS:
        thing = good(COUNTED_GOODS[effect.per], size + 4)
    elif effect.per in TRACK_GOODS:
        thing = track_seal(effect.per, size + 6)
    elif effect.per in COUNTED:
        thing = icon(COUNTED[effect.per], size + 4)
    elif effect.per == "tracks":
        thing = text(pgettext("after “per”", "track"), size)
    else:
        thing = text(pgettext("after “per”", "ring"), size)
    if effect.each == 1:
        per = pgettext("between points and what they are for", "per")
    else:
        per = pgettext("between points and what they are for", "per {number}", number=effect.each)
    return [text(f"+{effect.vp}", size, theme.GOLD), pieces.points(size + 4, ""), quiet(per, size), thing]
