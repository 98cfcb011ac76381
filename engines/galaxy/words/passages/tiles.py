"""The passages about tiles: a tableau, and the stacks that only their owner sees whole."""

from collections.abc import Iterator

from engines.core.i18n import N_, _
from engines.core.words.phrases import capital, full_stop, sentences
from engines.galaxy.components.dice import counted
from engines.galaxy.components.squares import Square
from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps.ship import trade_price
from engines.galaxy.view import GalaxyView
from engines.galaxy.words.dice import dice_text
from engines.galaxy.words.names import kind_name, square_name
from engines.galaxy.words.squares import effects_text, end_text, powers_text

# By stack.
EMPTY_STACK = (N_("Development stack: empty."), N_("World stack: empty."))
IN_STACK = (N_("Development {place} of {depth}: {tile}"), N_("World {place} of {depth}: {tile}"))


def stacks(empire: Empire) -> Iterator[str]:
    parts = empire.parts
    for stack, tiles in enumerate(empire.stacks):
        if not tiles:
            yield EMPTY_STACK[stack]()
        for place, tile in enumerate(tiles, 1):
            yield IN_STACK[stack](place=place, depth=len(tiles), tile=tile_text(parts.squares[tile]))
            yield _("Its other side: {tile}", tile=tile_text(parts.squares[parts.reverse[tile]]))


def tableau(view: GalaxyView, seat: int) -> Iterator[str]:
    empire = view.empires[seat]
    new = empire.tableau[view.old_squares[seat] :]
    for square in sorted(empire.squares, key=lambda square: square.stack):
        yield sentences(*_built_square(empire, square), _("Newly built.") if square.id in new else "")


def tile_text(square: Square) -> str:
    """Whole sentences about a square that is not yet built: what it is, and all that it does."""
    effects = effects_text(square)
    return sentences(_heading(square), full_stop(capital(effects)) if effects else "")


def _heading(square: Square) -> str:
    return _(
        "{name}, {kind}, cost {cost}.", name=square_name(square), kind=kind_name(square), cost=square.cost
    )


def _built_square(empire: Empire, square: Square) -> Iterator[str]:
    yield _heading(square)
    if square.powers:
        yield full_stop(powers_text(square))
    if square.end:
        yield _(
            "{bonus}, now {points}.", bonus=end_text(square.end), points=scoring.bonus(empire, square.end)
        )
    if square.holds_goods:
        goods = counted(good.colour for good in empire.goods if good.world == square.id)
        limit = empire.limit("goods_limit")
        yield _("Goods, {number} of {limit}: {dice}.", number=sum(goods), limit=limit, dice=dice_text(goods))
        yield _("Trades for ${credits}.", credits=trade_price(empire, square.id))
    elif square.kind == "world":
        yield _("Holds no goods.")
