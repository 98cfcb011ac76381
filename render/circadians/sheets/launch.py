"""The nine places, each with what it offers to the die that is up, at that player's prices."""

from collections.abc import Sequence

from engines.circadians.components.goods import CARD
from engines.circadians.components.parts import PLACES, TRACKS
from engines.circadians.components.records import SiteOption
from engines.circadians.rules import launches
from engines.circadians.rules.launches import Launch
from engines.circadians.rules.perks import Perks
from engines.circadians.state import Board
from engines.circadians.view import CircadiansView
from engines.circadians.words.amounts import out_of
from engines.circadians.words.names import bearing
from engines.core.counts import kinds
from engines.core.i18n import _, ngettext, pgettext
from render.circadians import symbols
from render.circadians.sheets import marks, town
from render.circadians.sheets.bands import GAP, WIDTH, SubjectBand, blank
from render.common import Canvas, Rect, pieces
from render.common.rows import either


def terms(board: Board, place: str) -> Perks:
    """The perks of the die that is up. A pair has the upgrades of both its garages."""
    return launches.pad(board, 2 if place == "laboratory" and launches.has_pair(board) else 1).perks


def places(view: CircadiansView, found: Sequence[Launch]) -> SubjectBand:
    board = view.board
    cells = Rect(0, 0, WIDTH, 170).tiles(len(PLACES), 3, GAP)
    band = blank(cells[-1].bottom)
    for place, cell in zip(PLACES, cells, strict=True):
        here = [launch for launch in found if launch.place == place]
        body = town.ground(band, cell, board, place, barred=not here)
        if place == "depository":
            offer, room = _depository(view, here)
        elif place == "negotiation":
            offer, room = _negotiation(board, here)
        else:
            offer, room = _offer(board, place, here), town.spaces(board, place, 48, body.width)
        band.place_from(marks.within([offer], body.width - 20), (body.x + 12, body.y + 29))
        band.place_from(room, (body.x + (2 if place in board.placed else 12), body.y + 84))
    return SubjectBand(_("the places that your die can go to"), band)


def _offer(board: Board, place: str, here: Sequence[Launch]) -> Canvas:
    """What a place offers the die as it was rolled, unless it must be adjusted to go there."""
    value = here[0].value if here else launches.pad(board).rolled[0]
    if place == "market":
        return marks.text(ngettext("{count} trade", "{count} trades", value))
    perks = terms(board, place)
    options = [option for option in board.parts.sites[place].options if value in option.values]
    if not options:
        return marks.quiet("")
    effect = options[0].effect
    if all(option.effect == effect for option in options):
        result = marks.glyph(effect)
        if effect.op == "move" and effect.dir == "die":
            result = Canvas.row([marks.icon(symbols.HARVESTER), marks.text(bearing(board.parts, value))], 8)
        return marks.exchange(town.prices(place, options, perks), result)
    deals = [marks.deal(perks.price(place, option.pay), marks.glyph(option.effect)) for option in options]
    return _scale(place, options, perks) or marks.within(
        either(deals, marks.quiet(pgettext("between two prices or deals", "or"))), 360, 10
    )


def _scale(place: str, options: Sequence[SiteOption], perks: Perks) -> Canvas | None:
    """Options that differ only in their amounts, as in "1/3/5 energy for 1/2/3 dice"."""
    pays = [perks.price(place, option.pay) for option in options]
    gets = [tuple(option.effect.get) for option in options if option.effect.op == "gain"]
    sides = []
    for bundles in pays, gets:
        named = {kind for bundle in bundles for kind in kinds(bundle)}
        if len(named) != 1 or len(bundles) != len(options):
            return None
        kind = named.pop()
        sides.append(marks.amount("/".join(str(bundle[kind]) for bundle in bundles), kind))
    return marks.exchange(sides[0], sides[1])


def _depository(view: CircadiansView, here: Sequence[Launch]) -> tuple[Canvas, Canvas]:
    """How many items can be played, and the rows with room for the die."""
    board, playable = view.board, len({launch.item for launch in here})
    offer = marks.amount(out_of(playable, len(view.screen.hand)), CARD)
    pad = launches.pad(board)
    rows = {
        row
        for value in pad.perks.values("depository", pad.rolled[0])
        for row in launches.free_rows(board, value)
    }
    sockets = [marks.socket(48, row[:1].upper()) for row in sorted(rows)]
    return Canvas.row(
        [offer, marks.quiet(pgettext("after “2 of 3” and a card's icon", "to play"))], 10
    ), Canvas.row(sockets, 6)


def _negotiation(board: Board, here: Sequence[Launch]) -> tuple[Canvas, Canvas]:
    """The most points within reach, and on each track."""
    spaces = board.parts.spaces[board.size]
    if not here:
        free = len(spaces) - len(board.negotiated)
        return marks.quiet(ngettext("{count} space free", "{count} spaces free", free)), marks.quiet("")
    best = max(here, key=lambda launch: spaces[launch.spot].vp)
    points = Canvas.row([marks.text(str(spaces[best.spot].vp)), pieces.points(44, "")], 2)
    tracks = []
    for track in TRACKS:
        if reach := [spaces[launch.spot].vp for launch in here if spaces[launch.spot].track == track]:
            tracks.append(Canvas.row([marks.track_seal(track, 48), marks.text(str(max(reach)))], 6))
    return marks.deal(best.price, points), Canvas.row(tracks, 18)
