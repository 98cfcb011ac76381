"""What only their owner sees of tiles: the whole stacks, and those just drawn."""

from collections.abc import Sequence

from engines.core.i18n import _, pgettext
from engines.core.words.phrases import all_of, any_of, commas, semicolons
from engines.galaxy.components.dice import EXPLORE
from engines.galaxy.components.squares import Square
from engines.galaxy.rules.empire import Empire
from engines.galaxy.state import GalaxyPlayer
from engines.galaxy.words.focus import MOST_WORDED
from engines.galaxy.words.names import square_name
from engines.galaxy.words.squares import effects_text
from render.common import Canvas, Rect, Sheet, pieces, stacking, theme
from render.common.sheets import write
from render.galaxy.sheets import bands, dice, figures, tiles
from render.galaxy.sheets.bands import GAP, HALF
from render.galaxy.sheets.empire import brick_grid, stack_heading

TALLEST_CARD, LOWEST_BRICK = 270, 48
CROSS = 52
BETWEEN = 48  # a tile's two sides
SIDE = (bands.WIDTH - BETWEEN) // 2


def workers_and_money(player: GalaxyPlayer, phase: int) -> Canvas:
    """A phase's workers, the dice that money would buy back, and the money."""
    empire, height = player.empire, 78
    purse = figures.purse(empire, height)
    places = [dice.column(empire, phase, player.extra), dice.citizenry(empire)]
    return Canvas.row([dice.trays(places, bands.WIDTH - purse.bounds.width - GAP, height), purse], GAP)


def explore_sheet(player: GalaxyPlayer) -> Sheet:
    """The explorers and both stacks. A longer stack's tiles are drawn lower, so the sheet does not grow."""
    empire = player.empire
    top = [
        workers_and_money(player, EXPLORE),
        Canvas.row([stack_heading(empire, stack) for stack in (0, 1)], GAP),
    ]
    depth = max(1, *map(len, empire.stacks))
    room = min(stacking.left_by(top), depth * TALLEST_CARD)
    stacks = [[empire.parts.squares[tile] for tile in stack] for stack in empire.stacks]
    columns = [_stack(stack, player.abandoning, depth, room) for stack in stacks]
    developments, worlds = (
        commas(map(square_name, stack)) or pgettext("no tiles", "none") for stack in stacks
    )
    subject = _(
        "Your explorers, and your stacks from the top. Developments: {developments}. Worlds: {worlds}",
        developments=developments,
        worlds=worlds,
    )
    return bands.sheet_of(subject, [*top, Canvas.row(columns, GAP)])


def _stack(stack: Sequence[Square], abandoning: Sequence[str], depth: int, room: int) -> Canvas:
    """Cards if their text fits, and otherwise bricks. Cards line up with the deeper stack's if they can."""
    if not stack:
        return bands.vacancy(HALF, room, pgettext("a stack", "Empty"))
    for places in depth, 3, len(stack):
        height = (room + GAP) // places - GAP
        if len(stack) <= places and all(_fits(each, each.id in abandoning, height) for each in stack):
            cells = [_card(each, each.id in abandoning, height) for each in stack]
            cells += [bands.vacancy(HALF, height)] * (places - len(stack))
            break
    else:
        height = max(LOWEST_BRICK, (room + GAP) // len(stack) - GAP)
        cells = [_brick(each, each.id in abandoning, height) for each in stack]
    column = Canvas(HALF, room)
    column.place(bands.grid(cells, 1, room), 0, 0, on_nothing=True)
    return column


def _fits(square: Square, abandoned: bool, height: int) -> bool:
    return tiles.least_height(square, effects_text(square), HALF, CROSS + 12 if abandoned else 0) <= height


def _card(square: Square, abandoned: bool, height: int) -> Canvas:
    if not abandoned:
        return tiles.card(square, effects_text(square), HALF, height)
    piece = Canvas(HALF, height)
    piece.place(tiles.card(square, effects_text(square), HALF, height, CROSS + 12), 0, 0)
    piece.box(piece.bounds, theme.ALERT, 12, stroke=6)
    piece.place(pieces.seal(CROSS, theme.ALERT, "close-thick"), HALF - CROSS - 12, 12)
    return piece


def _brick(square: Square, abandoned: bool, height: int) -> Canvas:
    if not abandoned:
        return tiles.brick(square, HALF, height)
    piece = Canvas(HALF, height)
    piece.box(piece.bounds, theme.darker(theme.ALERT, 0.45), 10)
    left = tiles.token_width(height)
    piece.place_at(pieces.seal(LOWEST_BRICK, theme.ALERT, "close-thick"), (left // 2, height // 2))
    words = Rect(left + 8, 0, HALF - left - 10, height)
    piece.paragraph(
        words, square_name(square), theme.READABLE, theme.TEXT, "left", bold=True, least=theme.READABLE
    )
    return piece


def drawn_sheet(empire: Empire) -> Sheet:
    """Both sides of each new tile, above the stacks that they would join."""
    squares, reverse = empire.parts.squares, empire.parts.reverse
    pairs = [(squares[tile], squares[reverse[tile]]) for tile in empire.hand]
    foot = [Canvas.row([_stack_tokens(empire, stack) for stack in (0, 1)], BETWEEN)]
    told = semicolons(any_of(map(square_name, pair)) for pair in pairs)
    rows = _pairs(pairs, pgettext("between a tile's two sides; very short", "or"), stacking.left_by(foot))
    return bands.sheet_of(_("Your new tiles: {tiles}", tiles=told), [rows, *foot])


def _stack_tokens(empire: Empire, stack: int) -> Canvas:
    piece = bands.vacancy(SIDE, 64)
    left = 24 + write(
        piece, (14, 32), pgettext("a caption before a stack's tiles", "Stack"), colour=theme.MUTED, bold=False
    )
    tokens = [tiles.token(empire.parts.squares[tile], 66, 50) for tile in empire.stacks[stack]]
    empty = pieces.word(pgettext("a stack", "empty"), theme.READABLE, theme.MUTED)
    piece.place_from(dice.as_many_as_fit(tokens, SIDE - left - 10) if tokens else empty, (left, 32))
    return piece


def start_sheet(empire: Empire) -> Sheet:
    """The two pairs that the start tiles can make, above the tableau that they would join."""
    squares, reverse = empire.parts.squares, empire.parts.reverse
    backs = empire.hand[::-1]
    pairs = [(squares[tile], squares[reverse[back]]) for tile, back in zip(empire.hand, backs, strict=True)]
    title = Canvas(bands.WIDTH, 52)
    write(title, (4, 28), _("Already in your tableau"), colour=theme.MUTED, bold=False)
    foot = [title, brick_grid(empire, empire.squares, bands.WIDTH, tiles.BRICK)]
    first, second = (all_of(map(square_name, pair)) for pair in pairs)
    subject = _("Your start tiles: {first}, or {second}", first=first, second=second)
    return bands.sheet_of(subject, [_pairs(pairs, "+", stacking.left_by(foot)), *foot])


def _pairs(pairs: Sequence[tuple[Square, Square]], joint: str, room: int) -> Canvas:
    """A row for each pair of squares. A few are cards, with their text; for more, the list has that."""
    height = min(TALLEST_CARD + 60, (room + GAP) // len(pairs) - GAP)
    worded = len(pairs) <= MOST_WORDED
    if not worded:
        height = max(LOWEST_BRICK, min(tiles.BRICK, height))
    rows = []
    for pair in pairs:
        row = Canvas(bands.WIDTH, height)
        row.box(row.bounds, theme.LINE, 12)
        for side, x in zip(pair, (0, bands.WIDTH - SIDE), strict=True):
            if worded:
                row.place(tiles.card(side, effects_text(side), SIDE, height), x, 0)
            else:
                row.place(tiles.brick(side, SIDE, height), x, 0)
        write(row, row.bounds.centre, joint, theme.READABLE, theme.TEXT, align="centre")
        rows.append(row)
    return bands.grid(rows, 1, room)
