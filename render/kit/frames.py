"""The parts that every game's picture has: a banner, name plates and the final scores."""

from collections.abc import Sequence

from engines.core import Result
from render.kit import lettering, pieces, theme
from render.kit.canvas import Canvas
from render.kit.layout import Rect


def banner(
    title: str, stage: str, names: Sequence[str], waiting: Sequence[int], alert: bool = False
) -> Canvas:
    """The game, how far it has come (in red for an alert), and who is awaited."""
    band = Canvas.band(68)
    y = band.bounds.centre[1]
    x = band.text((4, y), title, theme.LARGE, theme.GOLD, bold=True, room=300) + 30
    width = lettering.width(stage, theme.LARGE, True) + 40
    band.box(Rect(x, 2, width, 64), theme.ALERT if alert else theme.PANEL, 16)
    band.text((x + 20, y), stage, theme.LARGE, bold=True)
    room = band.bounds.width - x - width - theme.GAP
    if not waiting:
        band.text((band.bounds.right - 4, y), "Game over", theme.LARGE, bold=True, align="right")
        return band
    suffix = lettering.width(" to play", theme.LARGE)
    name, size = lettering.fit(
        names[waiting[0]] if len(waiting) == 1 else "", room - suffix - 96, theme.LARGE, True
    )
    width = 56 * len(waiting) + lettering.width(name, size, True) + suffix + 36
    x = band.bounds.right - width
    band.box(Rect(x, 2, width, 64), theme.PAPER, 16)
    for seat in waiting:
        band.place(pieces.seat_badge(48, seat), x + 8, 10)
        x += 56
    if name:
        x += band.text((x + 12, y), name, size, theme.INK, bold=True)
    band.text((x + 12, y), " to play", theme.LARGE, theme.INK)
    return band


def name_plate(canvas: Canvas, rect: Rect, seat: int, name: str, score: int, icon: str = "") -> None:
    """Badge and name on the left, then an icon if any, and the score on the right."""
    y = rect.centre[1]
    canvas.place_at(pieces.seat_badge(46, seat), (rect.x + 23, y))
    figure = canvas.text((rect.right, y), str(score), 50, theme.GOLD, bold=True, align="right")
    canvas.place_at(pieces.points(36, ""), (rect.right - figure - 24, y))
    room = rect.width - figure - 58 - 52 - (38 if icon else 0)
    width = canvas.text((rect.x + 58, y), name, theme.LARGE, theme.SEATS[seat], bold=True, room=room)
    if icon:
        canvas.icon((rect.x + 58 + width + 22, y), icon, 30, theme.MUTED)


def scoreboard(result: Result, names: Sequence[str]) -> Canvas:
    """The places, each with its score's parts."""
    headings, placings = list(result.breakdown[0]), result.placings(names)
    notes = lettering.wrap(result.note, theme.WIDTH - 100, 30)
    band = Canvas.band(62 + 88 * len(placings) + 38 * len(notes))
    band.box(band.bounds, theme.PANEL, 18)
    figures = Rect(520, 0, band.bounds.width - 540, 56).columns(len(headings) + 1)
    for cell, heading in zip(figures, [*headings, "Total"], strict=True):
        band.text(cell.centre, heading, 30, theme.MUTED, align="centre", room=cell.width - 8)
    for place, (seat, (name, score, rank, breakdown)) in enumerate(placings):
        row, won = Rect(12, 56 + 88 * place, band.bounds.width - 24, 80), rank == 1
        y = row.centre[1]
        band.box(row, theme.mix(theme.WELL, theme.GOLD, 0.16) if won else theme.WELL, 14)
        if won:
            band.box(row, theme.GOLD, 14, stroke=3)
            band.icon((58, y), "trophy", 54, theme.GOLD)
        else:
            band.text((58, y), f"{rank}.", theme.LARGE, theme.MUTED, bold=True, align="centre")
        band.text((104, y), name, theme.LARGE, theme.SEATS[seat], bold=True, room=420)
        for cell, heading in zip(figures, headings, strict=False):
            band.text((cell.centre[0], y), str(breakdown[heading]), theme.LARGE, align="centre")
        band.text((figures[-1].centre[0], y), str(score), 56, theme.GOLD, bold=True, align="centre")
    for row_number, line in enumerate(notes):
        band.text(
            (band.bounds.centre[0], 74 + 88 * len(placings) + 38 * row_number), line, 30, align="centre"
        )
    return band
