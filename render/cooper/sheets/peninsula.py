"""A player's peninsula, with their means in the corners of the sea.

The hexes are flattened, so that six rows fit a sheet. Terrain, outlines and lettering are drawn in that
order, which keeps a hex's name and level clear of its terraces and of any mark.
"""

from engines.cooper.components.effects import ITEMS
from engines.cooper.components.parts import CooperParts
from engines.cooper.components.records import PeninsulaHex
from engines.cooper.rules import scoring
from engines.cooper.state import CooperPlayer, CooperTable, Islet
from engines.cooper.words.prompter import CooperFocus
from engines.core.i18n import N_, _
from engines.core.words.phrases import all_of
from render.common import Canvas, Rect, Scene, Sheet, pieces, sheets, theme
from render.common.cache import cached_piece
from render.common.rows import tag
from render.common.theme import ICON, READABLE
from render.cooper import art, symbols
from render.cooper.poster.peninsula import UNCHARTED, contents, shade
from render.cooper.sheets import tokens

WIDTH, HEIGHT, PITCH = 146, 136, 108  # of a hex, and from row to row
SIDE = (HEIGHT - PITCH) / HEIGHT
HEX = ((0.5, 0.0), (1.0, SIDE), (1.0, 1 - SIDE), (0.5, 1.0), (0.0, 1 - SIDE), (0.0, SIDE))
SEA = Rect(0, 0, theme.WIDTH - 2 * sheets.EDGE, 5 * PITCH + HEIGHT + 14)
DUSK, TRIAL = "#0b1220", "#ff4fd8"
PREVIEW = N_("Not laid yet")
UNMARKED = CooperFocus()
CORNER = 210  # the room beside the rows that reach furthest


def sheet(
    table: CooperTable,
    scene: Scene,
    seat: int,
    focus: CooperFocus = UNMARKED,
    before: CooperTable | None = None,
) -> Sheet:
    player, earlier = table.players[seat], before.players[seat] if before else None
    if focus.tile or focus.shore:
        hexes = all_of(spot.upper() for spot in _trial(focus))
        subject = _(
            "The peninsula of {name}, with a tile previewed on {hexes}", name=scene.names[seat], hexes=hexes
        )
    else:
        subject = _("The peninsula of {name}", name=scene.names[seat])
    made = Sheet(subject)
    bar = made.take(70, 6)
    sheets.mat(made, bar, seat, seat in scene.waiting)
    score = sum(scoring.breakdown(table, seat).values())
    stored = tokens.storage(table.parts, player, 580)
    if earlier and earlier.stored != player.stored:
        stored = _outlined(stored)
    sheets.name_plate(made, bar.inset(14, 0), seat, scene.names[seat], score, holdings=stored)
    sea = Canvas(SEA.width, SEA.height, theme.TABLE)
    sea.place(_coast(table.parts), 0, 0)
    _hexes(sea, table.parts, _previewed(player, focus), focus, changed(table.parts, player, earlier))
    if _has_free_corners(table.parts):
        _corners(sea, table.parts, player, seat, earlier)
    made.place(sea, made.area.x, made.area.y)
    return made


def changed(parts: CooperParts, player: CooperPlayer, before: CooperPlayer | None) -> list[str]:
    """The hexes that look different from before."""
    if before is None:
        return []
    return [
        spot.id
        for spot in parts.map.values()
        if contents(parts, player, spot) != contents(parts, before, spot)
        or player.islets.get(spot.id) != before.islets.get(spot.id)
    ]


def _outlined(piece: Canvas) -> Canvas:
    framed = Canvas(piece.bounds.width + 24, 66)
    sheets.mark_changed(framed, framed.bounds)
    framed.place_at(piece, framed.bounds.centre)
    return framed


def _trial(focus: CooperFocus) -> tuple[str, ...]:
    """The hexes of the tile that is previewed."""
    hexes = focus.tile.hexes if focus.tile else focus.shore
    return (focus.islet[1], *hexes) if focus.islet else hexes


def _previewed(player: CooperPlayer, focus: CooperFocus) -> CooperPlayer:
    """The player as they would be with the tile that is being considered."""
    if not (tile := focus.tile):
        return player
    player = player.copy()
    player.levels = {**player.levels, **dict.fromkeys(tile.hexes, tile.level)}
    player.lands = {**player.lands, **dict(zip(tile.hexes, tile.lands, strict=True))}
    player.cubes = {**player.cubes, **dict(zip(tile.hexes, tile.cubes, strict=True))}
    if focus.islet:
        player.islets = {**player.islets, focus.islet[1]: Islet(focus.islet[0], tile.hexes[0], 0)}
    return player


def _centre(spot: PeninsulaHex) -> tuple[int, int]:
    return SEA.centre[0] + spot.x * WIDTH // 2, 7 + (4 - spot.y) * PITCH + HEIGHT // 2


def _cell(spot: PeninsulaHex) -> Rect:
    x, y = _centre(spot)
    return Rect(x - WIDTH // 2, y - HEIGHT // 2, WIDTH, HEIGHT)


@cached_piece
def _coast(parts: CooperParts) -> Canvas:
    piece = Canvas(SEA.width, SEA.height, theme.TABLE)
    piece.cover(SEA, art.sea(), 18)
    for spot in parts.map.values():
        if spot.kind == "sea":
            piece.polygon(_cell(spot).inset(2), HEX, symbols.SHALLOWS)
    for spot in parts.map.values():
        if spot.kind != "sea":
            piece.polygon(_cell(spot).inset(-6), HEX, symbols.SAND)
    for spot in parts.map.values():
        if spot.kind == "harbour":
            piece.polygon(_cell(spot).inset(2), HEX, art.TIMBER)
    return piece


def _hexes(
    sea: Canvas, parts: CooperParts, player: CooperPlayer, focus: CooperFocus, fresh: list[str]
) -> None:
    trial = _trial(focus)
    lit = [name for name in focus.lit or () if name in parts.map]  # a payment also names stored items
    # Charted hexes keep their colours, which the player needs in order to plan.
    dimmed = {name for name in parts.land if lit and name not in (*lit, *trial, *player.levels)}
    for spot in parts.land.values():
        level = player.levels.get(spot.id, 0)
        sea.place_at(
            terrain(hex_colour(player.lands.get(spot.id, ""), level, spot.id in dimmed), level), _centre(spot)
        )
    for name in fresh:
        sea.place_at(hex_outline(theme.FRESH), _centre(parts.map[name]))
    for name in () if trial else dict.fromkeys(lit):
        sea.place_at(hex_outline(theme.TEXT), _centre(parts.map[name]))
    for name in trial:
        sea.place_at(dashed_outline(), _centre(parts.map[name]))
    for spot in parts.map.values():
        if spot.kind == "land":
            sea.place_at(named_hex(spot.id, *contents(parts, player, spot), spot.id in dimmed), _centre(spot))
        elif spot.kind == "sea":
            islet = player.islets.get(spot.id)
            sea.place_at(_water(parts, spot.id, islet.id if islet else ""), _centre(spot))
    _harbour(sea, parts, bool(trial))


def _harbour(sea: Canvas, parts: CooperParts, previewing: bool) -> None:
    """Draws the harbour, or in its place the key to a preview."""
    docks = [spot for spot in parts.map.values() if spot.kind == "harbour"]
    if previewing and sorted((spot.x, spot.y) for spot in docks) == [(-1, -1), (1, -1)]:
        key = tag(pieces.word(PREVIEW(), 44, theme.INK), TRIAL, 62)
        sea.place_at(key, (SEA.centre[0], _centre(docks[0])[1] + 4))
        return
    for spot in docks:
        sea.ornament(_centre(spot), "lighthouse" if spot.x < 0 else "warehouse", 68, symbols.SAND)


def hex_colour(landscape: str, level: int, dim: bool) -> str:
    colour = shade(symbols.LANDSCAPES[landscape][1], level) if level else UNCHARTED
    return theme.mix(colour, DUSK, 0.3) if dim else colour


@cached_piece
def terrain(colour: str, level: int) -> Canvas:
    """The ground of a hex. A stack's edge shows below it, thicker with each level."""
    piece, depth = Canvas(WIDTH, HEIGHT), 3 * min(level, 4)
    whole = piece.bounds.inset(2)
    piece.polygon(whole, HEX, theme.darker(colour, 0.4) if level else colour)
    if level:
        piece.polygon(whole.inset(2)._replace(height=whole.height - 4 - depth), HEX, colour)
    return piece


@cached_piece
def named_hex(
    name: str, landscape: str, level: int, cube: str, icon: str, landmark: bool, dim: bool
) -> Canvas:
    piece = Canvas(WIDTH, HEIGHT)
    x, y = piece.bounds.centre
    ink = theme.ink_on(hex_colour(landscape, level, dim))
    if not level:
        ink = theme.mix(symbols.SEPIA, hex_colour(landscape, level, dim), 0 if dim else 0.15)
        sheets.write(
            piece, (x, y - 28 if icon or landmark else y), name.upper(), 42, ink, align="centre", room=110
        )
        if icon or landmark:
            piece.icon((x, y + 22), icon or "flag-variant", 54, ink if icon else "#b8301f")
        return piece
    top = [
        pieces.sign(symbols.LANDSCAPES[landscape][0], ICON, ink),
        sheets.fitted_word(name.upper(), 70, READABLE, ink),
    ]
    piece.place_at(Canvas.row(top, 2), (x, y - 27))
    below = [pieces.word(str(level), 56 if level < 10 else 44, ink)]
    if cube:
        below.append(symbols.item(cube, 48))
    elif icon:
        below.append(_built(icon))
    elif landmark:
        below.append(pieces.sign("flag-variant", ICON, ink))
    piece.place_at(Canvas.row(below, 4), (x, y + 21))
    return piece


@cached_piece
def _built(icon: str) -> Canvas:
    piece = Canvas(50, 50)
    piece.disc(piece.bounds.centre, 50, theme.INK)
    piece.icon(piece.bounds.centre, icon, 40, theme.GOLD)
    return piece.as_icon(icon)


@cached_piece
def _water(parts: CooperParts, name: str, islet: str) -> Canvas:
    piece = Canvas(WIDTH, HEIGHT)
    x, y = piece.bounds.centre
    sheets.write(piece, (x, y - 32 if islet else y), name.upper(), bold=False, align="centre", room=110)
    if islet:
        piece.place_at(tokens.gift(parts.islets[islet].effects, ICON), (x, y + 18))
    return piece


def hex_outline(colour: str) -> Canvas:
    return pieces.outline(WIDTH + 8, HEIGHT + 8, HEX, colour, 12)


@cached_piece
def dashed_outline() -> Canvas:
    """An outline with a gap in the middle of each side."""
    piece = Canvas(WIDTH + 14, HEIGHT + 14)
    piece.place(pieces.outline(WIDTH + 14, HEIGHT + 14, HEX, TRIAL, 14), 0, 0)
    for (x, y), (next_x, next_y) in zip(HEX, (*HEX[1:], HEX[0]), strict=True):
        ends = ((x + (next_x - x) * share, y + (next_y - y) * share) for share in (0.36, 0.64))
        piece.erase(piece.bounds, ((0.5, 0.5), *ends))
    return piece


def _has_free_corners(parts: CooperParts) -> bool:
    """Whether the map leaves the sea's corners empty, as a host's own may not."""
    widest = {-1: 3, 0: 4, 4: 4}
    return all(abs(spot.x) <= widest.get(spot.y, 7) for spot in parts.map.values())


def _corners(
    sea: Canvas, parts: CooperParts, player: CooperPlayer, seat: int, before: CooperPlayer | None
) -> None:
    left, right, foot = 12, SEA.right - 12, SEA.bottom - 32
    sea.place_from(tokens.crew(player, seat, CORNER), (left, 34))
    ink = theme.FRESH if before and before.steps != player.steps else theme.TEXT
    sea.place_from(tokens.figure(player.steps, symbols.STEP, ink), (left, 86))
    if player.market:
        sea.place_from(tokens.quiet(_("Market"), symbols.SAND), (right, 30), "right")
        cubes = [symbols.item(kind, ICON) for kind in player.market]
        sea.place_from(tokens.within(cubes, CORNER, 4), (right, 80), "right")
    for row, line in enumerate(_hand(parts, player)):
        sea.place_from(line, (left, foot - 52 * row))
    sea.place_from(tokens.quiet(_("In all"), symbols.SAND), (right, foot - 102), "right")
    sea.place_from(tokens.totals(player, ITEMS[:3], before), (right, foot - 52), "right")
    sea.place_from(tokens.totals(player, ITEMS[3:], before), (right, foot), "right")


def _hand(parts: CooperParts, player: CooperPlayer) -> list[Canvas]:
    """A line for each kind of tile, with both of its sides."""
    kinds = sorted(set(player.hand))
    lines = []
    for kind in kinds if len(kinds) <= 3 else kinds[:2]:
        sides = (Canvas.row([tokens.ground(name, 46) for name in side], -3) for side in parts.faces[kind])
        lines.append(Canvas.row([pieces.word(str(player.hand.count(kind)), READABLE), *sides], 7))
    if len(kinds) > 3:
        lines.append(tokens.figure(f"+{sum(kind not in kinds[:2] for kind in player.hand)}", symbols.TILE))
    return lines or [tokens.figure(0, symbols.TILE, theme.MUTED)]
