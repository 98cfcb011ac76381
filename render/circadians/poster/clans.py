"""The Negotiation board."""

from engines.circadians.components.goods import FREE
from engines.circadians.components.parts import TRACKS
from engines.circadians.components.records import Incident, Space
from engines.circadians.rules import negotiation, perks
from engines.circadians.state import Board
from engines.circadians.words.names import clan_title
from engines.core.counts import kinds, replaced
from engines.core.i18n import _, pgettext
from render.circadians import art, symbols
from render.circadians.poster import places
from render.circadians.poster.cards import draw_rows
from render.common import Canvas, Rect, frames, pieces, theme
from render.common.pieces import word
from render.common.rows import fitted


def draw(board: Board) -> Canvas:
    pitch, slots = 78, 84
    top = 48
    band = Canvas.band(top + len(TRACKS) * pitch + slots + 4)
    band.cover(band.bounds, art.ground(), 16)
    closed = "negotiation" in perks.of_event(board).closed
    if closed:
        band.head(band.bounds._replace(height=top - 4), places.heading(theme.ALERT), 16)
    band.icon((30, 25), "lock" if closed else symbols.PLACES["negotiation"][0], 30, theme.TEXT)
    band.text(
        (54, 25), _("Negotiation: closed") if closed else _("Negotiation with the clans"), 27, bold=True
    )
    for at, track in enumerate(TRACKS):
        rect = Rect(6, top + at * pitch, band.bounds.width - 12, pitch - 6)
        _track(band, rect, board, track)
    halves = Rect(8, top + len(TRACKS) * pitch, band.bounds.width - 16, slots).columns(2, 16)
    for kind, rect in zip(("advancement", "setback"), halves, strict=True):
        _slots(band, rect, board, kind)
    return band


def _track(band: Canvas, rect: Rect, board: Board, track: str) -> None:
    colour, clan = symbols.TRACKS[track], board.parts.clans[board.clans[track]]
    band.cover(rect, art.homeland(rect.width, rect.height, colour), 12)
    size = 23
    ability = symbols.exchange(clan.pay, symbols.glyph(clan.effect, size), size)
    values, limit = negotiation.track_values(board, track), negotiation.sum_limit(board)
    over, paired = sum(values) > limit, len(set(values)) < len(values)
    total = word(
        _("Sum passed") if over else _("Sum {sum} of {limit}", sum=sum(values), limit=limit),
        size,
        theme.MUTED if over else theme.TEXT,
        False,
    )
    pair = word(
        _("Pair made") if paired else _("No pair yet"), size, theme.MUTED if paired else theme.TEXT, False
    )
    ink = theme.lighter(colour, 0.6)
    band.text((rect.x + 10, rect.y + 19), clan_title(clan), 24, ink, bold=True, room=162)
    band.place_from(fitted([ability], 156), (rect.x + 10, rect.y + 52))
    band.place_from(total, (rect.right - 134, rect.y + 21))
    band.place_from(pair, (rect.right - 134, rect.y + 51))
    room = Rect(rect.x + 178, rect.y + 5, rect.width - 320, rect.height - 10)
    spaces = [space for space in board.parts.spaces[board.size].values() if space.track == track]
    band.fill(Rect(room.x + 90, room.centre[1] - 4, room.width - 180, 8), ink)
    for cell, space in zip(room.columns(len(spaces), 8), spaces, strict=True):
        _space(band, cell.inset(max(0, cell.width - 136) // 2, 0), board, space, ink)


def _space(band: Canvas, cell: Rect, board: Board, space: Space, rim: str) -> None:
    die, side = board.negotiated.get(space.id), 50
    band.box(cell, rim, 18)
    band.box(cell.inset(2), theme.mix(theme.WELL, theme.SEATS[die.owner], 0.22) if die else theme.WELL, 16)
    star = pieces.points(side + 2, str(space.vp))
    left = Rect(cell.x, cell.y, cell.width - side - 2, cell.height)
    band.place_from(star, (cell.right - 3, cell.centre[1]), "right")
    if die:
        x, y = left.centre
        key = f"negotiation {space.id}"
        symbols.space(band, Rect(x - side // 2, y - side // 2, side, side), board, die, key=key)
    else:
        price = tuple(perks.of_event(board).price("negotiation", space.pay))
        rows = [symbols.goods(price, 30)]
        if len(kinds(price)) > 1:
            alone = [replaced(FREE, kind, price[kind]) for kind in kinds(price)]
            rows = [symbols.goods(each, 24) for each in alone]
        draw_rows(band, left, rows, 24)


def _slots(band: Canvas, rect: Rect, board: Board, kind: str) -> None:
    size, good = 21, kind == "advancement"
    y = rect.y + size * 3 // 4
    firsts = [value for value in range(1, 7) if good and negotiation.is_first(board, value)]
    if not good:
        title = _("Setbacks, for a first pair or a sum over the limit")
    elif firsts:
        title = pgettext("before the faces of dice", "Advancements, for the first")
    else:
        title = _("Advancements")
    x = rect.x + 4 + band.text((rect.x + 4, y), title, size, theme.MUTED, room=rect.width - 8)
    for value in firsts:
        x += band.place_from(pieces.die(size + 6, theme.PAPER, value), (x + 8, y)) + 3
    slots = _slots_of(board, kind)
    top = size * 3 // 2 + 2
    cells = Rect(rect.x, rect.y + top, rect.width, rect.height - top - 4)
    for cell, slot in zip(cells.tiles(len(slots), 6, 4), slots, strict=True):
        _slot(band, cell, board, slot, size)


def _slots_of(board: Board, kind: str) -> list[Incident]:
    return [slot for slot in board.parts.incidents.values() if slot.kind == kind]


def _slot(band: Canvas, cell: Rect, board: Board, slot: Incident, size: int) -> None:
    if slot.id in board.markers:
        frames.vacancy(band, cell, min(size, theme.LARGE), pgettext("an advancement or setback", "used"))
    else:
        band.box(
            cell, theme.mix(theme.WELL, theme.GOOD if slot.kind == "advancement" else theme.ALERT, 0.32), 8
        )
        band.place_at(fitted([symbols.glyph(slot.effect, size + 1)], cell.width), cell.centre)
