"""A unit in a lane: a small card, or on a crowded side a chip."""

from collections import Counter
from typing import NamedTuple

from engines.core.i18n import pgettext
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.rules import actions, missions
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.sources import use_key
from engines.metazoo.state import Frame, Unit
from render.common import Canvas, Rect, lettering, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.rows import fitted, tag, wrapped
from render.metazoo import art, symbols

CARD, TALL, SHORT = 164, 62, 32  # a unit's height
FEW, ROOMY = 4, 7  # the most on a side that are cards, and that are all tall chips


class Chip(NamedTuple):
    """A unit as it stands. `marks` are icons, each with a figure and a colour."""

    card: MetaZooCard
    influence: int
    marks: tuple[tuple[str, str, str], ...]
    counts: bool
    reaching: bool = False
    ring: str = ""


def rows(facts: TableFacts, seat: int, lane: int, width: int) -> list[Canvas]:
    """One side of a lane, from the Terra outwards. The more units, the smaller they are."""
    side = _side(facts, seat, lane).items()
    if len(side) <= FEW:
        return wrapped(width, [small_card(unit, copies, width // 2 - 2, CARD) for unit, copies in side], 4)
    chips = []
    for unit, copies in side:
        piece = chip(unit, copies, width, TALL if len(side) <= ROOMY else SHORT)
        cut = any(label.text.endswith("…") for label in piece.labels)
        chips.append(chip(unit, copies, width, TALL) if cut else piece)
    return chips


def _side(facts: TableFacts, seat: int, lane: int) -> Counter[Chip]:
    """A player's units in a lane, with like tokens stacked."""
    table, found = facts.table, Counter[Chip]()
    creature = missions.has_creature(table, seat, lane)
    for unit in missions.present(table, seat, lane):
        ring = theme.FRESH if unit.uid in table.fresh else ""
        reaching = unit.lane != lane
        marks = marks_of(facts, unit)
        if reaching:
            origin = pgettext("the lane from which a unit reaches", "from {lane}", lane=unit.lane + 1)
            marks = ((symbols.KEYWORDS["gigantic"], origin, theme.MUTED),)
        counts = creature and not unit.tapped
        found[Chip(facts.cards[unit.card], facts.influence(unit), marks, counts, reaching, ring)] += 1
    return found


def marks_of(facts: TableFacts, unit: Unit) -> tuple[tuple[str, str, str], ...]:
    """What has become of a unit, as icons, each with a figure and a colour."""
    card, used = facts.cards[unit.card], facts.table.used
    keys = [use_key(Frame(unit.owner, uid=unit.uid, ability=at), card) for at in range(len(card.abilities))]
    destruction = facts.keyword("destruction", unit)
    marks = [
        (unit.tapped, symbols.TAPPED, "", theme.GOLD),
        (unit.damage, symbols.DAMAGE, str(unit.damage), symbols.HURT),
        (unit.hexes, symbols.HEX, str(unit.hexes), symbols.HEXED),
        (
            destruction,
            symbols.KEYWORDS["destruction"],
            str(destruction) if destruction > 1 else "",
            theme.TEXT,
        ),
        (facts.keyword("soar", unit), symbols.KEYWORDS["soar"], "", theme.TEXT),
        (unit.reach >= 0, symbols.KEYWORDS["gigantic"], "", theme.TEXT),
        (card.symbol, symbols.SYMBOL, "", theme.GOLD),
        (any(key in used for key in (*keys, actions.soar_key(unit, card))), symbols.SPENT, "", theme.MUTED),
    ]
    return tuple((icon, text, tint) for shown, icon, text, tint in marks if shown)


@cached_piece
def small_card(unit: Chip, copies: int, width: int, height: int) -> Canvas:
    """A unit as a card. One that does not count is dim, and one that only reaches here is an outline."""
    card, piece, paint = unit.card, Canvas(width, height), _paint(unit)
    name = f"{symbols.name(card)} ×{copies}" if copies > 1 else symbols.name(card)
    lines = min(3, max(2, len(lettering.wrap(name, width - 8, theme.SMALL, True))))
    window = Rect(4, 4, width - 8, height - lines * 22 - 10)
    bright = unit.counts and not unit.reaching
    piece.box(piece.bounds, theme.mix(theme.PAPER, paint, 0.15) if bright else theme.WELL, 11)
    if unit.reaching:
        piece.icon(window.centre, art.figure(card), window.height * 3 // 4, theme.mix(paint, theme.WELL, 0.3))
    else:
        piece.cover(window, art.portrait(card, window.width, window.height), 8)
        if not unit.counts:
            piece.shade(window, theme.WELL, 0.6)
    piece.box(piece.bounds, unit.ring or paint, 11, stroke=4 if unit.ring else 2)
    words = Rect(4, window.bottom + 1, width - 8, lines * 22)
    piece.paragraph(words, name, theme.SMALL, theme.INK if bright else theme.MUTED, bold=True)
    badge = Rect(0, 0, max(42, lettering.width(str(unit.influence), 38, True) + 10), 46)
    piece.box(badge, theme.INK, 11)
    piece.box(badge, unit.ring or paint, 11, stroke=3)
    piece.text(badge.centre, str(unit.influence), 38, _ink(unit), bold=True, align="centre")
    for printed in _printed(unit, 20):
        piece.place_from(tag(printed, theme.INK, 26), (badge.right, 17))
    piece.place_from(symbols.aura(card.aura, 26), (width - 6, 19), "right")
    for at, line in enumerate(reversed(wrapped(width - 22, _signs(unit, 20, False), 2))):
        piece.place_from(tag(line, theme.INK, 26), (4, window.bottom - 13 - 26 * at))
    return piece


@cached_piece
def chip(unit: Chip, copies: int, width: int, height: int) -> Canvas:
    """A unit as a strip. A tall one has its marks on a line of their own."""
    card, piece, tall = unit.card, Canvas(width, height), height > 50
    paint, ink = _paint(unit), _ink(unit)
    figure = Rect(0, 0, 44 if tall else 36, height)
    piece.box(piece.bounds, theme.WELL if unit.reaching else theme.mix(paint, theme.TABLE, 0.76), 10)
    if not unit.reaching:
        piece.box(figure, paint, 10)
    edge = 2 if tall else 1
    piece.box(piece.bounds, unit.ring or paint, 10, stroke=3 if unit.ring else edge)
    on_figure = ink if unit.reaching or not unit.counts else theme.ink_on(paint)
    size, left = 44 if tall else 28, figure.right + 5
    piece.text(
        figure.centre, str(unit.influence), size, on_figure, bold=True, align="centre", room=figure.width
    )
    marks = [*_printed(unit, 22 if tall else 20), *_signs(unit, 22 if tall else 20, tall)]
    row = fitted(marks, width - left - 4 if tall else 150, 3)
    y = 17 if tall else height // 2
    right = width - 4
    if not tall:
        right -= piece.place_from(row, (right, y), "right")
    if copies > 1:
        right -= piece.place_from(word(f"×{copies}", 24), (right, y), "right")
    piece.text((left, y), symbols.name(card), 24 if tall else 20, ink, bold=True, room=right - left)
    if tall:
        piece.place_from(row, (left, height - 16))
    return piece


def _paint(unit: Chip) -> str:
    colour = symbols.colour(unit.card)
    return colour if unit.counts else theme.mix(colour, theme.WELL, 0.62)


def _ink(unit: Chip) -> str:
    return theme.TEXT if unit.counts else theme.MUTED


def _printed(unit: Chip, size: int) -> list[Canvas]:
    """The printed Influence, if it differs. After an icon it would read as that icon's figure."""
    differs = unit.influence != unit.card.influence and not unit.reaching
    return [word(f"({unit.card.influence})", size, theme.MUTED)] if differs else []


def _signs(unit: Chip, size: int, with_aura: bool) -> list[Canvas]:
    card = unit.card
    icons = [symbols.TYPES[card.type]]
    if card.dual:
        icons.append(symbols.TYPES["equipment"])
    if with_aura:
        icons.append(symbols.AURAS[card.aura][0])
    signs = [sign(icon, size, _ink(unit)) for icon in icons]
    for icon, text, tint in unit.marks:
        parts = [sign(icon, size, tint)]
        if text:
            parts.append(word(text, size, tint))
        signs.append(Canvas.row(parts, 0))
    return signs
