"""What bears on each seat's final score. weights.json says how much, at each stage of the game."""

from engines.core.foresight import Features
from engines.galaxy import scoring
from engines.galaxy.dice import WHITE
from engines.galaxy.state import Player, State
from engines.galaxy.steps import ship
from engines.galaxy.strategy import POWERS


def features(state: State) -> Features:
    empires, figures = [player.empire for player in state.players], state.parts.figures
    built = max(len(empire.tableau) for empire in empires) / figures.squares_to_end
    spent = 1 - scoring.pool(empires) / (figures.pool_per_player * len(empires))
    return Features(max(built, spent), [_seat(player) for player in state.players])


def _seat(player: Player) -> dict[str, float]:
    empire, squares = player.empire, player.empire.squares
    powers, dice = [str(power.op) for square in squares for power in square.powers], empire.dice
    tops = [top for stack in (0, 1) if (top := empire.top(stack))]
    return {op: float(powers.count(op)) for op in POWERS} | {
        "other powers": sum(op not in POWERS for op in powers),
        "score": scoring.score(empire),
        "steps taken": player.step,
        "credits": empire.credits,
        "dice": sum(dice),
        "coloured dice": sum(dice) - dice[WHITE],
        "workers": sum(map(sum, empire.columns)),
        "unpaid citizens": max(0, sum(empire.citizens) - empire.credits),
        "citizens": sum(empire.citizens),
        "builders": sum(map(sum, empire.piles)),
        "goods": len(empire.goods),
        "price of goods": sum(ship.trade_price(empire, good.world) for good in empire.goods),
        "worlds with goods": sum(square.holds_goods for square in squares),
        "stacks in use": len(tops),
        "tiles waiting": min(5, len(empire.stacks[0]) + len(empire.stacks[1])),
        "cost of top tiles": sum(top.cost for top in tops),
        "end bonuses": sum(bool(square.end) for square in (*squares, *tops)),
    }
