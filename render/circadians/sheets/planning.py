"""A player's roll, and what the plan so far would harvest."""

from engines.circadians import harvest
from engines.circadians.view import View
from engines.circadians.words.things import bearing
from engines.circadians.words.uses import Uses, uses
from render.circadians import art, cards
from render.circadians.sheets import marks
from render.circadians.sheets.bands import WIDTH, Band, blank
from render.kit import Canvas, Rect, pieces, theme
from render.kit.sheets import word


def outlook(view: View) -> Band:
    """The round's event, and the forecast."""
    board, band = view.board, blank(68)
    band.cover(band.bounds, art.dawn(WIDTH, 68), 14)
    crop = marks.amounts(harvest.expected(board, view.me, view.screen.farm_dice), 44)
    forecast = Canvas.row([marks.quiet("Harvest"), marks.within(crop or [marks.text("0")], 480, 8)], 12)
    room = WIDTH - band.place_from(forecast, (WIDTH - 14, 34), "right") - 44
    event = board.parts.events[board.events[-1]]
    name = word(event.name, 300, colour=theme.GOLD)
    effects = marks.gifts(event.effects, room - name.bounds.width - 12)
    band.place_from(Canvas.row([name, effects], 12), (14, 34))
    return Band("the event and your forecast harvest", band)


def roll(view: View) -> list[Band]:
    """Each die still to assign, with what it could do from the next garage that another value could not."""
    dice = view.screen.roll[:6]
    if not dice:
        return []
    band = blank(186)
    width = min(288, (WIDTH + 6) // len(dice) - 6)
    x = (WIDTH + 6 - len(dice) * (width + 6)) // 2
    for at, value in enumerate(dice):
        _die(band, Rect(x + at * (width + 6), 0, width, 186), view, value, uses(view, value))
    return [Band("your dice", band)]


def _die(band: Canvas, cell: Rect, view: View, value: int, found: Uses) -> None:
    band.box(cell, theme.mix(theme.PANEL, cards.LEADER, 0.25), 14)
    top = [pieces.die(76, theme.SEATS[view.me], value)]
    if found.advances:
        top.append(marks.place_seal("negotiation", 52))
    if found.pairs:
        top.append(marks.place_seal("laboratory", 52))
    x = cell.x + 8
    band.place_from(Canvas.row(top, 6 if cell.width > 210 else 0), (x, 46))
    lines = []
    if found.mines:
        price, gems = found.mines
        lines.append(("mining", marks.exchange(marks.price(price), marks.goods(gems))))
    if found.drives:
        lines.append(("control", marks.text(bearing(view.board.parts, value))))
    for row, (place, line) in enumerate(lines):
        seal = marks.place_seal(place, 44)
        band.place_from(Canvas.row([seal, marks.within([line], cell.width - 54)], 4), (x - 2, 111 + 47 * row))
