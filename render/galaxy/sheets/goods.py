"""Produce and Ship: the workers, and the worlds that can hold goods."""

from collections.abc import Sequence
from math import ceil

from engines.core.i18n import _
from engines.core.words.phrases import commas
from engines.galaxy.components.dice import PRODUCE, SHIP
from engines.galaxy.components.squares import Square
from engines.galaxy.rules.empire import Empire, Good
from engines.galaxy.rules.steps.ship import trade_price
from engines.galaxy.state import GalaxyPlayer
from engines.galaxy.words.names import square_name
from render.common import Canvas, Sheet, pieces, stacking, theme
from render.galaxy.poster import tableau
from render.galaxy.sheets import bands, dice, stacks, tiles

MOST_CARDS, CARD = 4, 196  # more worlds are drawn as bricks


def produce_sheet(player: GalaxyPlayer, proposed: Sequence[Good]) -> Sheet:
    """The producers and the worlds that hold goods. The proposed goods are ringed."""
    empire, top = player.empire, [stacks.workers_and_money(player, PRODUCE)]
    room = set(empire.room())
    worlds = sorted(
        (each for each in empire.squares if each.holds_goods), key=lambda each: each.id not in room
    )
    with_room = commas(square_name(each) for each in worlds if each.id in room)
    subject = _("Your producers, and your worlds with room: {worlds}", worlds=with_room)
    return bands.sheet_of(subject, [*top, _worlds(empire, worlds, stacking.left_by(top), proposed)])


def ship_sheet(player: GalaxyPlayer) -> Sheet:
    top = [stacks.workers_and_money(player, SHIP)]
    subject = _(
        "Your shippers, and your goods on {worlds}", worlds=commas(map(square_name, _stocked(player.empire)))
    )
    return bands.sheet_of(subject, [*top, *stocked_worlds(player.empire, stacking.left_by(top))])


def stocked_worlds(empire: Empire, room: int) -> list[Canvas]:
    """A band of the worlds that have goods, if there are any."""
    worlds = _stocked(empire)
    return [_worlds(empire, worlds, room)] if worlds else []


def _stocked(empire: Empire) -> list[Square]:
    return [square for square in empire.squares if tiles.goods_on(empire, square)]


def _worlds(empire: Empire, worlds: Sequence[Square], room: int, proposed: Sequence[Good] = ()) -> Canvas:
    """A grid of worlds, each with its trade price and its goods."""
    per_row = min(2, len(worlds))
    width = bands.HALF if per_row == 2 else bands.WIDTH
    as_cards = len(worlds) <= MOST_CARDS and ceil(len(worlds) / 2) * (CARD + bands.GAP) <= room
    cells = []
    for square in worlds:
        held = _held(empire, square, proposed)
        if as_cards:
            cell = Canvas(width, CARD)
            cell.place(
                tiles.card(square, tableau.caption(empire, square), width, CARD), 0, 0, on_nothing=True
            )
            cell.place_from(held, (width - 12, CARD - 31), "right")
        else:
            price = pieces.word(f"${trade_price(empire, square.id)}", 44, theme.GOOD)
            cell = tiles.ending(square, width, Canvas.row([price, held], 10))
        cells.append(cell)
    return bands.grid(cells, per_row, room)


def _held(empire: Empire, square: Square, proposed: Sequence[Good]) -> Canvas:
    """A world's goods, with a hollow for each further one that it has room for."""
    held = [dice.die(colour, 52) for colour in tiles.goods_on(empire, square)]
    held += [dice.ringed(dice.die(good.colour)) for good in proposed if good.world == square.id]
    held += [pieces.socket(52, bands.HOLLOW, "cube-outline")] * (empire.limit("goods_limit") - len(held))
    return dice.as_many_as_fit(held, 130)
