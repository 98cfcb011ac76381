"""What only their owner sees of tiles: the whole stacks, and those just drawn."""

from collections.abc import Sequence

from engines.galaxy.components.squares import Square
from engines.galaxy.rules.dice import EXPLORE
from engines.galaxy.rules.empire import Empire
from engines.galaxy.state import Player
from engines.galaxy.words.focus import MOST_WORDED
from engines.galaxy.words.squares import effects_text
from render.common import Canvas, Rect, Sheet, pieces, stacking, theme
from render.common.sheets import write
from render.galaxy.sheets import bands, dice, figures, tiles
from render.galaxy.sheets.bands import GAP, HALF
from render.galaxy.sheets.empire import named, stack_heading

TALLEST_CARD, LOWEST_BRICK = 270, 48
CROSS = 52
BETWEEN = 48  # a tile's two sides
SIDE = (bands.WIDTH - BETWEEN) // 2


def means(player: Player, phase: int) -> Canvas:
    """A phase's workers, the dice that money would buy back, and the money."""
    empire, height = player.empire, 78
    purse = figures.purse(empire, height)
    places = [dice.column(empire, phase, player.extra), dice.citizenry(empire)]
    return Canvas.row([dice.trays(places, bands.WIDTH - purse.bounds.width - GAP, height), purse], GAP)


def exploring(player: Player) -> Sheet:
    """The tiles of a longer stack are drawn lower, so that the sheet does not grow."""
    empire = player.empire
    top = [means(player, EXPLORE), Canvas.row([stack_heading(empire, stack) for stack in (0, 1)], GAP)]
    depth = max(1, *map(len, empire.stacks))
    room = min(stacking.left_by(top), depth * TALLEST_CARD)
    stacks = [[empire.parts.squares[tile] for tile in stack] for stack in empire.stacks]
    columns = [_stack(stack, player.abandoning, depth, room) for stack in stacks]
    told = ". ".join(
        f"{title.capitalize()}s: {', '.join(square.name for square in stack) or 'none'}"
        for title, stack in zip(tiles.STACKS, stacks, strict=True)
    )
    return bands.sheet_of(
        f"Your explorers, and your stacks from the top. {told}", [*top, Canvas.row(columns, GAP)]
    )


def _stack(stack: Sequence[Square], abandoning: Sequence[str], depth: int, room: int) -> Canvas:
    """Cards if their text fits, and otherwise bricks. Cards line up with the deeper stack's if they can."""
    if not stack:
        return bands.vacancy(HALF, room, "Empty")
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
    piece.paragraph(words, square.name, theme.READABLE, theme.TEXT, "left", bold=True, least=theme.READABLE)
    return piece


def drawn(empire: Empire) -> Sheet:
    """Both sides of each new tile, above the stacks that they would join."""
    squares, reverse = empire.parts.squares, empire.parts.reverse
    pairs = [(squares[tile], squares[reverse[tile]]) for tile in empire.hand]
    foot = [Canvas.row([_stack_tokens(empire, stack) for stack in (0, 1)], BETWEEN)]
    told = "; ".join(f"{one.name} or {other.name}" for one, other in pairs)
    return bands.sheet_of(f"Your new tiles: {told}", [_pairs(pairs, "or", stacking.left_by(foot)), *foot])


def _stack_tokens(empire: Empire, stack: int) -> Canvas:
    piece = bands.vacancy(SIDE, 64)
    left = 24 + write(piece, (14, 32), "Stack", colour=theme.MUTED, bold=False)
    tokens = [tiles.token(empire.parts.squares[tile], 66, 50) for tile in empire.stacks[stack]]
    empty = pieces.word("empty", theme.READABLE, theme.MUTED)
    piece.place_from(dice.as_many_as_fit(tokens, SIDE - left - 10) if tokens else empty, (left, 32))
    return piece


def starting(empire: Empire) -> Sheet:
    """The two pairs that the start tiles can make, above the tableau that they would join."""
    squares, reverse = empire.parts.squares, empire.parts.reverse
    backs = empire.hand[::-1]
    pairs = [(squares[tile], squares[reverse[back]]) for tile, back in zip(empire.hand, backs, strict=True)]
    title = Canvas(bands.WIDTH, 52)
    write(title, (4, 28), "Already in your tableau", colour=theme.MUTED, bold=False)
    foot = [title, named(empire, empire.squares, bands.WIDTH, tiles.BRICK)]
    told = ", or ".join(f"{one.name} and {other.name}" for one, other in pairs)
    return bands.sheet_of(f"Your start tiles: {told}", [_pairs(pairs, "+", stacking.left_by(foot)), *foot])


def _pairs(pairs: Sequence[tuple[Square, Square]], joint: str, room: int) -> Canvas:
    """A few are cards, with their text. For more, the list of choices has that."""
    height = min(TALLEST_CARD + 60, (room + GAP) // len(pairs) - GAP)
    worded = len(pairs) <= MOST_WORDED
    if not worded:
        height = max(LOWEST_BRICK, min(tiles.BRICK, height))
    rows = []
    for pair in pairs:
        row = Canvas(bands.WIDTH, height)
        row.box(row.bounds, theme.LINE, 12)
        for side, x in zip(pair, (0, bands.WIDTH - SIDE), strict=True):
            piece = (
                tiles.card(side, effects_text(side), SIDE, height)
                if worded
                else tiles.brick(side, SIDE, height)
            )
            row.place(piece, x, 0)
        write(row, row.bounds.centre, joint, theme.READABLE, theme.TEXT, align="centre")
        rows.append(row)
    return bands.grid(rows, 1, room)
