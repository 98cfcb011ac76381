"""A player's things beside their peninsula."""

from engines.cooper import holdings, scoring, workers
from engines.cooper.components import SHAPES, CooperParts
from engines.cooper.state import Player, Table
from engines.cooper.words.asking import Focus
from render.cooper import art, peninsula, symbols
from render.kit import Canvas, Rect, Scene, frames, pieces, theme
from render.kit.pieces import sign, word
from render.kit.rows import captioned, counted, fitted, tag, wrapped

METRIC_ICONS = {"boats": "rowing", "buildings": "home", "statues": "human-male", "cargo": "ferry"}


def lines(parts: CooperParts, player: Player, seat: int, room: int, size: int) -> list[Canvas]:
    groups = _goods(parts, player, size), _means(parts, player, seat, size), _works(parts, player, size)
    return [line for group in groups for line in wrapped(room, group, size // 2)]


def area(table: Table, scene: Scene, seat: int, width: int, rows: int, focus: Focus) -> Canvas:
    """With room for at least this many lines below the peninsula."""
    large, player = width > 700, peninsula.previewed(table.parts, table.players[seat], focus)
    size, hexes = (36, 142) if large else (22, 70)
    below, (across, down), pitch = (
        lines(table.parts, player, seat, width - 20, size),
        peninsula.size_of(hexes),
        size * 8 // 5 + 2,
    )
    piece = Canvas(width, 72 + down + 16 + pitch * max(rows, len(below)), theme.TABLE)
    frames.mat(piece, piece.bounds, seat, art.deck(), seat in scene.waiting, 62)
    piece.fill(Rect(4, 62, width - 8, down + 12), symbols.SEA)
    piece.place(peninsula.draw(table, seat, hexes, focus), (width - across) // 2, 68)
    score = sum(scoring.breakdown(table, seat).values())
    frames.name_plate(
        piece, Rect(10, 7, width - 24, 50), seat, scene.names[seat], score, "paw" * (seat == table.start)
    )
    for ship, x in enumerate((16, width - 16)):
        sails = Canvas.row([sign("sail-boat", size + 6, theme.SEATS[seat])] * (ship + 1), -size // 2)
        marks = [sails, word(str(player.distances[ship]), size + 8)]
        anchors = counted(player.anchors[ship], sign("anchor", size, theme.ALERT), size, theme.ALERT)
        piece.place_from(Canvas.row(marks), (x, 62 + down - size // 2), "right" if ship else "left")
        if player.anchors[ship]:
            piece.place_from(anchors, (x, 62 + down - size * 2), "right" if ship else "left")
    for at, line in enumerate(below):
        piece.place_from(line, (10, 78 + down + pitch * at + pitch // 2))
    return piece


def _goods(parts: CooperParts, player: Player, size: int) -> list[Canvas]:
    side = size + 8
    empty = pieces.socket(side, "#241a12")
    slots = [*(symbols.item(kind, side) for kind in player.stored), *[empty] * holdings.room(parts, player)]
    found = wrapped(24 * size, [word("Storage ", size, theme.MUTED, False), *slots], 3)
    for title, items in ("Market", player.market), ("On its way", player.transit):
        counts = {kind: items.count(kind) for kind in items}
        found += [captioned(title, size, *symbols.cost(counts, size))] * bool(items)
    return found


def _means(parts: CooperParts, player: Player, seat: int, size: int) -> list[Canvas]:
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
    if player.workshop:
        found.append(captioned("Workshop", size, word(str(player.workshop), size + 4)))
    if player.lids:
        ready = f"{holdings.ready_lids(parts, player)}/{player.lids}"
        found.append(captioned("Lids", size, word(ready, size + 4)))
    return found


def _works(parts: CooperParts, player: Player, size: int) -> list[Canvas]:
    found, height = [], size * 3 // 2
    for milestone in parts.milestones.values():
        done = milestone.id in player.milestones
        ink, reached = theme.GOOD if done else theme.MUTED, scoring.metric(parts, player, milestone.metric)
        progress = word(str(reached) if done else f"{reached}/{milestone.at_least}", size, ink)
        found.append(
            Canvas.row(
                [
                    sign(METRIC_ICONS.get(milestone.metric, "flag"), size + 2, ink),
                    progress,
                    *[sign("check", size, ink)] * done,
                ],
                1,
            )
        )
    for boat in player.boats:
        found.append(
            tag(fitted(symbols.glyphs(parts.boats[boat].effects, size), 12 * size), symbols.SHALLOWS, height)
        )
    for card in player.cards:
        spent = card in player.used
        label = word(
            parts.cards[card].name + " (used)" * spent, size, theme.MUTED if spent else theme.TEXT, False
        )
        found.append(tag(label, theme.WELL if spent else "#8a5a2e", height))
    feasts = [reward for reward in player.rewards if parts.rewards[reward].helm_per_cleanup]
    return found + [tag(word(reward.capitalize(), size, bold=False), "#3b2d5c", height) for reward in feasts]
