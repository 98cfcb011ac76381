"""One part of the table, with its cards by name and as they stand."""

from engines.core.i18n import _, ngettext, pgettext
from engines.metazoo.components.parts import LANES
from engines.metazoo.rules import missions
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooTable
from engines.metazoo.words.focus import MetaZooFocus
from engines.metazoo.words.lanes import standing
from engines.metazoo.words.names import destruction_text, lane_name, lane_note
from render.common import Canvas, Scene, Sheet, pieces, theme
from render.common.sheets import BADGE, mat, write
from render.common.stacking import WIDTH, band, left_by, pages, stacked
from render.metazoo.sheets import cards, holdings, lanes
from render.metazoo.sheets.changes import LaneChanges


def lane(table: MetaZooTable, scene: Scene, at: int) -> list[Sheet]:
    facts, terra, mission = TableFacts(table), table.terras[at], standing(table, at)
    bands = lanes.draw(table, LaneChanges(), MetaZooFocus(), only=[at])
    if terra:
        bands.append(cards.row(table.parts, cards.printed(facts.cards[terra.card])._replace(cost=None)))
    sides = []
    for seat, side in enumerate(table.sides):
        figures = [pgettext("of a side in a lane", "total {total}", total=mission.totals[seat])]
        if aura := sum(side.lanes[at]):
            figures.append(ngettext("{count} aura", "{count} aura", aura))
        destruction = mission.destruction if mission.winner == seat else missions.destruction(facts, seat, at)
        if destruction:
            figures.append(destruction_text(destruction))
        if not missions.has_creature(table, seat, at):
            figures.append(_("no creature"))
        title = _title(scene, seat, " · ".join(figures))
        sides.append([title, *cards.listing(table.parts, holdings.units(facts, seat, at), left_by([title]))])
    return _together(lane_name(at), [bands, *sides])


def player(table: MetaZooTable, scene: Scene, seat: int) -> list[Sheet]:
    facts, name = TableFacts(table), scene.names[seat]
    caster = holdings.caster(facts, seat)
    units = [
        shown._replace(note=lane_note(lane))
        for lane in LANES
        for shown in holdings.units(facts, seat, lane)
        if not shown.reaching and shown.card != caster.card
    ]
    bands = [holdings.plate(table, scene, seat), *(cards.row(table.parts, each) for each in [caster, *units])]
    if len(worded := pages(bands)) <= 3:
        return [stacked(_("The cards of {name}", name=name), page) for page in worded]
    # Too many to word where they stand, so each different card is worded once.
    different = dict.fromkeys(each.card for each in [caster, *units] if each.card.abilities)
    rows = pages([cards.row(table.parts, cards.printed(card)) for card in different])
    return [
        holdings.draw(table, scene, seat),
        *(stacked(_("Cards of {name}, as printed", name=name), page) for page in rows[:2]),
    ]


def discards(table: MetaZooTable, scene: Scene) -> list[Sheet]:
    piles = []
    for seat, side in enumerate(table.sides):
        title = _title(
            scene, seat, ngettext("{count} card discarded", "{count} cards discarded", len(side.discard))
        )
        newest_first = cards.stacks(
            [cards.printed(table.parts.cards[card]) for card in reversed(side.discard)]
        )
        piles.append([title, *cards.listing(table.parts, newest_first, left_by([title]))])
    return _together(_("The discard piles"), piles)


def _together(subject: str, parts: list[list[Canvas]]) -> list[Sheet]:
    """Sheets of these parts, which share a sheet where they fit on it whole."""
    found = [parts[0]]
    for part in parts[1:]:
        if len(pages([*found[-1], *part])) == 1:
            found[-1] = [*found[-1], *part]
        else:
            found.append(part)
    continued = _("{subject}, continued", subject=subject)
    return [stacked(continued if at else subject, bands) for at, bands in enumerate(found)]


def _title(scene: Scene, seat: int, figures: str) -> Canvas:
    piece = band(72)
    y, x = piece.bounds.centre[1], BADGE + 20
    mat(piece, piece.bounds, seat)
    piece.place_from(pieces.seat_badge(BADGE, seat), (8, y))
    right = WIDTH - 36 - write(piece, (WIDTH - 16, y), figures, align="right", bold=False)
    write(piece, (x, y), scene.names[seat], 46, theme.SEATS[seat], room=right - x)
    return piece
