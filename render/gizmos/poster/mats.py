"""A player's things: ring, limits, built gizmos and archive."""

from engines.core.i18n import NP_, _, pgettext
from engines.gizmos.components.cards import COLUMNS
from engines.gizmos.view import Area, GizmosView
from engines.gizmos.words.cards import level_title
from engines.gizmos.words.powers import ACTION_NAMES
from render.common import Canvas, Rect, Scene, frames, theme
from render.common.pieces import sign, word
from render.common.rows import captioned
from render.gizmos import art
from render.gizmos.palette import ICONS, RACKS
from render.gizmos.poster import cards, ring
from render.gizmos.powers import worth_of
from render.gizmos.status import MARKS, status_of

HEADINGS = {
    "upgrade": NP_("a column of gizmos", "Upgrade"),
    "converter": NP_("a column of gizmos", "Convert"),
    "file": NP_("a column of gizmos", "File"),
    "pick": NP_("a column of gizmos", "Pick"),
    "build": NP_("a column of gizmos", "Build"),
}
STATUS_KEY = {
    "ready": NP_("a gizmo's status", "ready to use"),
    "stuck": NP_("a gizmo's status", "not possible now"),
    "used": NP_("a gizmo's status", "used"),
}
PADDING, PLATE, SPACING = 14, 72, 4
RING, TEXT, STRIP, SLIP = 50, 20, 34, 44


def everyone(view: GizmosView, scene: Scene) -> list[Canvas]:
    """Every player's mat, two to a band."""
    bands = []
    for places in frames.pairs(len(view.areas)):
        band = Canvas.band(max(_height(view, seat) for seat in places))
        for seat, place in places.items():
            _draw(band, place._replace(height=band.bounds.height), view, scene, seat)
        bands.append(band)
    return bands


def _in_mid_turn(view: GizmosView, seat: int) -> bool:
    return seat == view.turn and bool(view.pending or view.used)


def _height(view: GizmosView, seat: int) -> int:
    area = view.areas[seat]
    strips = max(len(area.column(column)) for column in COLUMNS) * (STRIP + SPACING)
    slips = (len(area.archive) + 1) // 2 * (SLIP + 8)
    lines = 4 if _in_mid_turn(view, seat) else 3
    return PLATE + RING + lines * (TEXT + 14) + strips + slips + PADDING + 6


def _draw(band: Canvas, rect: Rect, view: GizmosView, scene: Scene, seat: int) -> None:
    area, line = view.areas[seat], TEXT + 14
    frames.mat(band, rect, seat, art.mat(), seat in scene.waiting, PLATE - 6)
    x, y, width = rect.x + PADDING, rect.y + 6, rect.width - 2 * PADDING
    flag = "flag" if seat == 0 else ""
    frames.name_plate(band, Rect(x, y, width, PLATE - 16), seat, scene.names[seat], area.score, flag)
    y = rect.y + PLATE
    ring.draw(band, Rect(x, y, width, RING), view, seat)
    y += RING + 4
    _figures(band, Rect(x, y, width, line), view, area, TEXT)
    y = _gizmos(band, Rect(x, y + line, width, line), view, seat, rect.height - _height(view, seat))
    if _in_mid_turn(view, seat):
        for cell, (status, text) in zip(Rect(x, y, width, line).columns(3), STATUS_KEY.items(), strict=True):
            icon, colour = MARKS[status]
            _caption(band, cell, icon, text(), TEXT, colour)
        y += line
    held = _("Archive {held}/{limit}", held=len(area.archive), limit=area.machine.archive)
    band.text((x, y + line // 2), held, TEXT, theme.MUTED)
    cells = Rect(x, y + line, width, SLIP).tiles(len(area.archive), 2, 8)
    for card, cell in zip(area.archive, cells, strict=True):
        if card.id in view.changes.cards:
            band.box(cell.inset(-4), theme.FRESH, 12)
        band.place(cards.slip(card, cell.width, cell.height, worth_of(view, card, seat)), cell.x, cell.y)


def _figures(band: Canvas, rect: Rect, view: GizmosView, area: Area, size: int) -> None:
    end, machine = view.parts.end, area.machine
    figures = [
        (pgettext("how many are built", "Gizmos"), f"{len(machine.cards)}/{end.gizmos}", False),
        (level_title(3), f"{machine.level_3}/{end.level_3}", False),
        (pgettext("point tokens", "Tokens"), str(area.tokens), False),
        (ACTION_NAMES["research"](), str(machine.research), not machine.can_research()),
    ]
    x, y = rect.x, rect.centre[1]
    for title, figure, forbidden in figures:
        label = captioned(title, size, word(figure, size + 4))
        if forbidden:
            _strike(band, Rect(x - 3, rect.y + 2, label.bounds.width + 6, rect.height - 6))
        x += band.place_from(label, (x, y)) + size * 3 // 4


def _strike(band: Canvas, rect: Rect) -> None:
    """A red bar for the name of a forbidden action. It goes behind, so that the name can still be read."""
    band.box(rect, theme.mix(theme.WELL, theme.ALERT, 0.3), 7)
    band.fill(Rect(rect.x + 3, rect.centre[1] - 1, rect.width - 6, 4), theme.ALERT)


def _gizmos(band: Canvas, rect: Rect, view: GizmosView, seat: int, spare: int) -> int:
    """Draw five racks below their headings, made longer by any spare height. Returns where they end."""
    area = view.areas[seat]
    bottom = rect.bottom + max(len(area.column(column)) for column in COLUMNS) * (STRIP + SPACING) + spare
    for column, cell in zip(COLUMNS, rect.columns(len(COLUMNS), 5), strict=True):
        heading, colour = cell._replace(height=cell.height - SPACING), RACKS[column]
        band.box(cell._replace(height=bottom - cell.y - 2), theme.mix(theme.WELL, colour, 0.22), 8)
        if column in area.machine.forbidden:
            _strike(band, heading)
        else:
            band.box(heading, colour, 7)
        _caption(band, heading, ICONS[column], HEADINGS[column](), TEXT, theme.TEXT)
        for y in range(cell.bottom + STRIP // 2, bottom - STRIP // 2, STRIP + SPACING):
            band.icon((cell.centre[0], y), ICONS[column], STRIP * 2 // 3, theme.mix(theme.WELL, colour, 0.5))
        gizmos = area.column(column)
        slots = Rect(cell.x, cell.bottom, cell.width, STRIP).tiles(len(gizmos), 1, SPACING)
        for card, slot in zip(gizmos, slots, strict=True):
            if card.id in view.changes.cards:
                band.box(slot.inset(-4), theme.FRESH, 10)
            strip = cards.strip(
                card, slot.width, slot.height, status_of(view, card), worth_of(view, card, seat)
            )
            band.place(strip, slot.x, slot.y)
    return bottom


def _caption(band: Canvas, rect: Rect, icon: str, text: str, size: int, colour: str) -> None:
    band.place_at(Canvas.row([sign(icon, size + 2, colour), word(text, size, colour, False)], 2), rect.centre)
