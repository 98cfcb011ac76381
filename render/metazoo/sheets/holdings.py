"""All that is public of one player, with their units by name."""

from engines.core.i18n import _, pgettext
from engines.metazoo.components.parts import LANES
from engines.metazoo.rules import missions
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooTable
from engines.metazoo.words.names import CASTER_PLACES, lane_note
from render.common import Canvas, Rect, Scene, Sheet, theme
from render.common.pieces import word
from render.common.rows import captioned
from render.common.sheets import mat, name_plate, write
from render.common.stacking import GAP, WIDTH, band, left_by, stacked
from render.common.theme import READABLE
from render.metazoo.sheets import cards, lanes, plates
from render.metazoo.sheets.cards import SLIP, ShownCard

INDENT = 62  # for a lane's number


def draw(table: MetaZooTable, scene: Scene, seat: int) -> Sheet:
    facts = TableFacts(table)
    bands = [plate(table, scene, seat), cards.row(table.parts, caster(facts, seat), worded=False)]
    sides = {lane: shown for lane in LANES if (shown := units(facts, seat, lane))}
    lines = {lane: len(cards.slips(shown, room=WIDTH - INDENT)) for lane, shown in sides.items()}
    while sum(lines.values()) > (left_by(bands) + GAP) // (SLIP + GAP):
        lines[max(lines, key=lines.__getitem__)] -= 1
    bands += [_lane(lane, shown, lines[lane]) for lane, shown in sides.items()]
    return stacked(_("What {name} holds", name=scene.names[seat]), bands)


def plate(table: MetaZooTable, scene: Scene, seat: int) -> Canvas:
    side, piece = table.sides[seat], band(plates.HEIGHT)
    mat(piece, piece.bounds, seat, seat in scene.waiting)
    top, things = Rect(12, 10, WIDTH - 28, 56), plates.aura(side, side)
    if seat == table.priority:
        things.append(plates.flag())
    name_plate(piece, top, seat, scene.names[seat], side.mp, holdings=Canvas.row(things, 22))
    counts = [
        (pgettext("before a count of cards", "Hand"), side.hand),
        (pgettext("before a count of cards", "Deck"), side.deck),
        (pgettext("before a count of cards", "Discards"), len(side.discard)),
        (pgettext("before a count of cards", "Aura deck"), side.aura_deck),
    ]
    if side.loans:
        counts.append((pgettext("before a count of borrowed aura", "Owes"), side.loans))
    y = plates.HEIGHT - 33
    figures = [captioned(title, READABLE, word(str(count), 44)) for title, count in counts]
    piece.place_from(Canvas.row(figures, 32), (top.x + 4, y))
    write(piece, (top.right, y), plates.target_text(table), colour=theme.MUTED, bold=False, align="right")
    return piece


def caster(facts: TableFacts, seat: int) -> ShownCard:
    side = facts.table.sides[seat]
    for unit in facts.table.units.values():
        if (unit.card, unit.owner) == (side.caster, seat):
            return cards.in_play(facts, unit)._replace(note=lane_note(unit.lane))
    shown = cards.priced(facts, seat, facts.cards[side.caster])
    return shown._replace(note=CASTER_PLACES[side.caster_at](), dim=side.caster_at != "field")


def units(facts: TableFacts, seat: int, lane: int) -> list[ShownCard]:
    """A player's units in a lane. Those that add nothing to it are dim."""
    creature = missions.has_creature(facts.table, seat, lane)
    found = []
    for unit in missions.present(facts.table, seat, lane):
        shown = cards.in_play(facts, unit)._replace(dim=unit.tapped or not creature)
        if unit.lane != lane:
            note = pgettext("of a unit", "from lane {lane}", lane=unit.lane + 1)
            shown = shown._replace(note=note, reaching=True)
        found.append(shown)
    return cards.stacks(found)


def _lane(lane: int, shown: list[ShownCard], most_lines: int) -> Canvas:
    lines = cards.slips(shown, most_lines, WIDTH - INDENT)
    piece = band(len(lines) * (SLIP + GAP) - GAP)
    piece.box(piece.bounds, theme.WELL, 14)
    piece.box(Rect(0, 0, INDENT - GAP, piece.bounds.height), theme.LINE, 27)
    piece.place_from(lanes.number(lane), (2, SLIP // 2))
    piece.place_lines(lines, (INDENT, SLIP // 2), SLIP + GAP)
    return piece
