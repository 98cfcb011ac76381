"""One player's board, on the poster."""

from engines.core.i18n import N_, _, pgettext
from engines.galaxy.components.dice import Dice
from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.names import face_name
from render.common import Canvas, Rect, Scene, frames, lettering, scenery, theme
from render.common.pieces import sign, word
from render.common.rows import captioned, tag, wrapped
from render.galaxy import art, dice
from render.galaxy.poster import tableau
from render.galaxy.poster.tableau import SPACING

PADDING, PLATE = 12, 60
INNER = theme.BAND - 2 * PADDING
# Each with its title, icon and colour.
RESERVES = (N_("Cup"), "cup", "#5b4bb0"), (N_("Citizenry"), "city-variant", "#2b6a8f")
TEXT, DIE, PER_ROW, PICTURE = 20, 30, 6, 96


def empire_band(view: GalaxyView, scene: Scene, seat: int) -> Canvas:
    """One player's board, with the tableau as cards. The dice and building sites share a row."""
    empire, half = view.empires[seat], (INNER - SPACING) // 2
    rows = tableau.rows(empire, INNER, PER_ROW, TEXT, PICTURE)
    worker_rows = wrapped(half, worker_tags(view, seat), 4)
    working = sum(line.bounds.height + 4 for line in worker_rows)
    site = tableau.site_height(TEXT)
    pool = Rect(PADDING, PLATE + SPACING, half, max(2 * (DIE + 12) + working - 4, site))
    sites = pool.moved(half + SPACING, 0)
    y = sites.bottom + SPACING + 2
    band = Canvas.band(y + sum(height + SPACING for height, _row in rows) + 4)
    frames.mat(band, band.bounds, seat, scenery.night(art.SPACE), seat in scene.waiting, PLATE)
    draw_heading(band, Rect(PADDING, 4, INNER, PLATE - 6), view, scene, seat)
    _draw_reserves(band, pool._replace(height=pool.height - working), empire, TEXT)
    for at, line in enumerate(worker_rows):
        band.place(line, pool.x, pool.bottom - working + 4 + at * (line.bounds.height + 4))
    for stack, cell in enumerate(sites.columns(2, SPACING)):
        tableau.draw_site(band, cell, empire, stack, TEXT)
    for height, row in rows:
        cells = Rect(PADDING, y, INNER, height).columns(PER_ROW, SPACING)
        tableau.draw_row(band, cells, empire, row, TEXT, empire.tableau[view.old_squares[seat] :])
        y += height + SPACING
    return band


def draw_heading(band: Canvas, rect: Rect, view: GalaxyView, scene: Scene, seat: int) -> None:
    """The name and score on the left half, and the other figures on the right."""
    empire, y = view.empires[seat], rect.centre[1]
    plate = rect._replace(width=rect.width * 9 // 20)
    frames.name_plate(band, plate, seat, scene.names[seat], scoring.score(empire))
    figures = [
        word(f"${empire.credits}", 38, theme.GOOD),
        captioned(_("Chips"), 24, word(str(empire.chips), 38)),
        captioned(_("Tiles"), 24, word(f"{len(empire.tableau)}/{view.parts.figures.squares_to_end}", 38)),
    ]
    band.place_from(Canvas.row(figures, 24), (plate.right + 34, y))
    if scene.waiting:
        if seat in scene.waiting:
            to_play = pgettext("a tag beside the awaited seats", "to play")
            status = tag(word(to_play, 26, theme.INK), theme.SEATS[seat], 40)
        else:
            done = pgettext("a tag beside a seat that is not awaited", "done")
            status = tag(word(done, 26, theme.MUTED), theme.WELL, 40)
        band.place_from(status, (rect.right, y), "right")


def _draw_reserves(band: Canvas, rect: Rect, empire: Empire, size: int) -> None:
    """Two trays, whose dice are as large as there is room for."""
    trays = rect._replace(height=(rect.height - 4) // 2).tiles(2, 1, 4)
    tab = max(lettering.width(title(), size) for title, _icon, _colour in RESERVES) + size * 2 + 12
    for tray, (title, icon, colour), some in zip(trays, RESERVES, (empire.cup, empire.citizens), strict=True):
        y = tray.centre[1]
        band.box(tray, theme.mix(art.SPACE, colour, 0.35), 10)
        band.box(tray._replace(width=tab), colour, 10)
        band.icon((tray.x + size, y), icon, size * 7 // 5, theme.TEXT)
        band.text((tray.x + size * 2, y), title(), size)
        room = tray.width - tab - 14
        side = min(tray.height - 8, max(size * 3 // 2, room // max(1, sum(some)) - 3), 48)
        dice.row(band, Rect(tray.x + tab + 8, y - side // 2, room, side), some)


def worker_tags(view: GalaxyView, seat: int) -> list[Canvas]:
    """The unspent workers of each phase that has any."""
    return [
        dice_tag(face_name(phase), dice.FACE_ICONS[phase], dice.PHASE_COLOURS[phase], workers)
        for phase, workers in enumerate(view.empires[seat].columns)
        if view.is_active(phase) and any(workers)
    ]


def dice_tag(title: str, icon: str, colour: str, some: Dice) -> Canvas:
    """A title and some dice on a coloured patch, as long as they need."""
    held = dice.handful(some, DIE, 12 * DIE) if any(some) else word("–", TEXT)
    return tag(Canvas.row([sign(icon, DIE - 4), word(title, TEXT), held], 6), colour, DIE + 8)
