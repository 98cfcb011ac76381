"""The lines about an empire that everyone may see: dice, money, goods, building sites and score."""

from collections.abc import Iterator

from engines.core.i18n import N_, _, ngettext, pgettext
from engines.core.words.phrases import semicolons, sentences
from engines.core.words.text_board import listing, score_line
from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire, Good
from engines.galaxy.rules.steps.ship import trade_price
from engines.galaxy.words.dice import columns_text, dice_count, dice_text
from engines.galaxy.words.names import colour_name, square_name
from engines.galaxy.words.passages.tiles import EMPTY_STACK, tile_text
from engines.galaxy.words.results import RESULTS

# By stack.
BEING_BUILT = (N_("Development being built: {tile}"), N_("World being built: {tile}"))
ONLY_DICE = (
    N_("Development stack: empty, with {number} waiting: {dice}."),
    N_("World stack: empty, with {number} waiting: {dice}."),
)


def public_things(empire: Empire) -> Iterator[str]:
    """An opponent's things, but for the tableau."""
    yield from holdings(empire)
    yield workers_left(empire)
    yield from building_sites(empire)
    if empire.hand:
        yield ngettext("Holds {count} drawn tile.", "Holds {count} drawn tiles.", len(empire.hand))
    yield score(empire)


def holdings(empire: Empire, rolled: bool = False) -> Iterator[str]:
    """Money, dice and goods. Rolled dice stay counted in the cup, so it is left out once they are told."""
    yield sentences(
        _("Credits: ${credits}.", credits=empire.credits),
        "" if rolled else _("Cup: {dice}.", dice=dice_text(empire.cup)),
        _("Citizenry: {dice}.", dice=dice_text(empire.citizens)),
    )
    goods = (_good(empire, good) for good in empire.goods)
    yield sentences(
        listing(_("Goods"), goods, pgettext("no goods", "none"), semicolons),
        _("Room for {number} more.", number=len(empire.room())),
    )


def _good(empire: Empire, good: Good) -> str:
    world = empire.parts.squares[good.world]
    assert world.color
    return _(
        "{colour} on {world}, a {world_colour} world that trades for ${credits}",
        colour=colour_name(good.colour),
        world=square_name(world),
        world_colour=colour_name(world.color),
        credits=trade_price(empire, good.world),
    )


def workers_left(empire: Empire) -> str:
    """The line about unspent workers, or an empty one."""
    columns = columns_text(empire.columns)
    return _("Workers left: {columns}.", columns=columns) if columns else ""


def building_sites(empire: Empire) -> Iterator[str]:
    for stack, pile in enumerate(empire.piles):
        if top := empire.top(stack):
            piled, price, depth = sum(pile), dice_count(empire.price(top)), len(empire.stacks[stack])
            if piled:
                progress = _(
                    "It has {number} of {price}: {dice}.", number=piled, price=price, dice=dice_text(pile)
                )
            else:
                progress = _("It has 0 of {price}.", price=price)
            yield sentences(
                BEING_BUILT[stack](tile=tile_text(top)),
                progress,
                ngettext("Its stack holds {count} tile.", "Its stack holds {count} tiles.", depth),
            )
        elif any(pile):
            yield ONLY_DICE[stack](number=dice_count(sum(pile)), dice=dice_text(pile))
        else:
            yield EMPTY_STACK[stack]()


def tiles_built(empire: Empire) -> str:
    """As in "5 of 12 tiles"."""
    needed = empire.parts.figures.squares_to_end
    return ngettext("{built} of {count} tile", "{built} of {count} tiles", needed, built=len(empire.tableau))


def score(empire: Empire) -> str:
    return sentences(
        score_line(scoring.breakdown(empire), RESULTS), _("Tableau: {tiles}.", tiles=tiles_built(empire))
    )
