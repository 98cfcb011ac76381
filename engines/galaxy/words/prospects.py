"""What a phase would bring with so many workers, as things stand."""

from engines.core.phrases import count, series
from engines.galaxy.dice import COLOUR, DEVELOP, EXPLORE, PRODUCE, SHIP, Dice
from engines.galaxy.empire import Empire
from engines.galaxy.squares import ExplorerBonus
from engines.galaxy.words.dice import dice_count


def prospect(empire: Empire, phase: int, dice: Dice) -> str:
    workers = dice_count(sum(dice))
    if extra := sum(empire.extra_workers(phase)):
        workers = f"{workers} and {count(extra, 'extra worker')}"
    if phase == EXPLORE:
        outlook = _exploring(empire, dice)
    elif phase == PRODUCE:
        outlook = f"room for {count(len(empire.room()), 'good')}"
    elif phase == SHIP:
        outlook = f"{count(len(empire.goods), 'good')} to ship"
    else:
        outlook = _building(empire, phase - DEVELOP, sum(dice))
    return f"{workers}; {outlook}"


def _exploring(empire: Empire, dice: Dice) -> str:
    figures, extra = empire.parts.figures, empire.extra_workers(EXPLORE)
    facts = [f"each gives ${figures.stock} or a tile"]
    most = figures.stock * (sum(dice) + sum(extra))
    for power in empire.powers(ExplorerBonus):
        if power.op == "stock_bonus" and (paid := dice[COLOUR[power.color]] + extra[COLOUR[power.color]]):
            facts.append(f"{power.color} gives ${figures.stock + power.n}")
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
            return f"{square.name} would still need {-dice} more"
        built.append(square.name)
        future.tableau += (square.id,)
    return f"enough to complete {series(built)}" if built else "that stack is empty, so nothing is built"
