"""The middle of the table: the five phases, the pool and the bag."""

from engines.galaxy.dice import COLOURS, PHASES
from engines.galaxy.view import View
from engines.galaxy.words.recital import MOMENTS
from render.galaxy import dice
from render.kit import Canvas, pieces, theme


def phases(view: View) -> Canvas:
    """Lit if active, with who selected each."""
    band = Canvas.band(148)
    for phase, cell in enumerate(band.bounds._replace(height=102).columns(len(PHASES), 8)):
        active, colour = view.is_active(phase), dice.PHASE_COLOURS[phase]
        band.box(cell, colour if active else theme.WELL, 16)
        ink = theme.TEXT if active else theme.mix(theme.MUTED, theme.WELL, 0.35)
        band.icon((cell.x + 32, cell.y + 30), dice.FACE_ICONS[phase], 42, ink)
        band.text((cell.x + 60, cell.y + 30), PHASES[phase].capitalize(), 38, ink, bold=True)
        marks = [pieces.seat_badge(36, seat) for seat, chosen in enumerate(view.selected) if chosen == phase]
        for at, mark in enumerate(marks):
            band.place(mark, cell.x + 12 + 42 * at, cell.y + 58)
        if phase == view.neutral:
            band.place(
                pieces.die(36, dice.PAINT["white"], dice.FACE_ICONS[phase]),
                cell.x + 12 + 42 * len(marks),
                cell.y + 58,
            )
            band.text((cell.x + 54 + 42 * len(marks), cell.y + 76), "neutral", theme.SMALL)
    x, y = 4, 130
    for title, figure in ("Chips in the pool ", view.pool), ("Tiles in the bag ", view.bag):
        x += band.text((x, y), title, theme.BODY, theme.MUTED)
        x += band.text((x, y), str(figure), 36, bold=True) + 30
    if view.round and not view.over:
        whose = "Others shown" if view.me else "Shown"
        band.text(
            (band.bounds.right - 4, y),
            f"{whose} in round {view.round}, {MOMENTS[view.frontier]}",
            theme.BODY,
            theme.MUTED,
            align="right",
        )
    return band


def key() -> Canvas:
    """What the letters on dice and planets stand for."""
    band = Canvas.band(30)
    for colour, cell in enumerate(band.bounds.inset(120, 0).columns(len(COLOURS))):
        band.place(dice.plain(colour, 30), cell.x, 0)
        band.text((cell.x + 38, 15), COLOURS[colour], 22, theme.MUTED)
    return band
