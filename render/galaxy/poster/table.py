"""The middle of the table: the five phases, the pool and the bag."""

from engines.core.i18n import _, pgettext
from engines.galaxy.components.dice import ASSIGN, COLOURS, MANAGE, PHASES
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.names import colour_name, face_name
from render.common import Canvas, pieces, scenery, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.rows import captioned
from render.galaxy import art, dice

SYMBOL_ROOM = 88  # of a tile's width, with the margins


def phases(view: GalaxyView) -> Canvas:
    """The phases, lit if active in the round that heads the picture, with who selected each."""
    band = Canvas.band(176)
    for phase, cell in enumerate(band.bounds._replace(height=124).columns(len(PHASES), 8)):
        active = phase in view.phases
        marks = [pieces.seat_badge(38, seat) for seat, chosen in enumerate(view.selected) if chosen == phase]
        if phase == view.neutral:
            marks += [
                pieces.die(38, dice.PAINT["white"], dice.FACE_ICONS[phase]),
                word(pgettext("beside the neutral die", "neutral"), theme.SMALL),
            ]
        row = Canvas.row(marks, 3) if active else None
        has_room = row is None or row.bounds.width <= cell.width - SYMBOL_ROOM
        band.place(phase_tile(phase, cell.width, cell.height, active, has_room), cell.x, cell.y)
        ink = theme.TEXT if active else theme.mix(theme.MUTED, art.SPACE, 0.2)
        band.text((cell.x + 14, cell.y + 30), face_name(phase), 38, ink, bold=True)
        if row:
            band.place_from(row, (cell.x + 10, cell.bottom - 32))
    y = 154
    stocks = [("poker-chip", _("Chips in the pool"), view.pool), ("sack", _("Tiles in the bag"), view.bag)]
    figures = [
        Canvas.row([sign(icon, 38, theme.GOLD), captioned(title, theme.BODY, word(str(figure), 36))], 6)
        for icon, title, figure in stocks
    ]
    band.place_from(Canvas.row(figures, 26), (2, y))
    if not view.over:
        band.text((band.bounds.right - 4, y), _moment(view), theme.BODY, theme.MUTED, align="right")
    return band


def _moment(view: GalaxyView) -> str:
    if view.frontier == ASSIGN or not view.round:
        return _("Round {round} is not yet revealed", round=view.round + 1)
    if view.frontier == MANAGE:
        return _("Shown in round {round}, after Ship", round=view.round)
    return _("Shown in round {round}, before {phase}", round=view.round, phase=face_name(view.frontier))


@cached_piece
def phase_tile(phase: int, width: int, height: int, lit: bool, symbol: bool = True) -> Canvas:
    """A phase's tile, with its symbol rising in the corner unless something is to lie there."""
    colour = dice.PHASE_COLOURS[phase] if phase < len(PHASES) else theme.LINE
    ground = colour if lit else theme.mix(art.SPACE, colour, 0.2)
    sheet, corner = Canvas(width, height, ground), (width - 44, height - 40)
    scenery.stars(sheet, sheet.bounds, theme.lighter(ground, 0.3), colour, 1100)
    scenery.glow(sheet, corner, 170, ground, theme.lighter(colour, 0.6) if lit else colour)
    if symbol:
        sheet.icon(corner, dice.FACE_ICONS[phase], 66, theme.lighter(colour, 0.8) if lit else colour)
    piece = Canvas(width, height)
    piece.cover(piece.bounds, sheet, 16)
    piece.box(piece.bounds, theme.lighter(colour, 0.45) if lit else theme.mix(ground, colour, 0.4), 16, 3)
    return piece


def key(priced: bool = False) -> Canvas:
    """What the letters on dice and planets stand for, and if `priced` the sums on worlds."""
    band = Canvas.band(30)
    entries = [
        Canvas.row([dice.plain(colour, 30), word(colour_name(colour), 22, theme.MUTED, False)], 6)
        for colour in range(len(COLOURS))
    ]
    if priced:
        entries.append(word(_("$ on a world is its trade price"), 22, theme.MUTED, False))
    band.place_at(Canvas.row(entries, 22 if priced else 44), band.bounds.centre)
    return band
