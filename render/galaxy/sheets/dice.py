"""Dice whose letters can be read on a phone, and the trays that hold them."""

from collections.abc import Sequence
from typing import NamedTuple

from engines.core.counts import kinds
from engines.core.i18n import pgettext
from engines.galaxy.components.dice import COLOURS, NO_DICE, WILD, Dice, listed
from engines.galaxy.rules.empire import Empire
from engines.galaxy.words.names import face_name
from render.common import Canvas, pieces, theme
from render.common.cache import cached_piece
from render.common.pieces import sign, word
from render.common.theme import READABLE
from render.galaxy import art
from render.galaxy.dice import FACE_ICONS, PAINT, PHASE_COLOURS, letter_of
from render.galaxy.poster.empires import RESERVES
from render.galaxy.sheets.bands import GAP

SMALLEST = 46
RIM = 5
SPACING = 4


class DicePlace(NamedTuple):
    """Somewhere that dice lie."""

    title: str
    icon: str
    colour: str
    dice: Dice
    extra: Dice = NO_DICE  # workers that are lent for one phase
    ringed: Dice = NO_DICE  # those of the dice that the question singles out

    @property
    def held(self) -> int:
        return sum(self.dice) + sum(self.extra)


def cup(empire: Empire) -> DicePlace:
    return _reserve(0, empire.cup)


def citizenry(empire: Empire) -> DicePlace:
    return _reserve(1, empire.citizens)


def _reserve(which: int, dice: Dice) -> DicePlace:
    title, icon, colour = RESERVES[which]
    return DicePlace(title(), icon, colour, dice)


def column(empire: Empire, phase: int, extra: Dice = NO_DICE) -> DicePlace:
    return DicePlace(face_name(phase), FACE_ICONS[phase], PHASE_COLOURS[phase], empire.columns[phase], extra)


def workers(empire: Empire) -> list[DicePlace]:
    """The column of each phase that has workers."""
    return [column(empire, phase) for phase, dice in enumerate(empire.columns) if any(dice)]


def pile(empire: Empire, stack: int) -> DicePlace:
    return DicePlace(
        pgettext("the dice on a tile being built", "Pile"),
        FACE_ICONS[1 + stack],
        PHASE_COLOURS[1 + stack],
        empire.piles[stack],
    )


@cached_piece
def die(colour: int, size: int = SMALLEST, hollow: bool = False) -> Canvas:
    piece, paint, letter = Canvas(size, size), PAINT[COLOURS[colour]], letter_of(COLOURS[colour])
    piece.place(pieces.plain_die(size, paint, "", hollow), 0, 0, on_nothing=True)
    ink, figure = paint if hollow else theme.ink_on(paint), max(READABLE, size * 2 // 3)
    piece.text((size // 2, size // 2 - 1), letter, figure, ink, bold=True, align="centre")
    return piece.as_icon(f"die {COLOURS[colour]}")


@cached_piece
def rolled(colour: int, face: int, size: int) -> Canvas:
    """A die that shows a face, with its letter in the corner."""
    piece, paint, letter = Canvas(size, size), PAINT[COLOURS[colour]], letter_of(COLOURS[colour])
    piece.place(pieces.plain_die(size, paint, ""), 0, 0, on_nothing=True)
    piece.icon((size * 3 // 8, size * 3 // 8 - 2), FACE_ICONS[face], size * 5 // 8, theme.ink_on(paint))
    piece.text((size - 4, size - 25), letter, READABLE, theme.ink_on(paint), bold=True, align="right")
    return piece.as_icon(f"die {COLOURS[colour]} {FACE_ICONS[face]}")


@cached_piece
def wild(colour: int) -> Canvas:
    """A wild die as low as the smallest die, with its face beside its letter."""
    piece, paint = Canvas(2 * SMALLEST - 4, SMALLEST), PAINT[COLOURS[colour]]
    piece.box(piece.bounds, paint, SMALLEST // 5)
    ink, y = theme.ink_on(paint), SMALLEST // 2
    piece.icon((y + 1, y), FACE_ICONS[WILD], theme.ICON, ink)
    piece.text((3 * y - 4, y), letter_of(COLOURS[colour]), READABLE, ink, bold=True, align="centre")
    return piece


@cached_piece
def ringed(piece: Canvas) -> Canvas:
    """The piece in a gold ring, which marks it as chosen."""
    ring = Canvas(piece.bounds.width + 2 * RIM + 4, piece.bounds.height + 2 * RIM + 4)
    radius = ring.bounds.height // 4
    ring.box(ring.bounds, theme.GOLD, radius)
    ring.box(ring.bounds.inset(RIM), theme.INK, radius - RIM)  # or a yellow die would hide its ring
    ring.place_at(piece, ring.bounds.centre)
    return ring


def width_of(parts: Sequence[Canvas], gap: int = SPACING) -> int:
    return sum(part.bounds.width + gap for part in parts) - gap


def as_many_as_fit(parts: Sequence[Canvas], room: int, worth: Sequence[int] = ()) -> Canvas:
    """A row that ends with a count of the rest. A part counts as one, unless its `worth` is given."""
    worth, shown, rest = worth or [1] * len(parts), len(parts), list[Canvas]()
    while shown and width_of([*parts[:shown], *rest]) > room:
        shown -= 1
        rest = [word(f"{sum(worth[shown:]):+}" if shown else str(sum(worth)), READABLE)]
    return Canvas.row([*parts[:shown], *rest], SPACING)


@cached_piece
def handful(place: DicePlace, room: int, largest: int) -> Canvas:
    """A place's dice: one by one if they fit, and otherwise a die and a number for each colour."""
    if not place.held:
        return word(pgettext("no dice", "none"), READABLE, theme.MUTED, False)
    for size in (*range(largest, SMALLEST, -6), SMALLEST):
        if width_of(singly := _singly(place, size)) <= room:
            return Canvas.row(singly, SPACING)
    groups, worth = [], []
    for hollow, dice in (False, place.dice), (True, place.extra):
        for colour in kinds(dice):
            number = [word(str(dice[colour]), READABLE)] if dice[colour] > 1 else []
            groups.append(Canvas.row([die(colour, SMALLEST, hollow), *number], 2))
            worth.append(dice[colour])
    return as_many_as_fit(groups, room, worth)


def _singly(place: DicePlace, size: int) -> list[Canvas]:
    found = []
    for colour in kinds(place.dice):
        piece, chosen = die(colour, size), place.ringed[colour]
        found += [piece] * (place.dice[colour] - chosen) + [ringed(piece) for _ in range(chosen)]
    return found + [die(colour, size, True) for colour in listed(place.extra)]


def _tab(place: DicePlace, titled: bool) -> Canvas:
    title = [word(place.title, READABLE)] if titled else []
    return Canvas.row([sign(place.icon, 46), *title], 6)


def tray(place: DicePlace, width: int, height: int, titled: bool = True) -> Canvas:
    """A place's dice, beside a tab with its icon."""
    piece, label, y = Canvas(width, height), _tab(place, titled), height // 2
    tab = label.bounds.width + 20
    piece.box(piece.bounds, theme.mix(art.SPACE, place.colour, 0.35), 12)
    piece.box(piece.bounds._replace(width=tab), place.colour, 12)
    piece.place_from(label, (10, y))
    piece.place_from(handful(place, width - tab - 14, max(SMALLEST, height - 20)), (tab + 8, y))
    return piece


def _least_width(place: DicePlace, titled: bool) -> int:
    return _tab(place, titled).bounds.width + 34 + 2 * SMALLEST


def _spare(places: Sequence[DicePlace], width: int, titled: bool) -> int:
    return width + GAP - sum(_least_width(place, titled) + GAP for place in places)


def trays(places: Sequence[DicePlace], width: int, height: int) -> Canvas:
    """Trays side by side, sharing the width. They lose their titles before they are crowded."""
    # Each has room for two dice, and wants it for the rest.
    wants = [max(2, place.held) * (SMALLEST + SPACING) - 2 * SMALLEST for place in places]
    titled = len(places) <= 2 or _spare(places, width, True) >= sum(wants)
    least, spare = [_least_width(place, titled) for place in places], _spare(places, width, titled)
    ample = max(0, spare - sum(wants))
    widths = [
        base + (spare - ample) * want // sum(wants) + ample // len(places)
        for base, want in zip(least, wants, strict=True)
    ]
    widths[-1] += width - sum(widths) - GAP * (len(places) - 1)
    return Canvas.row(
        [tray(place, each, height, titled) for place, each in zip(places, widths, strict=True)], GAP
    )
