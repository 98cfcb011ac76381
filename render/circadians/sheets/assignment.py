"""A player's roll, and what the dice assigned so far would harvest."""

from engines.circadians.rules import harvest
from engines.circadians.view import CircadiansView
from engines.circadians.words.die_uses import uses
from engines.circadians.words.names import bearing, card_name
from engines.core.i18n import _, pgettext
from render.circadians import art
from render.circadians.poster import cards
from render.circadians.sheets import marks
from render.circadians.sheets.bands import WIDTH, SubjectBand, blank
from render.common import Canvas, Rect, pieces, theme
from render.common.sheets import fitted_word


def outlook(view: CircadiansView) -> SubjectBand:
    """The round's event, and the forecast."""
    board, band = view.board, blank(68)
    band.cover(band.bounds, art.dawn(WIDTH, 68), 14)
    crop = marks.amounts(harvest.expected(board, view.me, view.screen.farm_dice), 44)
    forecast = Canvas.row(
        [
            marks.quiet(pgettext("before the forecast", "Harvest")),
            marks.within(crop or [marks.text("0")], 480, 8),
        ],
        12,
    )
    room = WIDTH - band.place_from(forecast, (WIDTH - 14, 34), "right") - 44
    event = board.parts.events[board.events[-1]]
    name = fitted_word(card_name(board.parts, event.id), 300, colour=theme.GOLD)
    effects = marks.gifts(event.effects, room - name.bounds.width - 12)
    band.place_from(Canvas.row([name, effects], 12), (14, 34))
    return SubjectBand(_("the event and your forecast harvest"), band)


def roll(view: CircadiansView) -> list[SubjectBand]:
    """Each die still to assign, with what it could do from the next garage that another value could not."""
    dice = view.screen.roll[:6]
    if not dice:
        return []
    width = min(288, (WIDTH + 6) // len(dice) - 6)
    faces = [_lines(view, value, width - 8) for value in dice]
    band = blank(46 + 47 * max(map(len, faces)))
    x = (WIDTH + 6 - len(dice) * (width + 6)) // 2
    for top, *lines in faces:
        band.box(Rect(x, 0, width, band.bounds.height), theme.mix(theme.PANEL, cards.LEADER, 0.25), 14)
        band.place_from(top, (x + 8, 46))
        band.place_lines(lines, (x + 6, 111), 47)
        x += width + 6
    return [SubjectBand(_("your dice"), band)]


def _lines(view: CircadiansView, value: int, room: int) -> list[Canvas]:
    """The die with a seal for an advancement and for a pair, then what it mines and where it drives."""
    found, top = uses(view, value), [pieces.die(76, theme.SEATS[view.me], value)]
    if found.advances:
        top.append(marks.place_seal("negotiation", 52))
    if found.pairs:
        top.append(marks.place_seal("laboratory", 52))
    deeds = {}
    if found.mines:
        price, gems = found.mines
        deeds["mining"] = marks.exchange(marks.price(price), marks.goods(gems))
    if found.drives:
        deeds["control"] = marks.text(bearing(view.board.parts, value))
    lines = (
        Canvas.row([marks.place_seal(at, 44), marks.within([deed], room - 46)]) for at, deed in deeds.items()
    )
    return [Canvas.row(top, 6 if room > 200 else 0), *lines]
