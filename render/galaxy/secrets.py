"""What only a seat's own panel shows: its roll, its drawn tiles and its whole stacks."""

from engines.core.counts import minus
from engines.galaxy.dice import FACES, PHASES, WILD, listed
from engines.galaxy.empire import Empire
from engines.galaxy.state import Plan, Player
from engines.galaxy.steps.reassigning import unused
from engines.galaxy.words.squares import effects_text, power_text
from render.galaxy import dice, squares, table
from render.kit import Canvas, Rect, frames, lettering, theme
from render.kit.theme import BAND

DIE, PITCH = 84, 92


def roll(player: Player, plan: Plan) -> Canvas:
    """A column per phase, and a sixth: the wild dice, or once a phase is selected those put back."""
    columns = [[(colour, face) for colour in listed(plan.untouched[face])] for face in range(len(FACES))]
    for face in range(len(PHASES)):
        arrived = listed(minus(plan.free[face], plan.untouched[face]))
        columns[face] += [(colour, face) for colour in arrived]
    titles = [face.capitalize() for face in FACES]
    if plan.selector and plan.phase is not None:
        columns[plan.phase] = [plan.selector, *columns[plan.phase], *columns[WILD]]
        columns[WILD], titles[WILD] = [(colour, -1) for colour in listed(plan.dictated)], "Put back"
    shown = len(columns) if columns[WILD] else len(PHASES)
    height = 60 + PITCH * max(1, (max(map(len, columns)) + 1) // 2)
    notes = lettering.wrap(_unused(player, plan), BAND - 8, theme.BODY)
    band = Canvas.band(height + 12 + 32 * len(notes))
    for face, cell in enumerate(Rect(0, 0, BAND, height).columns(shown, 6)):
        chosen = face == plan.phase
        band.place(table.phase_tile(face, cell.width, cell.height, chosen), cell.x, cell.y)
        if chosen:
            band.box(cell, theme.GOLD, 16, stroke=4)
        band.text((cell.centre[0], 30), titles[face], 38, bold=True, align="centre")
        for at, (die, side) in enumerate(columns[face]):
            alone = at == len(columns[face]) - 1 and at % 2 == 0
            centre = (
                cell.centre[0] + (0 if alone else (at % 2 * 2 - 1) * PITCH // 2),
                54 + PITCH // 2 + at // 2 * PITCH,
            )
            if chosen and at == 0:
                band.box(Rect(centre[0] - 47, centre[1] - 47, 94, 94), theme.GOLD, 21)
            band.place_at(dice.plain(die, DIE) if side < 0 else dice.rolled(die, side, DIE), centre)
    for at, line in enumerate(notes):
        band.text((4, height + 26 + 32 * at), line, theme.BODY, theme.MUTED)
    return band


def hand(empire: Empire, starting: bool) -> Canvas:
    """Both sides of each drawn tile; or for the start tiles, the two pairs that they can make."""
    parts = empire.parts
    backs = empire.hand[::-1] if starting else empire.hand
    rows = [
        (parts.squares[tile], parts.squares[parts.reverse[back]])
        for tile, back in zip(empire.hand, backs, strict=True)
    ]
    size, width = 34 if len(rows) <= 3 else 26, (BAND - 60) // 2
    picture = 130 if len(rows) <= 3 else 66
    heights = [
        max(squares.caption_height(side, effects_text(side), width, size) for side in row) + picture
        for row in rows
    ]
    band, y = Canvas.band(sum(heights) + 10 * len(rows) - 10), 0
    for row, height in zip(rows, heights, strict=True):
        for side, x in zip(row, (0, BAND - width), strict=True):
            band.place(squares.card(side, effects_text(side), width, height, size), x, y)
        band.text((BAND // 2, y + height // 2), "+" if starting else "or", 34, theme.MUTED, align="centre")
        y += height + 10
    return band


def lower_tiles(empire: Empire, abandoning: tuple[str, ...]) -> Canvas:
    """Both stacks in order, each tile with its other side."""
    parts, width = empire.parts, (BAND - 12) // 2
    band = Canvas.band(38 + 72 * max(map(len, empire.stacks)))
    for stack, (title, x) in enumerate(
        [("Your development stack, top first", 0), ("Your world stack, top first", BAND - width)]
    ):
        band.text((x + 4, 16), title, theme.BODY, theme.MUTED)
        if not empire.stacks[stack]:
            frames.vacancy(band, Rect(x, 38, width, 67), theme.BODY)
        for at, tile in enumerate(empire.stacks[stack]):
            other, y = parts.squares[parts.reverse[tile]], 38 + 72 * at
            text = f"Other side: {other.name}, {other.cost}"
            band.place(squares.tile(parts.squares[tile], text, width, 67, theme.BODY), x, y)
            if tile in abandoning:
                band.box(Rect(x, y, width, 67), theme.ALERT, 10, stroke=4)
                band.icon((x + width - 26, y + 22), "close-thick", 32, theme.ALERT)
    return band


def _unused(player: Player, plan: Plan) -> str:
    powers = [power_text(power) for power in unused(player)]
    if not any(plan.dictated) or player.empire.has("dictate_repeat"):
        powers.insert(0, "Dictate")
    lead = "The ringed die is your selector. " * bool(plan.selector)
    return lead + (f"Still unused: {'; '.join(powers)}." if powers else "")
