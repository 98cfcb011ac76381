"""The seven locations, and the round's event."""

from collections.abc import Sequence

from engines.circadians.components.parts import FARM, UPGRADE
from engines.circadians.components.records import SiteOption
from engines.circadians.rules import perks
from engines.circadians.rules.perks import Perks
from engines.circadians.state import Board, OwnedDie
from engines.circadians.words.amounts import values_text
from engines.circadians.words.names import card_name, place_name, the_place
from engines.core.i18n import N_, _, npgettext, pgettext
from render.circadians import art, symbols
from render.circadians.poster import places
from render.circadians.sheets import marks
from render.circadians.sheets.bands import GAP, WIDTH, SubjectBand, blank
from render.circadians.sheets.cards import TILE, card
from render.common import Canvas, Rect, frames, theme
from render.common.rows import either, tag
from render.common.sheets import mark_changed, write

TILES = {"foundry": UPGRADE, "laboratory": FARM}
ON_OFFER = {FARM: N_("the farm tiles on offer"), UPGRADE: N_("the upgrade tiles on offer")}
HEAD = 54
UNLIT = "#7f8aa8"


def ground(
    canvas: Canvas, rect: Rect, board: Board, place: str, head: int = HEAD, barred: bool = False
) -> Rect:
    """A place's scenery and name. Returns the room below the name.

    It is red and locked if the event has closed it, and unlit if it is `barred` to the die that is up.
    """
    (icon, paint), ink = symbols.PLACES[place], theme.TEXT
    if place in perks.of_event(board).closed:
        icon, paint, barred = "lock", theme.ALERT, False
    if barred:
        ink = UNLIT
        canvas.box(rect, theme.TABLE, 14)
        canvas.box(rect, theme.LINE, 14, stroke=2)
    else:
        canvas.cover(rect, art.outpost(rect.width, rect.height, paint), 14)
        canvas.head(rect._replace(height=head), places.heading(paint), 14)
    y, size = rect.y + head // 2 + 1, max(theme.READABLE, head * 5 // 8)
    gap = 4 if rect.width < 300 else 12
    x = rect.x + gap + 2
    x += canvas.place_from(marks.icon(icon, size + 4, ink), (x, y)) + gap
    write(canvas, (x, y), place_name(board.parts, place), size, ink, room=min(400, rect.right - x - 2))
    return Rect(rect.x, rect.y + head, rect.width, rect.height - head)


def dice_at(board: Board, place: str) -> list[OwnedDie | None]:
    """The die on each of a place's spaces. Those still to act first are shown where they wait."""
    dice = list(board.placed[place])
    if place == "hq":
        dice[: len(board.early)] = board.early
    return dice


def spaces(board: Board, place: str, side: int, room: int, before: Board | None = None) -> Canvas:
    """A place's spaces, with a mark around each die that has come since `before`."""
    accepted, old = board.parts.sites[place].spaces[board.size], dice_at(before or board, place)
    if place == "hq" and before and before.round == board.round:
        # The queue moves up as it leaves, which is no news.
        old[: len(board.early)] = board.early
    found = []
    for values, die, was in zip(accepted, dice_at(board, place), old, strict=True):
        face = marks.die(board, die, side) if die else marks.socket(side, symbols.space_label(values))
        if place == "laboratory":
            twin = face if die and die.owner < len(board.bases) else marks.socket(side, "=")
            face = Canvas.row([face, twin], 0)
        found.append((face, bool(die) and die != was))
    width = sum(face.bounds.width + 6 for face, _is_new in found) + 14
    if width > room:
        free = dice_at(board, place).count(None)
        return marks.quiet(npgettext("spaces for dice", "{count} free", "{count} free", free))
    row, x, spots = Canvas(width, side + 20), 10, []
    for face, is_new in found:
        row.place(face, x, 10)
        if is_new:
            spots.append(face.bounds.moved(x, 10))
        x += face.bounds.width + 6
    for spot in spots:
        marks.mark_die(row, spot)
    return row


def overview(board: Board, before: Board) -> SubjectBand:
    """Who has taken which space."""
    cells = Rect(0, 0, WIDTH, 138).tiles(len(board.parts.sites) + 1, 4, 6)
    band = blank(cells[-1].bottom)
    _event_tile(band, cells[0], board, board.events != before.events)
    for place, cell in zip(board.parts.sites, cells[1:], strict=True):
        body = ground(band, cell, board, place)
        band.place_from(spaces(board, place, 62, body.width, before), (body.x, body.centre[1]))
    return SubjectBand(_("the event and the locations"), band)


def _event_tile(band: Canvas, cell: Rect, board: Board, is_new: bool) -> None:
    band.cover(cell, art.dawn(cell.width, cell.height), 14)
    x, room = cell.centre[0], cell.width - 20
    if not board.events:
        write(band, cell.centre, _("No event yet"), colour=theme.MUTED, bold=False, align="centre")
        return
    event = board.parts.events[board.events[-1]]
    write(band, (x, cell.y + 34), card_name(board.parts, event.id), 42, theme.GOLD, align="centre", room=room)
    band.place_at(marks.gifts(event.effects, room, 44), (x, cell.y + 92))
    if is_new:
        mark_changed(band, cell)


def deals(board: Board, place: str, terms: Perks, size: int) -> list[Canvas]:
    """Each trade and option, at the price under these `terms`."""
    site = board.parts.sites[place]
    found = [marks.deal(trade.pay, marks.goods(trade.get, size), size) for trade in site.trades]
    for option in site.options:
        deal = marks.deal(terms.price(place, option.pay), marks.glyph(option.effect, size), size)
        if len(option.values) < 6:
            deal = Canvas.row([marks.socket(size + 8, values_text(option.values)), deal], 16)
        found.append(deal)
    return found


def prices(place: str, options: Sequence[SiteOption], terms: Perks, size: int = theme.READABLE) -> Canvas:
    """The prices of options that all give the same, as alternatives."""
    found = [marks.price(terms.price(place, option.pay), size) for option in options]
    return Canvas.row(either(found, marks.quiet(pgettext("between two prices or deals", "or"), size)), 10)


def location(board: Board, place: str, terms: Perks) -> SubjectBand:
    """A location with all that it offers."""
    offers = deals(board, place, terms, 52)
    per_row = min(len(offers), max(1, (WIDTH - 16) // (max(each.bounds.width for each in offers) + 30)))
    cells = Rect(10, 98, WIDTH - 20, 80).tiles(len(offers), per_row, GAP)[: 3 * per_row]
    band = blank(cells[-1].bottom + 10)
    _heading(band, board, place)
    for offer, cell in zip(offers, cells, strict=False):
        band.box(cell, theme.mix(theme.WELL, symbols.PLACES[place][1], 0.14), 14)
        band.place_at(marks.within([offer], cell.width), cell.centre)
    return SubjectBand(the_place(board.parts, place), band)


def heading(board: Board, place: str, terms: Perks) -> SubjectBand:
    """The name, prices and spaces of a place whose goods are shown below it."""
    band = blank(88)
    right = _heading(band, board, place)
    cost = marks.within([prices(place, board.parts.sites[place].options, terms, 52)], right - 480)
    band.place_from(
        tag(cost, theme.mix(art.NIGHT, symbols.PLACES[place][1], 0.2), 70), (right - 16, 44), "right"
    )
    return SubjectBand(the_place(board.parts, place), band)


def _heading(band: Canvas, board: Board, place: str) -> int:
    """Draw a place's name and spaces. Returns where the spaces begin."""
    ground(band, band.bounds, board, place, 88)
    return WIDTH - band.place_from(spaces(board, place, 70, 600), (WIDTH - 4, 44), "right") - 4


def stacks(board: Board, kind: str, chosen: str = "") -> SubjectBand:
    """Each stack's top tile, above its number and how many it holds."""
    band, tiles = blank(TILE.height + 48), board.offer[kind]
    x = (3 - len(tiles)) * (TILE.width + GAP) // 2
    for number, (tile, height) in enumerate(zip(tiles, board.heights[kind], strict=True), 1):
        rect = TILE.moved(x, 0)
        if tile:
            band.place(card(board.parts, tile), x, 0)
        else:
            frames.vacancy(band, rect, theme.READABLE)
        if tile and tile == chosen:
            marks.ring(band, rect)
        pile = Canvas.row([marks.icon("layers", colour=theme.MUTED), marks.quiet(str(height))], 4)
        band.place_at(
            Canvas.row([marks.quiet(_("Stack {number}", number=number)), pile], 24),
            (rect.centre[0], rect.bottom + 24),
        )
        x += TILE.width + GAP
    return SubjectBand(ON_OFFER[kind](), band)
