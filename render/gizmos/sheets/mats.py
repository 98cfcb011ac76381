"""A player's things on their mat: in brief for a post, in full for a look-up, and for their own panel."""

from collections.abc import Collection

from engines.core.i18n import pgettext
from engines.gizmos.components.cards import GizmosCard
from engines.gizmos.view import Area, GizmosView
from engines.gizmos.words.powers import ACTION_NAMES
from render.common import Canvas, Rect, Scene, Sheet, pieces, sheets, theme
from render.common.pieces import sign, word
from render.common.theme import ICON, READABLE
from render.gizmos.palette import ICONS
from render.gizmos.powers import forbidden, level_tag
from render.gizmos.sheets import racks
from render.gizmos.sheets.bands import WIDTH, GizmosBand
from render.gizmos.sheets.news import SeatNews
from render.gizmos.sheets.ring import ring

PADDING = 14
ROOM = WIDTH - 2 * PADDING
RING_AT, GIZMOS_AT, LEVEL_3_AT = 580, 976, 1084  # the columns of a brief line


def brief(
    view: GizmosView, scene: Scene, seat: int, height: int, news: SeatNews, lines: int = 0
) -> GizmosBand:
    """A mat for a post: one line, in the same columns for every seat, and up to so many `lines` of racks."""
    area = view.areas[seat]
    shown = racks.lines_of(view, seat, ROOM, lines) if lines else None

    def draw(sheet: Sheet, rect: Rect) -> None:
        sheets.mat(sheet, rect, seat, seat in scene.waiting)
        line = rect._replace(height=height)
        y, x = line.centre[1], line.x + min(PADDING, (height - sheets.BADGE) // 2)
        sheets.name_plate(
            sheet,
            line._replace(x=x, width=line.x + RING_AT - 20 - x),
            seat,
            scene.names[seat],
            area.score,
            news.points,
        )
        sheet.place_from(ring(area, 56, GIZMOS_AT - RING_AT - 12, news.marbles), (line.x + RING_AT, y))
        sheet.place_from(
            _figure(_cog(), len(area.machine.cards), fresh=bool(news.gizmos)), (line.x + GIZMOS_AT, y)
        )
        sheet.place_from(
            _figure(_level_3(), area.machine.level_3, fresh=bool(news.level_3)), (line.x + LEVEL_3_AT, y)
        )
        if shown:
            racks.draw(sheet, Rect(rect.x + PADDING, line.bottom, ROOM, shown.height), shown, news.cards)

    return GizmosBand("", height + shown.height + PADDING if shown else height, draw)


def full(view: GizmosView, scene: Scene, seat: int, lines: int, numbered: Collection[str] = ()) -> GizmosBand:
    """A mat for a look-up: two lines of figures, and up to so many `lines` of racks."""
    area, head = view.areas[seat], 142
    shown = racks.lines_of(view, seat, ROOM, lines, numbered) if lines else None

    def draw(sheet: Sheet, rect: Rect) -> None:
        sheets.mat(sheet, rect, seat, seat in scene.waiting)
        x, right = rect.x + PADDING, rect.right - PADDING - 4
        holdings = [
            *_progress(view, area),
            _figure(_caption(pgettext("point tokens", "Tokens")), area.tokens),
        ]
        if seat == 0:
            holdings.insert(0, sign("flag", ICON, theme.MUTED))
        plate = Rect(x, rect.y + 10, right - x, 60)
        sheets.name_plate(
            sheet, plate, seat, scene.names[seat], area.score, holdings=Canvas.row(holdings, 28)
        )
        y = rect.y + 104
        width = sheet.place_from(Canvas.row(_limits(area), 28), (right, y), "right")
        sheet.place_from(_ring(area, 60, ROOM - width - 40), (x, y))
        if shown:
            racks.draw(sheet, Rect(x, rect.y + head, ROOM, shown.height), shown)

    subject = pgettext("what a picture shows", "what {name} holds", name=scene.names[seat])
    return GizmosBand(subject, head + (shown.height + 9 if shown else 4), draw)


def own(
    view: GizmosView, scene: Scene, affordable: Collection[GizmosCard] = (), numbered: Collection[str] = ()
) -> GizmosBand:
    """The mat of the view's seat, for its panel. The ring is large, since every choice turns on it."""
    area, seat, head = view.mine, view.me, 98
    shown = racks.lines_of(view, seat, ROOM, 8, numbered, affordable)

    def draw(sheet: Sheet, rect: Rect) -> None:
        sheets.mat(sheet, rect, seat, seat in scene.waiting)
        x, y = rect.x + PADDING, rect.y + 51
        score = Canvas.row([pieces.points(48, ""), word(str(area.score), 56, theme.GOLD)], 6)
        archive = _figure(sign(ICONS["file"], 48, theme.MUTED), len(area.archive), area.machine.archive)
        figures = Canvas.row([archive, *_progress(view, area), score], 22)
        width = sheet.place_from(figures, (rect.right - PADDING - 6, y), "right")
        sheet.place_from(_ring(area, 74, ROOM - width - 30), (x, y))
        racks.draw(sheet, Rect(x, rect.y + head, ROOM, shown.height), shown)

    subject = pgettext("what a picture shows", "your ring, archive and gizmos")
    return GizmosBand(subject, head + shown.height + PADDING, draw)


def _ring(area: Area, height: int, room: int) -> Canvas:
    held = _fraction(sum(area.ring), area.machine.storage)
    return Canvas.row([ring(area, height, room - held.bounds.width - 10), held], 10)


def _progress(view: GizmosView, area: Area) -> list[Canvas]:
    """How near a player is to each of the two ends of the game."""
    machine, end = area.machine, view.parts.end
    return [
        _figure(_cog(), len(machine.cards), end.gizmos),
        _figure(_level_3(), machine.level_3, end.level_3),
    ]


def _limits(area: Area) -> list[Canvas]:
    machine = area.machine
    limits = {
        "file": _figure(
            _caption(pgettext("a player's filed cards", "Archive")), len(area.archive), machine.archive
        ),
        "research": _figure(_caption(ACTION_NAMES["research"]()), machine.research),
    }
    return [
        Canvas.row([forbidden(action, 52, theme.TEXT), limit], 6) if action in machine.forbidden else limit
        for action, limit in limits.items()
    ]


def _caption(text: str) -> Canvas:
    return word(text, READABLE, theme.MUTED, False)


def _cog() -> Canvas:
    return sign("cog", ICON, theme.MUTED)


def _level_3() -> Canvas:
    return level_tag(3, ICON, READABLE)


def _figure(symbol: Canvas, number: int, most: int | None = None, fresh: bool = False) -> Canvas:
    if most is not None:
        return Canvas.row([symbol, _fraction(number, most)], 6)
    return Canvas.row([symbol, word(str(number), 44, theme.FRESH if fresh else theme.TEXT)], 6)


def _fraction(number: int, most: int) -> Canvas:
    return Canvas.row([word(str(number), 44), word(f"/{most}", READABLE, theme.MUTED, False)], 0)
