"""A player's roll: a row for each phase, with its dice and what they would work on."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.i18n import _, pgettext
from engines.galaxy.components.dice import DEVELOP, EXPLORE, PHASES, PRODUCE, SHIP, WILD, listed
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps.ship import trade_price
from engines.galaxy.state import DicePlan
from engines.galaxy.words.summary import plan_text
from render.common import Canvas, Rect, Sheet, theme
from render.common.pieces import sign, word
from render.common.theme import READABLE
from render.galaxy import art
from render.galaxy.dice import PHASE_COLOURS
from render.galaxy.sheets import bands, dice, figures, phases, tiles

ROW, LABEL, OUTLOOK = 108, 208, 468
DIE = 88
TRAY = bands.WIDTH - LABEL - OUTLOOK - 20


class _Worker(NamedTuple):
    colour: int
    face: int
    selects: bool = False


def sheet(empire: Empire, plan: DicePlan) -> Sheet:
    """The roll's sheet. Wild dice have their own row until a phase is selected, and then work in that."""
    columns = [[_Worker(colour, face) for colour in listed(some)] for face, some in enumerate(plan.free)]
    if plan.selector and plan.phase is not None:
        columns[plan.phase] = [_Worker(*plan.selector, True), *columns[plan.phase], *columns[WILD]]
        columns[WILD] = []
    rows = [
        _row(face, workers, plan.phase, _outlook(empire, face, len(workers)))
        for face, workers in enumerate(columns)
        if workers or face != WILD
    ]
    if any(plan.dictated):
        put_back = dice.cup(empire)._replace(
            title=pgettext("the dice that Dictate has returned to the cup", "Put back"), dice=plan.dictated
        )
        rows.append(dice.tray(put_back, bands.WIDTH, 76))
    return bands.sheet_of(_("Your dice: {columns}", columns=plan_text(plan)), rows)


def _row(face: int, workers: Sequence[_Worker], selected: int | None, outlook: Canvas) -> Canvas:
    row, colour = Canvas(bands.WIDTH, ROW), PHASE_COLOURS[face] if face < WILD else theme.FAINT_INK
    chosen = face == selected
    row.box(row.bounds, theme.mix(art.SPACE, colour, 0.45 if chosen else 0.16), 14)
    row.place(phases.label(face, LABEL, ROW, chosen or selected is None), 0, 0)
    if chosen:
        row.box(row.bounds, theme.GOLD, 14, stroke=5)
    _draw_workers(row, Rect(LABEL + 8, 0, TRAY, ROW), workers)
    row.place_from(outlook, (bands.WIDTH - OUTLOOK - 6, ROW // 2))
    return row


def _draw_workers(row: Canvas, rect: Rect, workers: Sequence[_Worker]) -> None:
    """Draw a row's dice with their faces, or if they are many, small and in two lines."""
    large = [_ringed_if(each.selects, dice.rolled(each.colour, each.face, DIE)) for each in workers]
    if dice.width_of(large) <= rect.width:
        row.place_from(Canvas.row(large, dice.SPACING), (rect.x, rect.centre[1]))
        return
    if workers[0].selects:
        taken = row.place_from(large[0], (rect.x, rect.centre[1])) + dice.SPACING
        rect, workers = Rect(rect.x + taken, rect.y, rect.width - taken, rect.height), workers[1:]
    small, half = [_small(each) for each in workers], (len(workers) + 1) // 2
    for line, y in (small[:half], ROW // 2 - 24), (small[half:], ROW // 2 + 24):
        row.place_from(dice.as_many_as_fit(line, rect.width), (rect.x, y))


def _ringed_if(selects: bool, piece: Canvas) -> Canvas:
    return dice.ringed(piece) if selects else piece


def _small(worker: _Worker) -> Canvas:
    """A small die. Only a wild face still matters."""
    return dice.wild(worker.colour) if worker.face == WILD else dice.die(worker.colour)


def _outlook(empire: Empire, face: int, workers: int) -> Canvas:
    """What a row's workers would work on."""
    if face == EXPLORE:
        owed = [sign(figures.CITIZENS.icon, 52, figures.CITIZENS.colour), word(str(sum(empire.citizens)), 52)]
        parts = [
            _quiet(pgettext("a caption before the player's money", "You have")),
            word(f"${empire.credits}", 52, theme.GOOD),
            Canvas(16, 1),
            *owed,
        ]
        return Canvas.row(parts, 8)
    if face == PRODUCE:
        worlds = [tiles.token(empire.parts.squares[world], 66, 52) for world in empire.room()]
        return (
            _after(pgettext("a caption before the worlds with room for goods", "Room on"), worlds)
            if worlds
            else _quiet(_("No room for goods"))
        )
    if face == SHIP:
        goods = [
            Canvas.row(
                [dice.die(colour, 52), word(f"${trade_price(empire, world)} ", READABLE, theme.GOOD)], 4
            )
            for world, colour in empire.goods
        ]
        return _after(_("Goods"), goods) if goods else _quiet(_("No goods to ship"))
    if face >= len(PHASES):
        return _quiet(_("Work in any phase"))
    stack = face - DEVELOP
    top = empire.top(stack)
    enough = top is not None and sum(empire.piles[stack]) + workers >= empire.price(top)
    adding = (
        word(f"+{workers}", READABLE, theme.GOOD if enough else theme.MUTED) if workers else Canvas(1, 10)
    )
    return tiles.site(empire, stack, OUTLOOK, adding)


def _quiet(text: str) -> Canvas:
    return word(text, READABLE, theme.MUTED, False)


def _after(title: str, things: Sequence[Canvas]) -> Canvas:
    lead = _quiet(title)
    return Canvas.row([lead, dice.as_many_as_fit(things, OUTLOOK - lead.bounds.width - 16)], 10)
