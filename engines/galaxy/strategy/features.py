"""What bears on a seat's final lead, at any point of a round.

Workers that have yet to act count by the odds that their phase happens. A roll that is not yet locked, and
tiles in hand, count only by their number.
"""

from collections.abc import Sequence

from engines.core.strategy.contract import Features
from engines.galaxy.components.dice import ASSIGN, COLOURS, DEVELOP, EXPLORE, MANAGE, PHASES, PRODUCE, SHIP
from engines.galaxy.rules import scoring
from engines.galaxy.rules.empire import Empire
from engines.galaxy.rules.steps import assign, ship
from engines.galaxy.state import GalaxyPlayer, GalaxyState
from engines.galaxy.strategy import traits
from engines.galaxy.strategy.assignments import NEUTRAL_DIE, POPULARITY

PATIENCE = 0.85  # what is left of a tile's promise for each die that it waits for
SELECTED = [f"selected {phase}" for phase in PHASES]
ODDS = [f"odds of {phase}" for phase in PHASES]
WORKERS = [f"workers in {phase}" for phase in PHASES]
DICE = [f"{colour} dice" for colour in COLOURS]
TO_COME = {name: f"{name} to come" for name in traits.NAMES}
STACK_FACTS = ("tiles", "first price", "first need", "work waiting", "builders", "built soon", "points soon")
STACKS = [[f"{kind} {fact}" for fact in STACK_FACTS] for kind in ("dev", "world")]
NO_PROMISE = dict.fromkeys(TO_COME.values(), 0.0)


def features(state: GalaxyState, seat: int) -> Features:
    player, figures = state.players[seat], state.parts.figures
    empire, empires = player.empire, state.as_seen_by(seat)
    rivals = empires[:seat] + empires[seat + 1 :]
    scores = [_score(rival) for rival in rivals]
    score, leader = _score(empire), rivals[scores.index(max(scores))]
    pool = scoring.pool(empires) / len(empires)
    most_squares = max([len(rival.tableau) for rival in rivals])
    built = max(most_squares, len(empire.tableau)) / figures.squares_to_end
    selected = player.plan.phase if player.plan and player.pause == "locked" else None
    odds, workers, cup = _prospects(state, player, rivals, selected)
    return {
        "progress": max(built, 1 - pool / figures.pool_per_player),
        "standing": score - sum(scores) / len(scores),
        "score": score,
        "lead over the leader": score - max(scores),
        "players": len(empires),
        "round": state.round if selected is None else state.round + 1,
        "ending": scoring.ends(empires),
        "pool": pool,
        "pool nearly empty": max(0, 4 - pool),
        "squares": len(empire.tableau),
        "last squares": max(0, len(empire.tableau) + 3 - figures.squares_to_end),
        "rivals' last squares": max(0, most_squares + 3 - figures.squares_to_end),
        "managing": player.step == MANAGE,
        "rolled": player.step == ASSIGN and selected is None,
        "draws": len(empire.hand) + len(player.abandoning),
        "must scout": bool(player.abandoning),
        **{name: phase == selected for phase, name in enumerate(SELECTED)},
        **dict(zip(ODDS, odds, strict=True)),
        **dict(zip(DICE, empire.dice, strict=True)),
        **empire.derived(traits.of_tableau, None),
        **_round_features(player, odds, workers, cup),
        **_rival_features(leader, selected, state.frontier),
    }


def _score(empire: Empire) -> int:
    points, bonuses = empire.derived(traits.printed_points, None)
    for end in bonuses:
        points += scoring.bonus(empire, end)
    return points + empire.chips


def _prospects(
    state: GalaxyState, player: GalaxyPlayer, rivals: Sequence[Empire], selected: int | None
) -> tuple[list[float], list[int], int]:
    """The odds that each phase is still to come, the player's own dice in it, and the dice in the cup."""
    empire = player.empire
    if selected is None or not player.plan:
        odds = [float(phase >= player.step and state.is_active(phase)) for phase in range(MANAGE)]
        return odds, list(map(sum, empire.columns)), sum(empire.cup)
    missed = [1 - die for die in NEUTRAL_DIE] if len(rivals) == 1 else [1.0] * MANAGE
    for rival in rivals:
        useful = (True, *rival.stacks, rival.room(), rival.goods)
        wishes = [share if use else 0.01 for share, use in zip(POPULARITY, useful, strict=True)]
        total = sum(wishes)
        missed = [miss * (1 - wish / total) for miss, wish in zip(missed, wishes, strict=True)]
    missed[selected] = 0
    return (
        [1 - miss for miss in missed],
        list(map(sum, assign.columns(player.plan))),
        sum(player.plan.dictated),
    )


def _round_features(player: GalaxyPlayer, odds: list[float], own: list[int], cup: int) -> Features:
    """What the rest of the round should bring, and the tiles and goods that it works on."""
    empire, workers = player.empire, own.copy()
    for phase in EXPLORE, SHIP:
        begun = phase == player.step and player.begun
        workers[phase] += sum(player.extra if begun else empire.extra_workers(phase))
    found: Features = {name: odds[phase] * workers[phase] for phase, name in enumerate(WORKERS)} | NO_PROMISE
    spent = odds[EXPLORE] * own[EXPLORE]
    placed = 0.0
    for stack in 0, 1:
        paid, laid = _add_stack(found, player, stack, odds[DEVELOP + stack], workers[DEVELOP + stack])
        spent, placed = spent + paid, placed + laid

    room, goods = len(empire.room()), empire.goods
    prices = sorted([ship.trade_price(empire, good.world) for good in goods], reverse=True)
    made = odds[PRODUCE] * min(room, workers[PRODUCE])
    shipped = odds[SHIP] * min(len(goods) + made, workers[SHIP])
    spent += shipped + min(shipped, own[SHIP])
    sales = odds[SHIP] * sum(prices[: workers[SHIP]])
    incomes = empire.derived(traits.incomes, None)
    income = sum([chance * credits for chance, (credits, _) in zip(odds, incomes, strict=True)])
    citizens = sum(empire.citizens) + spent
    cup_soon = cup + sum(own) - placed - made - odds[EXPLORE] * own[EXPLORE] - min(shipped, own[SHIP])
    money = empire.credits + income
    return found | {
        "credits": empire.credits,
        "income soon": income,
        "chips soon": sum([chance * chips for chance, (_, chips) in zip(odds, incomes, strict=True)]),
        "cup": cup_soon,
        "citizens": citizens,
        "next roll": cup_soon + min(money, citizens),
        "small next roll": max(0, 4 - cup_soon - min(money, citizens)),
        "next roll with takings": cup_soon + min(money + sales + 2 * found[WORKERS[EXPLORE]], citizens),
        "spare credits": max(0, money - citizens),
        "penniless": not empire.credits,
        "goods": len(goods),
        "best price": sum(prices[:1]),
        "other prices": sum(prices[1:]),
        "matching goods": sum([empire.matches(good.colour, good.world) for good in goods]),
        "room for goods": min(room, 3),
        "goods soon": made,
        "shipments soon": shipped,
        "sales soon": sales,
    }


def _add_stack(
    found: Features, player: GalaxyPlayer, stack: int, odds: float, workers: int
) -> tuple[float, float]:
    """Add a stack's features. Returns how many dice should be spent on it, and how many be added to it."""
    empire = player.empire
    tiles = [tile for tile in empire.stacks[stack] if tile not in player.abandoning]
    pile = sum(empire.piles[stack])
    price = paid = built = points = first_price = 0
    for tile in tiles:
        cost, printed, promise = empire.derived(traits.of_tile, tile)
        price, first_price = price + cost, first_price or cost
        if price <= pile + workers:
            paid, built, points = price, built + 1, points + printed
        idle, busy = max(0, price - pile), max(0, price - pile - workers)
        share = (1 - odds) * PATIENCE ** (idle + 1) + odds * (PATIENCE ** (busy + 1) if busy else 1)
        for name, amount in promise:
            found[TO_COME[name]] += share * amount
    laid = odds * max(0, min(workers, price - pile))
    facts = (
        min(len(tiles), 3),
        first_price,
        max(0, first_price - pile - laid),
        min(max(0, price - pile - laid), 8),
        pile + laid - odds * paid,
        odds * built,
        odds * points,
    )
    found.update(zip(STACKS[stack], facts, strict=True))
    return odds * paid, laid


def _rival_features(rival: Empire, selected: int | None, frontier: int) -> Features:
    """The leading rival, whose stacks show only their top tiles."""
    workers, needs, promise, soon = list(map(sum, rival.columns)), [], 0.0, 0
    for stack in 0, 1:
        top = rival.top(stack)
        needs.append(rival.price(top) - sum(rival.piles[stack]) - workers[DEVELOP + stack] if top else 8)
        if top:
            promise += top.cost * PATIENCE ** max(0, needs[-1])
            soon += top.cost if needs[-1] <= 0 else 0
    tableau, cup, citizens = rival.derived(traits.of_tableau, None), sum(rival.cup), sum(rival.citizens)
    goods, builders = len(rival.goods), sum(rival.piles[0]) + sum(rival.piles[1])
    uses = (1, needs[0] < 8, needs[1] < 8, min(2, tableau["worlds for goods"] - goods), min(2, goods))
    return {
        "rival's squares": len(rival.tableau),
        "rival's chips": rival.chips,
        "rival's dice": cup + citizens + goods + builders + sum(workers),
        "rival's next roll": cup + min(citizens, rival.credits),
        "rival's credits": rival.credits,
        "rival's workers": sum(workers),
        "rival's builders": builders,
        "rival's goods": goods,
        "rival's shipments soon": min(goods + workers[PRODUCE], workers[SHIP]),
        "rival's worlds for goods": tableau["worlds for goods"],
        "rival's dearest world": tableau["dearest world"],
        "rival's powers": tableau["powers"],
        "rival's end bonuses": tableau["end bonuses"],
        "rival's points to come": promise,
        "rival's points soon": soon,
        "rival's tiles": len(rival.stacks[0]) + len(rival.stacks[1]),
        "rival has phases left": frontier < MANAGE,
        "use to the rival": 0 if selected is None else uses[selected],
    }
