"""All that the players hold beside their land."""

from collections.abc import Sequence

from engines.cooper.components.effects import ITEMS
from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import holdings, scoring
from engines.cooper.state import CooperPlayer, CooperTable
from engines.cooper.words.names import name_of, reward_label
from engines.cooper.words.summary import PACE_TAGS, paces
from engines.core.i18n import _
from engines.core.words.phrases import all_of
from render.common import Canvas, Rect, Scene, Sheet, sheets, theme
from render.common.pieces import sign, word
from render.common.rows import captioned, tag
from render.common.theme import ICON, READABLE
from render.cooper import art, symbols
from render.cooper.poster.players import LOW_SHARE, METRIC_ICONS
from render.cooper.sheets import tokens

PLATE, LINE, MOST_LINES = 74, 58, 5
ROOM = theme.WIDTH - 2 * sheets.EDGE - 36
GAP = 26


def sheet(table: CooperTable, scene: Scene, seats: Sequence[int]) -> Sheet:
    """The holdings of one or two players."""
    most = MOST_LINES if len(seats) > 1 else 2 * MOST_LINES
    lines = {seat: _lines(table, seat, most) for seat in seats}
    heights = {seat: PLATE + LINE * len(found) + 12 for seat, found in lines.items()}
    subject = _("The holdings of {names}", names=all_of(scene.names[seat] for seat in seats))
    made = Sheet(subject, 2 * sheets.EDGE + sum(heights.values()) + theme.GAP * (len(seats) - 1))
    for seat in seats:
        rect = made.take(heights[seat])
        sheets.mat(made, rect, seat, seat in scene.waiting)
        plate, score = Rect(rect.x + 18, rect.y + 8, ROOM, PLATE - 8), scoring.breakdown(table, seat)
        sheets.name_plate(
            made, plate, seat, scene.names[seat], sum(score.values()), holdings=_status(table, seat)
        )
        made.place_lines(lines[seat], (plate.x, rect.y + PLATE + LINE // 2 + 2), LINE)
    return made


def _status(table: CooperTable, seat: int) -> Canvas:
    marks = [tokens.crew(table.players[seat], seat, 200)]
    if seat == table.start:
        marks.insert(0, sign("paw", ICON, symbols.SAND))
    if pace := paces(table).get(seat):
        marks.insert(0, tokens.quiet(PACE_TAGS[pace]()))
    return Canvas.row(marks, 18)


def _ink(now: object, then: object) -> str:
    return theme.TEXT if now == then else theme.FRESH


def means(player: CooperPlayer, before: CooperPlayer | None = None) -> list[Canvas]:
    before = before or player
    return [
        tokens.figure(player.steps, symbols.STEP, _ink(player.steps, before.steps)),
        tokens.figure(len(player.hand), symbols.TILE, _ink(len(player.hand), len(before.hand))),
    ]


def works(parts: CooperParts, player: CooperPlayer, before: CooperPlayer | None = None) -> list[Canvas]:
    """Boats, buildings, statues and cargo ships."""
    found = []
    for metric, icon in METRIC_ICONS.items():
        now, then = (scoring.metric(parts, each, metric) for each in (player, before or player))
        found.append(tokens.figure(now, icon, _ink(now, then) if now or then else theme.FAINT_INK))
    return found


def _lines(table: CooperTable, seat: int, most: int) -> list[Canvas]:
    parts, player = table.parts, table.players[seat]
    goods = [*(tokens.total(player, kind) for kind in ITEMS), *means(player), *_ships(player, seat)]
    stored = captioned(_("Storage"), READABLE, tokens.storage(parts, player, 620))
    rest = [stored, Canvas.row(_progress(parts, player), GAP), *_waiting(player), *_counts(parts, player)]
    return [_justified(goods), *_flowed([*rest, *_pieces(parts, player)], most - 1)]


def _justified(parts: Sequence[Canvas]) -> Canvas:
    spare = ROOM - sum(part.bounds.width for part in parts)
    return tokens.within(parts, ROOM, max(8, spare // max(1, len(parts) - 1)))


def _flowed(parts: Sequence[Canvas], most: int) -> list[Canvas]:
    """The parts in at most so many lines. Whatever would pass the last line is counted on it."""
    lines: list[list[Canvas]] = [[]]
    for part in parts:
        width = sum(each.bounds.width + GAP for each in lines[-1]) + part.bounds.width
        if width > ROOM and len(lines) < most:
            lines.append([])
        lines[-1].append(part)
    return [tokens.within(line, ROOM, GAP) for line in lines]


def _ships(player: CooperPlayer, seat: int) -> list[Canvas]:
    found = []
    for ship, distance in enumerate(player.distances):
        sails = Canvas.row([sign("sail-boat", ICON, theme.SEATS[seat])] * (ship + 1), -ICON // 2)
        marks = [word(str(distance), tokens.GLYPH), sails]
        if player.anchors[ship]:
            marks.append(tokens.figure(player.anchors[ship], "anchor", tokens.SHORT))
        found.append(Canvas.row(marks, 2))
    return found


def _waiting(player: CooperPlayer) -> list[Canvas]:
    places = (_("Market"), player.market), (_("On its way"), player.transit)
    return [captioned(title, READABLE, *tokens.tally(items)) for title, items in places if items]


def _progress(parts: CooperParts, player: CooperPlayer) -> list[Canvas]:
    found = []
    for milestone in parts.milestones.values():
        icon = METRIC_ICONS.get(milestone.metric, "flag")
        reached = scoring.metric(parts, player, milestone.metric)
        if milestone.id in player.milestones:
            found.append(
                Canvas.row([tokens.figure(reached, icon, theme.GOOD), sign("check", ICON, theme.GOOD)], 0)
            )
        else:
            found.append(tokens.figure(f"{reached}/{milestone.at_least}", icon, theme.MUTED))
    return found


def _counts(parts: CooperParts, player: CooperPlayer) -> list[Canvas]:
    counts: list[tuple[str, object]] = []
    if player.workshop:
        counts.append((_("Workshop"), player.workshop))
    if player.lids:
        counts.append((_("Lids"), f"{holdings.ready_lids(parts, player)}/{player.lids}"))
    if player.share and (left := sum(player.share.tiles.values())) <= LOW_SHARE:
        counts.append((_("Bag share"), left))
    if player.share and player.share.owed:
        counts.append((_("Owed"), player.share.owed))
    return [captioned(title, READABLE, word(str(count), tokens.GLYPH)) for title, count in counts]


def _pieces(parts: CooperParts, player: CooperPlayer) -> list[Canvas]:
    """Cards by name, dark while they are used, and boats by their income."""
    found = []
    for card in player.cards:
        name = name_of(parts, card)
        if card in player.used:
            found.append(tag(tokens.quiet(_("{card} (used)", card=name)), theme.TABLE, 54))
        else:
            found.append(tag(tokens.quiet(name, theme.TEXT), art.TIMBER, 54))
    found += [tag(tokens.effects(parts.boats[boat].effects, 400), symbols.SEA, 54) for boat in player.boats]
    feasts = (reward for reward in player.rewards if parts.rewards[reward].helm_per_cleanup)
    return found + [tag(tokens.quiet(reward_label(reward), theme.TEXT), "#3b2d5c", 54) for reward in feasts]
