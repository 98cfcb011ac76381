"""What a phase would bring with so many workers, where the sheet of the roll does not make it plain."""

from engines.core.words.phrases import series
from engines.galaxy.components.squares import ExplorerBonus
from engines.galaxy.rules.dice import COLOUR, DEVELOP, EXPLORE, PRODUCE, SHIP, Dice
from engines.galaxy.rules.empire import Empire
from engines.galaxy.words import marks


def prospect(empire: Empire, phase: int, dice: Dice) -> str:
    if phase == EXPLORE:
        return _exploring(empire, dice)
    if phase in (PRODUCE, SHIP):
        return ""
    return _building(empire, phase - DEVELOP, sum(dice))


def _exploring(empire: Empire, dice: Dice) -> str:
    figures, extra = empire.parts.figures, empire.extra_workers(EXPLORE)
    facts, most = [], figures.stock * (sum(dice) + sum(extra))
    for power in empire.powers(ExplorerBonus):
        if power.op == "stock_bonus" and (paid := dice[COLOUR[power.color]] + extra[COLOUR[power.color]]):
            facts.append(f"a Stock with {marks.DICE[COLOUR[power.color]]} gives ${figures.stock + power.n}")
            most += paid * power.n
    if most > (room := figures.most_credits - empire.credits):
        facts.append(f"you can hold only ${room} more" if room else "you can hold no more money")
    return "; ".join(facts)


def _building(empire: Empire, stack: int, workers: int) -> str:
    """A tile that is completed can make the next one cheaper."""
    future, dice, built = empire.copy(), sum(empire.piles[stack]) + workers, list[str]()
    for square in (empire.parts.squares[tile] for tile in empire.stacks[stack]):
        dice -= future.price(square)
        if dice < 0:
            if built:
                break
            return f"{-dice} short of {square.name}"
        built.append(square.name)
        future.tableau += (square.id,)
    return f"builds {series(built)}" if built else "nothing to build"
