"""The middle of the table: which phases happen, who selected them, and the pool of chips."""

from engines.core.i18n import NP_, _, npgettext, pgettext
from engines.core.words.phrases import sentences
from engines.galaxy.components.dice import PHASES
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.names import face_name
from engines.galaxy.words.summary import phases_text, supplies_text
from render.common import Canvas, Rect, Scene, Sheet, pieces, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.sheets import BADGE, write
from render.galaxy import art
from render.galaxy.dice import FACE_ICONS, PAINT, PHASE_COLOURS
from render.galaxy.poster import table
from render.galaxy.sheets import bands, figures

STRIP, ROW = 60, 124
DIM = theme.mix(theme.MUTED, art.SPACE, 0.15)
POOL = 108
# By face. A language with long names abbreviates them here.
NARROW_NAMES = (
    NP_("a face, beside its icon on a narrow tile", "Explore"),
    NP_("a face, beside its icon on a narrow tile", "Develop"),
    NP_("a face, beside its icon on a narrow tile", "Settle"),
    NP_("a face, beside its icon on a narrow tile", "Produce"),
    NP_("a face, beside its icon on a narrow tile", "Ship"),
    NP_("a face, beside its icon on a narrow tile", "Wild"),
)


@cached_piece
def label(face: int, width: int, height: int, lit: bool, neutral: bool = False) -> Canvas:
    """A phase's tile, or the wild dice's. If the neutral die shows it, that takes the place of its icon."""
    piece, colour = Canvas(width, height), PHASE_COLOURS[face] if face < len(PHASES) else theme.FAINT_INK
    ground = colour if lit else theme.mix(art.SPACE, colour, 0.2)
    piece.box(piece.bounds, theme.lighter(colour, 0.3) if lit else theme.mix(ground, colour, 0.4), 14)
    piece.box(piece.bounds.inset(3), ground, 11)
    icon = sign(FACE_ICONS[face], theme.ICON, theme.lighter(colour, 0.8 if lit else 0.15))
    if neutral:
        icon = _neutral_die(face, theme.ICON)
    title = word(NARROW_NAMES[face](), theme.READABLE, theme.TEXT if lit else DIM)
    piece.place_at(Canvas.row([icon, title], 4), piece.bounds.centre)
    return piece


def strip(view: GalaxyView, before: GalaxyView | None = None) -> Canvas:
    """The phases in a row, and the pool.

    Active phases are lit. The viewer's present one is edged with gold, and newly revealed ones as news.
    """
    band = Canvas(bands.WIDTH, STRIP)
    revealed = before is not None and (before.round, before.phases) != (view.round, view.phases)
    for phase, cell in enumerate(Rect(0, 0, bands.WIDTH - POOL - 8, STRIP).columns(len(PHASES), 6)):
        lit = phase in view.phases
        band.place(label(phase, cell.width, STRIP, lit, lit and phase == view.neutral), cell.x, 0)
        if lit and view.me and phase == view.step:
            band.box(cell, theme.GOLD, 14, stroke=6)
        elif lit and revealed:
            band.box(cell, theme.FRESH, 14, stroke=6)
    fresh = before is not None and before.pool != view.pool
    pool = figures.counter("poker-chip", theme.GOLD, str(view.pool), POOL, fresh)
    band.place_from(pool, (bands.WIDTH, STRIP // 2), "right")
    return band


def _neutral_die(phase: int, size: int) -> Canvas:
    return pieces.die(size, PAINT["white"], FACE_ICONS[phase])


def _choosers(view: GalaxyView, phase: int) -> list[Canvas]:
    marks = [pieces.seat_badge(BADGE, seat) for seat, chosen in enumerate(view.selected) if chosen == phase]
    if phase == view.neutral:
        marks.append(_neutral_die(phase, BADGE))
    return marks


def zoom(view: GalaxyView, scene: Scene) -> Sheet:
    """A row for each phase, with the names of those who selected it."""
    rows = []
    for phase in range(len(PHASES)):
        lit, row = phase in view.phases, Canvas(bands.WIDTH, ROW)
        row.place(table.phase_tile(phase, 360, ROW, lit), 0, 0)
        write(row, (20, ROW // 2), face_name(phase), 60, theme.TEXT if lit else DIM, room=256)
        rest = Rect(360 + bands.GAP, 0, bands.WIDTH - 360 - bands.GAP, ROW)
        row.box(rest, theme.mix(art.SPACE, PHASE_COLOURS[phase], 0.3) if lit else bands.HOLLOW, 16)
        if lit:
            _name_choosers(row, rest.inset(20, 0), view, scene, phase)
        else:
            text = _("Does not happen") if view.phases else _("Not yet revealed")
            write(row, (rest.x + 20, ROW // 2), text, 44, DIM, bold=False)
        rows.append(row)
    chips = npgettext("a caption after a large number", "chip in the pool", "chips in the pool", view.pool)
    tiles = npgettext("a caption after a large number", "tile in the bag", "tiles in the bag", view.bag)
    stocks = [("poker-chip", view.pool, chips), ("sack", view.bag, tiles)]
    foot = Canvas(bands.WIDTH, 96)
    for (icon, number, what), cell in zip(stocks, foot.bounds.columns(2), strict=True):
        parts = [sign(icon, 76, theme.GOLD), word(str(number), 68), word(what, 44, theme.MUTED, False)]
        foot.place_at(Canvas.row(parts, 12), cell.centre)
    return bands.sheet_of(sentences(phases_text(view), supplies_text(view)), [*rows, foot])


def _name_choosers(row: Canvas, rect: Rect, view: GalaxyView, scene: Scene, phase: int) -> None:
    """Draw who selected the phase. Names give way to badges alone when there are too many."""
    names = [scene.names[seat] for seat, chosen in enumerate(view.selected) if chosen == phase]
    if phase == view.neutral:
        names.append(pgettext("the neutral die, among players' names", "Neutral"))
    marks = _choosers(view, phase)
    if len(names) > 4:
        row.place_from(Canvas.row(marks, 16), (rect.x, rect.centre[1]))
        return
    lines = rect._replace(height=rect.height // 2) if len(names) > 2 else rect
    for mark, name, cell in zip(marks, names, lines.tiles(len(names), min(2, len(names)), 0), strict=True):
        row.place_from(mark, (cell.x, cell.centre[1]))
        write(row, (cell.x + BADGE + 12, cell.centre[1]), name, 46, room=cell.width - BADGE - 24)
