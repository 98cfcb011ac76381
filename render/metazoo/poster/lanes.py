"""The four lanes, with a side above and below each Terra."""

from engines.core.i18n import pgettext
from engines.metazoo.components.cards import MetaZooCard
from engines.metazoo.components.parts import LANES
from engines.metazoo.rules import missions
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooTable
from engines.metazoo.words.lanes import MissionWorth, standing, worths
from render.common import Canvas, Rect, lettering, pieces, theme
from render.common.pieces import sign, word
from render.common.rows import counted, fitted, tag
from render.metazoo import art, cards, symbols
from render.metazoo.poster import units

TOTAL, NAME, VISTA = 62, 46, 84  # the heights of a side's total, and of a Terra's name and picture
CARD = units.CARD  # even an empty side has room for one
LONGEST_TEXT = 8  # lines


def draw(table: MetaZooTable, below: int) -> Canvas:
    """The lanes of the poster. `below` is the seat at the bottom."""
    facts, seats, worth = TableFacts(table), (1 - below, below), worths(table)
    width = Rect(0, 0, theme.BAND, 0).columns(4, 8)[0].width - 12
    sides = [[units.rows(facts, seat, lane, width) for lane in LANES] for seat in seats]
    depths = ([sum(row.bounds.height + 4 for row in rows) for rows in side] for side in sides)
    upper, lower = (max(CARD + 4, *depth) + 10 for depth in depths)
    terras = [table.parts.cards[terra.card] if terra else None for terra in table.terras]
    texts = [_lasting_text(table, card) if card else "" for card in terras]
    lines = min(LONGEST_TEXT, max(len(lettering.wrap(text, width - 16, 22)) for text in texts))
    middle = NAME + VISTA + max(2, lines) * lettering.leading(22) + 12
    band = Canvas.band(upper + lower + 2 * TOTAL + middle)
    for lane, column in zip(LANES, band.bounds.columns(4, 8), strict=True):
        card, closed = terras[lane], bool(table.closed[lane])
        band.cover(
            column, art.lane(card.aura if card else "", lane, column.width, upper, column.height, closed), 16
        )
        terra = Rect(column.x + 6, upper + TOTAL, width, middle)
        _terra(band, terra, table, lane, card, texts[lane])
        totals = Rect(terra.x, upper, width, TOTAL - 4), Rect(terra.x, terra.bottom + 4, width, TOTAL - 4)
        _totals(band, facts, lane, worth.get(lane), dict(zip(seats, totals, strict=True)))
        y = upper
        for row in sides[0][lane]:
            y -= row.bounds.height + 4
            band.place(row, column.centre[0] - row.bounds.width // 2, y)
        y = terra.bottom + TOTAL + 4
        for row in sides[1][lane]:
            band.place(row, column.centre[0] - row.bounds.width // 2, y)
            y += row.bounds.height + 4
        if lane == table.fresh_lane:
            band.box(column, theme.FRESH, 16, stroke=4)
    return band


def _lasting_text(table: MetaZooTable, card: MetaZooCard) -> str:
    """A Terra's text, without what it did as it was played."""
    lasting = tuple(each for each in card.abilities if getattr(each, "on", "") != "play")
    return cards.text_of(table.parts, card.model_copy(update={"abilities": lasting}))


def _terra(
    band: Canvas, rect: Rect, table: MetaZooTable, lane: int, card: MetaZooCard | None, text: str
) -> None:
    paint, terra = symbols.colour(card) if card else theme.LINE, table.terras[lane]
    paper = theme.mix(theme.PAPER, paint, 0.12) if card else theme.WELL
    band.place(pieces.card(rect.width, rect.height, paper, paint, NAME), rect.x, rect.y)
    window = Rect(rect.x + 4, rect.y + NAME, rect.width - 8, VISTA if text else rect.height - NAME - 4)
    if card:
        band.cover(window, art.portrait(card, window.width, window.height), 8)
        band.place_at(symbols.aura(card.aura, 32), (window.right - 22, window.y + 22))
    else:
        band.icon(window.centre, "image-broken-variant" if table.round else "map-outline", 84, theme.LINE)
    if table.closed[lane]:
        band.shade(rect, theme.TABLE, 0.3)
    y = rect.y + NAME // 2
    band.box(Rect(rect.x + 4, y - 19, 38, 38), theme.INK, 10)
    band.text((rect.x + 23, y), str(lane + 1), 36, bold=True, align="centre")
    title = symbols.name(card) if card else symbols.no_terra(table)
    band.text((rect.x + 48, y), title, 26, theme.ink_on(paint), bold=True, room=rect.width - 54)
    if text:
        band.paragraph(
            Rect(rect.x + 8, window.bottom + 4, rect.width - 16, rect.bottom - window.bottom - 10),
            text,
            22,
            theme.INK,
        )
    if terra and terra.uid in table.fresh:
        band.box(rect.inset(-3), theme.FRESH, 16, stroke=5)


def _totals(
    band: Canvas, facts: TableFacts, lane: int, worth: MissionWorth | None, rects: dict[int, Rect]
) -> None:
    """Each side's total, with what a Mission would score now, abilities included, or what it did score."""
    table, closed = facts.table, facts.table.closed[lane]
    mission = standing(table, lane)
    for seat, rect in rects.items():
        y, wins, side = rect.centre[1], mission.winner == seat, table.sides[seat]
        band.box(rect, theme.mix(theme.TABLE, theme.SEATS[seat], 0.12), 12)
        x = rect.x + 10
        x += band.text((x, y), str(mission.totals[seat]), 52, theme.SEATS[seat], bold=True)
        right = rect.right - 5
        if worth and (worth.mp[seat] or worth.winner == seat):
            score = word(symbols.gain(worth, seat), 38 if worth.sure else 26, theme.INK)
            label = Canvas.row([sign("star", 28, theme.INK), score], 0)
            right -= band.place_from(tag(label, theme.GOLD, 48), (right, y), "right")
        elif not worth and (wins or (closed and mission.winner is None)):
            score = word(f"+{mission.mp}" if wins else pgettext("a Mission's result", "tie"), 38, theme.INK)
            label = Canvas.row([sign("lock" if closed else "star", 28, theme.INK), score], 0)
            right -= band.place_from(
                tag(label, theme.MUTED if closed else theme.GOLD, 48), (right, y), "right"
            )
        aura = {kind: n for kind, n in zip(side.aura, side.lanes[lane], strict=False) if n}
        destruction = mission.destruction if wins else missions.destruction(facts, seat, lane)
        band.place_from(_marks(aura, destruction, right - x - 10), (x + 8, y))


def _marks(aura: dict[str, int], destruction: int, room: int) -> Canvas:
    """A side's aura and Destruction. Short of room, the types of aura are counted together."""
    marks = []
    for kind, n in aura.items():
        marks += [symbols.aura(kind, 28)] * n if n < 3 else [counted(n, symbols.aura(kind, 28), 26)]
    bomb = [sign(symbols.KEYWORDS["destruction"], 28, symbols.HURT), word(str(destruction), 26)]
    last = [Canvas.row(bomb, 0)] if destruction else []
    if aura and Canvas.row(marks + last, 2).bounds.width > room:
        heap = Canvas.row([symbols.aura(kind, 22) for kind in aura], -14)
        marks = [Canvas.row([word(str(sum(aura.values())), theme.SMALL), heap], 0)]
    return fitted(marks + last, room, 2)
