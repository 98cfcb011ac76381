"""A player's things beside their peninsula, on the poster."""

from collections import Counter

from engines.cooper.components.parts import SHAPES, CooperParts
from engines.cooper.rules import holdings, scoring, workers
from engines.cooper.state import CooperPlayer, CooperTable, Share
from engines.cooper.words.names import name_of, reward_label
from engines.cooper.words.summary import PACE_TAGS, paces
from engines.core.i18n import _
from render.common import Canvas, Rect, Scene, frames, pieces, theme
from render.common.pieces import sign, word
from render.common.rows import captioned, counted, fitted, tag, wrapped
from render.cooper import art, symbols
from render.cooper.poster import peninsula

METRIC_ICONS = {"boats": symbols.BOAT, "buildings": "home", "statues": "human-male", "cargo": "ferry"}
LOW_SHARE = 4  # a larger share of the bag seldom runs out, and would only crowd the picture
HEX, TEXT = 70, 22


def everyone(table: CooperTable, scene: Scene) -> list[Canvas]:
    """The poster's bands for the players, two to a band."""
    bands = []
    for places in frames.pairs(len(table.players)):
        below = {seat: _lines(table, seat, place.width - 20, TEXT) for seat, place in places.items()}
        band = Canvas.band(_height(max(map(len, below.values()))))
        for seat, place in places.items():
            piece = Canvas(place.width, band.bounds.height, theme.TABLE)
            _draw(piece, table, scene, seat, below[seat])
            band.place(piece, place.x, 0)
        bands.append(band)
    return bands


def _lines(table: CooperTable, seat: int, room: int, size: int) -> list[Canvas]:
    parts, player = table.parts, table.players[seat]
    means = _means(parts, player, seat, size)
    if pace := paces(table).get(seat):
        means.append(tag(word(PACE_TAGS[pace](), size, theme.INK), theme.PAPER, size * 3 // 2))
    groups = _goods(parts, player, size), means, _works(parts, player, size)
    return [line for group in groups for line in wrapped(room, group, size // 2)]


def _pitch(size: int) -> int:
    return size * 8 // 5 + 3


def _height(lines: int) -> int:
    return 86 + peninsula.size_of(HEX)[1] + _pitch(TEXT) * lines


def _draw(piece: Canvas, table: CooperTable, scene: Scene, seat: int, below: list[Canvas]) -> None:
    size, player, width = TEXT, table.players[seat], piece.bounds.width
    (across, down), pitch = peninsula.size_of(HEX), _pitch(size)
    frames.mat(piece, piece.bounds, seat, art.deck(), seat in scene.waiting, 62)
    piece.fill(Rect(4, 62, width - 8, down + 12), symbols.SEA)
    piece.place(peninsula.draw(table, seat, HEX), (width - across) // 2, 68)
    score = sum(scoring.breakdown(table, seat).values())
    icon = "paw" if seat == table.start else ""
    frames.name_plate(piece, Rect(10, 7, width - 24, 50), seat, scene.names[seat], score, icon)
    for ship, x in enumerate((16, width - 16)):
        sails = Canvas.row([sign("sail-boat", size + 6, theme.SEATS[seat])] * (ship + 1), -size // 2)
        marks = [sails, word(str(player.distances[ship]), size + 8)]
        anchors = counted(player.anchors[ship], sign("anchor", size, theme.ALERT), size, theme.ALERT)
        piece.place_from(Canvas.row(marks), (x, 62 + down - size // 2), "right" if ship else "left")
        if player.anchors[ship]:
            piece.place_from(anchors, (x, 62 + down - size * 2), "right" if ship else "left")
    piece.place_lines(below, (10, 76 + down + pitch // 2), pitch)


def _goods(parts: CooperParts, player: CooperPlayer, size: int) -> list[Canvas]:
    side = size + 8
    empty = pieces.socket(side, "#241a12")
    slots = [*(symbols.item(kind, side) for kind in player.stored), *[empty] * holdings.room(parts, player)]
    caption = word(f"{_('Storage')} ", size, theme.MUTED, False)
    found = wrapped(24 * size, [caption, *slots], 3)
    for title, items in (_("Market"), player.market), (_("On its way"), player.transit):
        if items:
            found.append(captioned(title, size, *symbols.cost(Counter(items), size)))
    return found


def _means(parts: CooperParts, player: CooperPlayer, seat: int, size: int) -> list[Canvas]:
    counts = zip(SHAPES, player.workers, workers.available(player), strict=True)
    crew = [
        symbols.worker(seat, shape, size + 8, at < ready, numbered=False)
        for shape, active, ready in counts
        for at in range(active)
    ]
    tiles = " ".join(f"{player.hand.count(kind)}×{kind}" for kind in dict.fromkeys(player.hand)) or "0"
    found = [
        Canvas.row(crew, 2),
        counted(player.steps, sign(symbols.STEP, size + 4), size + 4),
        counted(tiles, sign(symbols.TILE, size + 4), size + 4),
    ]
    if player.share:
        found += _share(player.share, size)
    if player.workshop:
        found.append(captioned(_("Workshop"), size, word(str(player.workshop), size + 4)))
    if player.lids:
        found.append(lids(holdings.ready_lids(parts, player), player.lids, size))
    return found


def _share(share: Share, size: int) -> list[Canvas]:
    found = []
    if sum(share.tiles.values()) <= LOW_SHARE:
        left = " ".join(f"{number}×{kind}" for kind, number in share.tiles.items() if number)
        found.append(captioned(_("Bag share"), size, word(left or "0", size + 4)))
    if share.owed:
        found.append(captioned(_("Owed"), size, counted(share.owed, sign(symbols.TILE, size + 4), size + 4)))
    return found


def lids(ready: int, owned: int, size: int) -> Canvas:
    return captioned(_("Lids"), size, word(f"{ready}/{owned}", size + 4))


def _works(parts: CooperParts, player: CooperPlayer, size: int) -> list[Canvas]:
    found, height = [], size * 3 // 2
    for milestone in parts.milestones.values():
        icon, reached = (
            METRIC_ICONS.get(milestone.metric, "flag"),
            scoring.metric(parts, player, milestone.metric),
        )
        if milestone.id in player.milestones:
            ink = theme.GOOD
            progress = [word(str(reached), size, ink), sign("check", size, ink)]
        else:
            ink = theme.MUTED
            progress = [word(f"{reached}/{milestone.at_least}", size, ink)]
        found.append(Canvas.row([sign(icon, size + 2, ink), *progress], 1))
    for boat in player.boats:
        found.append(
            tag(fitted(symbols.glyphs(parts.boats[boat].effects, size), 12 * size), symbols.SHALLOWS, height)
        )
    for card in player.cards:
        name = name_of(parts, card)
        if card in player.used:
            found.append(
                tag(word(_("{card} (used)", card=name), size, theme.MUTED, False), theme.WELL, height)
            )
        else:
            found.append(tag(word(name, size, theme.TEXT, False), "#8a5a2e", height))
    feasts = [reward for reward in player.rewards if parts.rewards[reward].helm_per_cleanup]
    return found + [tag(word(reward_label(reward), size, bold=False), "#3b2d5c", height) for reward in feasts]
