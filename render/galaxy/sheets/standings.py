"""All the players at a glance: the channel's sheet, and the strips above a panel."""

from engines.core.i18n import _, pgettext
from engines.core.words.phrases import commas, full_stop, sentences
from engines.galaxy.rules import scoring
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.summary import phases_text, stage
from render.common import Canvas, Rect, Scene, Sheet, pieces, sheets, theme
from render.common.cache import cached_piece
from render.galaxy import art
from render.galaxy.sheets import bands, figures, phases, tiles

HOLDINGS = (figures.CREDITS, figures.CUP, figures.CITIZENS, figures.GOODS, figures.CHIPS)
# By the number of players: the height of each one's mat, of the margin inside it, and of its tokens.
SIZES = {2: (298, 11, 108), 3: (196, 11, 114), 4: (144, 11, 58), 5: (115, 5, 46)}


def news(view: GalaxyView, before: GalaxyView | None, seat: int) -> list[str]:
    """The squares that the seat has built since."""
    built = view.empires[seat].tableau
    return [square for square in built if square not in before.empires[seat].tableau] if before else []


def overview(view: GalaxyView, scene: Scene, before: GalaxyView | None) -> Sheet:
    """The channel's sheet: the round, its phases, and a mat for each player."""
    players = len(view.empires)
    height, gap = SIZES[players][0], 6
    top = sheets.HEADING + theme.GAP + phases.STRIP + 7
    scores = commas(
        pgettext("a player and their score", "{name} {score}", name=name, score=scoring.score(empire))
        for name, empire in zip(scene.names, view.empires, strict=False)
    )
    subject = sentences(full_stop(stage(view)), phases_text(view), _("Scores: {scores}.", scores=scores))
    sheet = bands.blank(subject, top + players * (height + gap) - gap)
    sheets.heading(sheet, stage(view), scene, _sky(), view.last_round and not view.over)
    strip = sheet.take(phases.STRIP, 7)
    sheet.place(phases.strip(view, before), strip.x, strip.y)
    for seat in range(players):
        _draw_player(sheet, sheet.take(height, gap), view, scene, seat, before)
    return sheet


@cached_piece
def _sky() -> Canvas:
    """The poster's banner, which is a little narrower and higher."""
    sky = Canvas(bands.WIDTH, sheets.HEADING, art.SPACE)
    sky.tile(sky.bounds, art.heading())
    return sky


def _draw_player(
    sheet: Sheet, rect: Rect, view: GalaxyView, scene: Scene, seat: int, before: GalaxyView | None
) -> None:
    empire, earlier = view.empires[seat], before.empires[seat] if before else None
    sheets.mat(sheet, rect, seat, seat in scene.waiting)
    players, inner = len(view.empires), rect.inset(14, 0)
    _height, margin, token = SIZES[players]
    track = Rect(inner.x, rect.y + 56 + margin * 3 // 2 - 2, inner.width, token)
    if players == 2:
        sheet.place(tiles.sites(empire, inner.width, earlier), inner.x, rect.bottom - tiles.BRICK - 13)
    else:
        counters = [figures.row([site], empire, earlier) for site in figures.SITES]
        piles = Canvas.column(counters, 2) if track.height >= tiles.BRICK else Canvas.row(counters, 0)
        taken = sheet.place_from(piles, (inner.right + 6, track.centre[1]), "right")
        track = track._replace(width=inner.width - taken - 10)
    tiles.draw_track(sheet, track, empire, news(view, before, seat))
    holdings = Canvas.row([figures.selection(view, seat), figures.row(HOLDINGS, empire, earlier)], 14)
    figures.draw_plate(
        sheet, inner._replace(y=rect.y + margin - 1, height=56), view, scene, seat, holdings, before
    )


def round_strip(view: GalaxyView, scene: Scene) -> Sheet:
    """The round's phases, and each player's score and number of tiles."""
    band = Canvas(bands.WIDTH, 68)
    for seat, cell in enumerate(band.bounds.columns(len(view.empires), 6)):
        empire, y = view.empires[seat], cell.centre[1]
        band.box(cell, theme.mix(theme.WELL, theme.SEATS[seat], 0.16), 14)
        if cell.width > 500:
            built = figures.row([figures.TILES], empire)
            sheets.name_plate(
                band, cell.inset(8, 0), seat, scene.names[seat], scoring.score(empire), holdings=built
            )
            continue
        score = Canvas.row([pieces.points(48, ""), pieces.word(str(scoring.score(empire)), 48, theme.GOLD)])
        parts = [pieces.seat_badge(sheets.BADGE, seat), score]
        if cell.width > 280:
            parts.append(figures.row([figures.TILES], empire))
        band.place_from(Canvas.row(parts, 10), (cell.x + 6, y))
    return bands.sheet_of(sentences(phases_text(view), _("The scores.")), [phases.strip(view), band])


def rivals(view: GalaxyView, scene: Scene) -> Sheet:
    """A line for each player, with what guessing their selection needs."""
    shown, lines = (figures.CREDITS, figures.CUP, *figures.SITES, figures.GOODS, figures.TILES), []
    for seat, empire in enumerate(view.empires):
        line = Canvas(bands.WIDTH, 64)
        line.box(line.bounds, theme.mix(theme.WELL, theme.SEATS[seat], 0.16), 14)
        figures.draw_plate(
            line, Rect(4, 0, bands.WIDTH - 16, 64), view, scene, seat, figures.row(shown, empire)
        )
        lines.append(line)
    return bands.sheet_of(_("Each player's credits, dice in the cup, piles, goods, tiles and score"), lines)
