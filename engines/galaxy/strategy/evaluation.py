"""What bears on each seat's final score as a round begins. weights.json says how much."""

from engines.core.strategy.evaluation import Features
from engines.galaxy.components.dice import WHITE
from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps import ship
from engines.galaxy.state import GalaxyPlayer, GalaxyState
from engines.galaxy.strategy.appraisal import POWERS

PATIENCE = 0.85
_PROMISES = ("points to come", "dice to come", "goods to come", "powers to come", "end bonuses to come")


def features(state: GalaxyState) -> Features:
    empires, figures = [player.empire for player in state.players], state.parts.figures
    built = max(len(empire.tableau) for empire in empires) / figures.squares_to_end
    spent = 1 - scoring.pool(empires) / (figures.pool_per_player * len(empires))
    return Features(max(built, spent), [_seat_features(player) for player in state.players])


def _seat_features(player: GalaxyPlayer) -> dict[str, float]:
    empire = player.empire
    dice, cup, room = empire.dice, sum(empire.cup), len(empire.room())
    prices = sorted((ship.trade_price(empire, good.world) for good in empire.goods), reverse=True)
    return {
        **empire.derived(_tableau_features, None),
        "score": scoring.score(empire),
        "credits": empire.credits,
        "cup": cup,
        "first dice in the cup": min(cup, 4),
        "coloured dice": sum(dice) - dice[WHITE],
        "citizens": sum(empire.citizens),
        "builders": sum(map(sum, empire.piles)),
        "goods": len(prices),
        "best price": sum(prices[:1]),
        "other prices": sum(prices[1:]),
        "matching goods": sum(empire.matches(good.colour, good.world) for good in empire.goods),
        "room for goods": min(room, 2),
        **_stack_features(empire),
    }


def _tableau_features(empire: Empire, _: None) -> dict[str, float]:
    powers = [str(power.op) for square in empire.squares for power in square.powers]
    prices = [ship.trade_price(empire, square.id) for square in empire.squares if square.holds_goods]
    return {op: float(powers.count(op)) for op in POWERS} | {
        "other powers": sum(op not in POWERS for op in powers),
        "squares": len(empire.tableau),
        "worlds for goods": len(prices),
        "dearest world": max(prices, default=0),
        "end bonuses": sum(bool(square.end) for square in empire.squares),
    }


def _stack_features(empire: Empire) -> dict[str, float]:
    """The tiles in the stacks, each counting less for every die that it still waits for."""
    found = dict.fromkeys(("stacks in use", "work waiting", "tiles", *_PROMISES), 0.0)
    for stack, pile in zip(empire.stacks, empire.piles, strict=True):
        needed = -sum(pile)
        for tile in stack:
            needed += empire.price(empire.parts.squares[tile])
            share = PATIENCE ** max(needed, 0)
            found["tiles"] += share
            for name, amount in zip(_PROMISES, empire.derived(_promise, tile), strict=True):
                found[name] += share * amount
        if stack:
            found["stacks in use"] += 1
        found["work waiting"] += min(max(needed, 0), 6)
    return found


def _promise(empire: Empire, tile: str) -> tuple[float, ...]:
    """What a tile will bring once it is built, in the order of `_PROMISES`."""
    square = empire.parts.squares[tile]
    gains = sum(effect.n for effect in square.now if effect.op == "gain_die")
    ops = [effect.op for effect in square.now]
    return (
        square.cost,
        gains + ops.count("gain_good") - ops.count("remove_die"),
        ship.trade_price(empire, tile) if "gain_good" in ops else 0,
        sum(POWERS.get(power.op, 0.5) for power in square.powers),
        1 if square.end else 0,
    )
