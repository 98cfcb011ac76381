"""The four lanes, with a side above and below each Terra."""

from collections import Counter

from engines.metazoo import actions, missions
from engines.metazoo.components import LANES
from engines.metazoo.facts import Facts, use_key
from engines.metazoo.state import Frame, Table, Unit
from render.kit import Canvas, Rect, theme
from render.kit.pieces import sign, word
from render.kit.rows import fitted, tag
from render.metazoo import cards, symbols
from render.metazoo.cards import Chip

TALL, SHORT = 62, 32
ROOMY = 7  # chips on a side, beyond which all are short
TOTAL, TERRA = 62, 186  # heights


def draw(table: Table, below: int, ringed: tuple[int, ...] = ()) -> Canvas:
    """`below` is the seat at the bottom."""
    facts, seats = Facts(table), (1 - below, below)
    chips = [[_chips(facts, seat, lane, ringed) for lane in LANES] for seat in seats]
    most = [max(map(len, side)) for side in chips]
    pitch = (TALL if max(most) <= ROOMY else SHORT) + 4
    heights = [max(2 * (TALL + 4), count * pitch) + 6 for count in most]
    band = Canvas.band(sum(heights) + 2 * TOTAL + TERRA)
    for lane, column in zip(LANES, band.bounds.columns(4, 8), strict=True):
        band.box(column, "#10141f" if table.closed[lane] else theme.PANEL, 14)
        top = heights[0] + TOTAL
        for at, (chip, copies) in enumerate(chips[0][lane].items()):
            band.place(
                cards.chip(chip, copies, column.width - 10, pitch - 4),
                column.x + 5,
                heights[0] - pitch * (at + 1) + 2,
            )
        for at, (chip, copies) in enumerate(chips[1][lane].items()):
            band.place(
                cards.chip(chip, copies, column.width - 10, pitch - 4),
                column.x + 5,
                top + TERRA + TOTAL + pitch * at + 2,
            )
        _terra(band, Rect(column.x, top, column.width, TERRA), table, lane)
        _totals(
            band,
            facts,
            lane,
            {
                seats[0]: Rect(column.x, heights[0], column.width, TOTAL),
                below: Rect(column.x, top + TERRA, column.width, TOTAL),
            },
        )
        if lane == table.fresh_lane:
            band.box(column, theme.FRESH, 14, stroke=2)
    return band


def _chips(facts: Facts, seat: int, lane: int, ringed: tuple[int, ...]) -> Counter[Chip]:
    """Like tokens are stacked."""
    table, found = facts.table, Counter[Chip]()
    creature = missions.has_creature(table, seat, lane)
    for unit in missions.present(table, seat, lane):
        ring = (
            theme.GOLD
            if unit.uid in ringed
            else theme.FRESH
            if unit.uid in table.fresh and not ringed
            else ""
        )
        reaching = unit.lane != lane
        marks = (
            ((symbols.KEYWORDS["gigantic"], f"from {unit.lane + 1}", theme.MUTED),)
            if reaching
            else _marks(facts, unit)
        )
        found[
            Chip(
                facts.cards[unit.card],
                facts.influence(unit),
                marks,
                creature and not unit.tapped,
                reaching,
                ring,
            )
        ] += 1
    return found


def _marks(facts: Facts, unit: Unit) -> tuple[tuple[str, str, str], ...]:
    card, used = facts.cards[unit.card], facts.table.used
    keys = [use_key(Frame(unit.owner, uid=unit.uid, ability=at), card) for at in range(len(card.abilities))]
    destruction = facts.keyword("destruction", unit)
    marks = [
        (unit.tapped, symbols.TAPPED, "", theme.GOLD),
        (unit.damage, symbols.DAMAGE, str(unit.damage), "#ff8a80"),
        (unit.hexes, symbols.HEX, str(unit.hexes), "#d7a8ff"),
        (destruction, symbols.KEYWORDS["destruction"], str(destruction) * (destruction > 1), theme.TEXT),
        (facts.keyword("soar", unit), symbols.KEYWORDS["soar"], "", theme.TEXT),
        (unit.reach >= 0, symbols.KEYWORDS["gigantic"], "", theme.TEXT),
        (card.symbol, symbols.SYMBOL, "", theme.GOLD),
        (any(key in used for key in (*keys, actions.soar_key(unit, card))), symbols.SPENT, "", theme.MUTED),
        (facts.influence(unit) != card.influence, "", f"({card.influence})", theme.MUTED),
    ]
    return tuple((icon, text, tint) for shown, icon, text, tint in marks if shown)


def _terra(band: Canvas, rect: Rect, table: Table, lane: int) -> None:
    terra = table.terras[lane]
    card = terra and table.parts.cards[terra.card]
    paint = symbols.colour(card) if card else theme.LINE
    band.box(rect.inset(3, 0), theme.mix(paint, theme.TABLE, 0.8 if table.closed[lane] else 0.55), 10)
    band.box(Rect(rect.x + 8, rect.y + 5, 42, 42), theme.PAPER, 10)
    band.text((rect.x + 29, rect.y + 26), str(lane + 1), 38, theme.INK, bold=True, align="centre")
    title = symbols.name(card) if card else "Razed" if table.round else "Empty"
    band.text((rect.x + 56, rect.y + 26), title, 25, bold=True, room=rect.width - 94)
    if card:
        band.place_at(symbols.aura(card.aura, 28), (rect.right - 23, rect.y + 26))
        # What it did as it was played is over.
        lasting = tuple(each for each in card.abilities if getattr(each, "on", "") != "play")
        text = cards.text_of(table.parts, card.model_copy(update={"abilities": lasting}))
        band.paragraph(Rect(rect.x + 8, rect.y + 48, rect.width - 16, rect.height - 50), text, 20, theme.TEXT)
    if terra and terra.uid in table.fresh:
        band.box(rect.inset(3, 0), theme.FRESH, 10, stroke=3)


def _totals(band: Canvas, facts: Facts, lane: int, rects: dict[int, Rect]) -> None:
    """With what a Mission would score now, or did."""
    table, closed = facts.table, facts.table.closed[lane]
    mission = closed or missions.forecast(table, lane, table.turn)
    for seat, rect in rects.items():
        y, wins, side = rect.centre[1], mission.winner == seat, table.sides[seat]
        x = (
            rect.x
            + 10
            + band.text((rect.x + 10, y), str(mission.totals[seat]), 52, theme.SEATS[seat], bold=True)
        )
        right = rect.right - 8
        if wins or (closed and mission.winner is None):
            score = word(f"+{mission.mp}" if wins else "tie", 38, theme.INK)
            label = Canvas.row([sign("lock" if closed else "star", 28, theme.INK), score], 0)
            right -= band.place_from(
                tag(label, theme.MUTED if closed else theme.GOLD, 48), (right, y), "right"
            )
        marks = []
        for kind, n in zip(side.aura, side.lanes[lane], strict=False):
            marks += (
                [symbols.aura(kind, 28)] * n
                if n < 3
                else [Canvas.row([word(str(n), 26), symbols.aura(kind, 28)], 0)]
            )
        if destruction := mission.destruction if wins else missions.destruction(facts, seat, lane):
            marks.append(
                Canvas.row(
                    [sign(symbols.KEYWORDS["destruction"], 28, "#ff8a80"), word(str(destruction), 26)], 0
                )
            )
        band.place_from(fitted(marks, right - x - 10, 2), (x + 8, y))
