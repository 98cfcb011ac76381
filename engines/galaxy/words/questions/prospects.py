"""What a phase would bring with so many workers, where the sheet of the roll does not make it plain."""

from engines.core.i18n import _
from engines.core.words.phrases import all_of, semicolons
from engines.galaxy.components.dice import COLOUR, DEVELOP, EXPLORE, PRODUCE, SHIP, Dice
from engines.galaxy.components.squares import ExplorerBonus
from engines.galaxy.rules.empire import Empire
from engines.galaxy.words import symbols
from engines.galaxy.words.names import square_name


def prospect(empire: Empire, phase: int, dice: Dice) -> str:
    """The hint under the button that selects a phase."""
    if phase == EXPLORE:
        return _explore_prospect(empire, dice)
    if phase in (PRODUCE, SHIP):
        return ""
    return _build_prospect(empire, phase - DEVELOP, sum(dice))


def _explore_prospect(empire: Empire, dice: Dice) -> str:
    figures, extra = empire.parts.figures, empire.extra_workers(EXPLORE)
    facts, most = [], figures.stock * (sum(dice) + sum(extra))
    for power in empire.powers(ExplorerBonus):
        colour = COLOUR[power.color]
        if power.op == "stock_bonus" and (paid := dice[colour] + extra[colour]):
            pay = figures.stock + power.n
            facts.append(_("a Stock with {colour} gives ${credits}", colour=symbols.die(colour), credits=pay))
            most += paid * power.n
    room = figures.most_credits - empire.credits
    if most > room > 0:
        facts.append(_("you can hold only ${credits} more", credits=room))
    elif most > room:
        facts.append(_("you can hold no more money"))
    return semicolons(facts)


def _build_prospect(empire: Empire, stack: int, workers: int) -> str:
    future, dice, built = empire.copy(), sum(empire.piles[stack]) + workers, list[str]()
    for square in (empire.parts.squares[tile] for tile in empire.stacks[stack]):
        dice -= future.price(square)
        if dice < 0:
            if built:
                break
            return _("{number} short of {tile}", number=-dice, tile=square_name(square))
        built.append(square_name(square))
        future.tableau += (square.id,)  # it can make the next one cheaper
    return _("builds {tiles}", tiles=all_of(built)) if built else _("nothing to build")
