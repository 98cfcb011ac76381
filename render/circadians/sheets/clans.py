"""The Negotiation board."""

from collections.abc import Collection, Sequence
from math import ceil

from engines.circadians.components.parts import TRACKS
from engines.circadians.components.records import Space
from engines.circadians.rules import negotiation, perks
from engines.circadians.rules.perks import Perks
from engines.circadians.state import Board
from engines.circadians.words.names import clan_title
from engines.core.i18n import N_, _, pgettext
from render.circadians import art, symbols
from render.circadians.sheets import marks
from render.circadians.sheets.bands import GAP, WIDTH, SubjectBand, blank
from render.circadians.sheets.cards import draw_lines
from render.common import Canvas, Rect, frames, pieces, theme
from render.common.sheets import mark_changed, write

SUBJECT = N_("the Negotiation board")
TITLES = {"advancement": N_("Advancements"), "setback": N_("Setbacks")}
SUBJECTS = {"advancement": N_("the advancements"), "setback": N_("the setbacks")}
CHOICES = {"advancement": N_("the advancements to choose from"), "setback": N_("the setbacks to choose from")}
PAINTS = {"advancement": theme.GOOD, "setback": theme.ALERT}


def overview(board: Board, before: Board) -> SubjectBand:
    band = blank(3 * 92 - 4)
    for track, rect in zip(TRACKS, Rect(0, 0, WIDTH, 88).tiles(3, 1, 4), strict=True):
        band.cover(rect, art.homeland(rect.width, rect.height, symbols.TRACKS[track]), 14)
        band.place_from(_seal(board, track, 60), (10, rect.centre[1]))
        room = Rect(78, rect.y + 3, WIDTH - 82, 82)
        if has_room_for_sum(board, track):
            room = room._replace(width=room.width - 112)
            band.place_at(marks.within([_total(board, track)], 112), (WIDTH - 58, rect.centre[1]))
        _spaces(band, room, board, before, track, perks.of_event(board))
    return SubjectBand(SUBJECT(), band)


def has_room_for_sum(board: Board, track: str) -> bool:
    """Whether the overview shows the sum of a track's dice beside its spaces."""
    return len(_spaces_of(board, track)) < 7


def track(board: Board, name: str, terms: Perks, ringed: Collection[str] = ()) -> SubjectBand:
    """One track with its clan's ability, and the prices under these `terms`."""
    band, colour, clan = blank(166), symbols.TRACKS[name], board.parts.clans[board.clans[name]]
    band.cover(band.bounds, art.homeland(WIDTH, 166, colour), 14)
    band.place_from(_seal(board, name, 52), (10, 34))
    write(band, (72, 34), clan_title(clan), 44, theme.lighter(colour, 0.6), room=340)
    band.place_from(marks.within([marks.deal(clan.pay, marks.glyph(clan.effect))], 320), (420, 34))
    values = negotiation.track_values(board, name)
    pair = marks.quiet(_("pair made")) if len(set(values)) < len(values) else marks.text(_("no pair"))
    facts = Canvas.row(
        [
            pair,
            Canvas.row(
                [marks.quiet(pgettext("before the sum of a track's dice", "sum")), _total(board, name)], 8
            ),
        ],
        30,
    )
    band.place_from(facts, (WIDTH - 14, 34), "right")
    _spaces(band, Rect(8, 66, WIDTH - 16, 92), board, board, name, terms, ringed)
    return SubjectBand(SUBJECT(), band)


def _seal(board: Board, track: str, size: int) -> Canvas:
    if "negotiation" in perks.of_event(board).closed:
        return pieces.seal(size, theme.ALERT, "lock")
    return marks.track_seal(track, size)


def _total(board: Board, track: str) -> Canvas:
    """The sum of a track's dice, and its limit. It is quiet once its setback has been suffered."""
    total, limit = sum(negotiation.track_values(board, track)), negotiation.sum_limit(board)
    return marks.quiet(f"{total}/{limit}") if total > limit else marks.text(f"{total}/{limit}")


def _spaces_of(board: Board, track: str) -> list[Space]:
    return [space for space in board.parts.spaces[board.size].values() if space.track == track]


def _spaces(
    band: Canvas,
    room: Rect,
    board: Board,
    before: Board,
    track: str,
    terms: Perks,
    ringed: Collection[str] = (),
) -> None:
    spaces, rim = _spaces_of(board, track), theme.lighter(symbols.TRACKS[track], 0.25)
    cells = [cell.inset(max(0, cell.width - 210) // 2, 0) for cell in room.columns(len(spaces), 6)]
    band.fill(Rect(cells[0].centre[0], room.centre[1] - 4, cells[-1].x - cells[0].x, 8), rim)
    for space, cell in zip(spaces, cells, strict=True):
        die = board.negotiated.get(space.id)
        band.box(cell, rim, 18)
        band.box(
            cell.inset(2), theme.mix(theme.WELL, theme.SEATS[die.owner], 0.25) if die else theme.WELL, 16
        )
        if die != before.negotiated.get(space.id):
            mark_changed(band, cell, 18)
        if space.id in ringed:
            marks.ring(band, cell, 18)
        roomy = cell.width > 180
        star = marks.star(space.vp, 78 if roomy else 66)
        right = cell.right - (10 if roomy else 4)
        left = Rect(cell.x + 4, cell.y, right - cell.x - star.bounds.width - 2, cell.height)
        band.place_from(star, (right, cell.centre[1]), "right")
        if die:
            band.place_at(marks.die(board, die, 64), left.centre)
            continue
        price = terms.price("negotiation", space.pay)
        size = 48 if roomy and sum(map(bool, price)) == 1 else theme.READABLE
        draw_lines(
            band,
            left,
            marks.amounts(price, size) or [marks.quiet(pgettext("a price of nothing", "free"))],
            38,
        )


def incidents(board: Board, kind: str) -> SubjectBand:
    """The advancements or the setbacks."""
    slots = [slot for slot in board.parts.incidents.values() if slot.kind == kind]
    band = blank(116)
    title = [marks.text(TITLES[kind](), colour=theme.lighter(PAINTS[kind], 0.4))]
    if kind == "setback":
        title.append(
            marks.quiet(pgettext("after the title “Setbacks”", "for a first pair, or a sum over the limit"))
        )
    elif firsts := [value for value in range(1, 7) if negotiation.is_first(board, value)]:
        title += [
            marks.quiet(pgettext("after “Advancements”, before the faces of dice", "for the first")),
            *(pieces.die(46, theme.PAPER, value) for value in firsts),
        ]
    band.place_from(Canvas.row(title, 10), (6, 24))
    for slot, cell in zip(slots, Rect(0, 52, WIDTH, 64).columns(len(slots), GAP), strict=True):
        if slot.id in board.markers:
            frames.vacancy(band, cell, theme.READABLE, pgettext("an advancement or setback", "used"))
        else:
            band.box(cell, theme.mix(theme.WELL, PAINTS[kind], 0.3), 14)
            band.place_at(marks.gifts([slot.effect], cell.width - 4), cell.centre)
    return SubjectBand(SUBJECTS[kind](), band)


def choice_of(board: Board, kind: str, slots: Sequence[str]) -> SubjectBand:
    """Just these advancements or setbacks."""
    per_row = len(slots) if len(slots) < 4 else ceil(len(slots) / 2)
    cells = Rect(0, 0, WIDTH, 130).tiles(len(slots), per_row, GAP)
    band = blank(cells[-1].bottom)
    for slot, cell in zip(slots, cells, strict=True):
        band.cover(cell, art.homeland(cell.width, cell.height, theme.darker(PAINTS[kind], 0.25)), 14)
        band.place_at(marks.gifts([board.parts.incidents[slot].effect], cell.width - 8, 68), cell.centre)
    return SubjectBand(CHOICES[kind](), band)


def whole(board: Board, terms: Perks, ringed: Collection[str] = ()) -> list[SubjectBand]:
    tracks = [track(board, name, terms, ringed) for name in TRACKS]
    return [*tracks, incidents(board, "advancement"), incidents(board, "setback")]
