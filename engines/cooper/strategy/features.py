"""What bears on a seat's final score, at any point between two whole moves."""

from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from engines.cooper.components.effects import ITEMS, EndScoreRule
from engines.cooper.components.parts import CooperParts
from engines.cooper.rules import holdings, prices, scoring, upkeep, workers
from engines.cooper.rules.payments import shortfall
from engines.cooper.state import CooperPlayer, CooperState, CooperTable, Names
from engines.cooper.strategy import tallies
from engines.cooper.strategy.heuristics import METRICS, PACE
from engines.core.strategy.contract import Features

NEAR = 0.65  # what is left of being able to pay, for each unit short
FIRST_FEW = [f"first {kind}" for kind in ITEMS]
INCOME = [f"{name} in incomes" for name in tallies.GIFTS]
DUE = [f"{name} due" for name in tallies.GIFTS + tallies.CHORES]
WORKS = ("boat", "small", "large", "fortress", "statue", "cargo", "second cargo")
NEARNESS = [f"nearness of {work}" for work in WORKS]
AFFORDABLE = [f"{work} in reach" for work in WORKS]
HAS = {metric: f"{metric} so far" for metric in METRICS.values()}
NEXT_MILESTONE = {metric: f"one from {metric} milestone" for metric in METRICS.values()}


def features(state: CooperState, seat: int) -> Features:
    table, parts, player = state.table, state.table.parts, state.table.players[seat]
    ops = {task.op for task in player.tasks}
    rounds = parts.constants.rounds - player.round  # those after this one
    has_ended = not rounds and not ops and table.phase == "upkeep" and table.round == player.round
    cleaning = "close" in ops or has_ended
    clean_ups = rounds if cleaning and "score" not in ops else rounds + 1
    free = (0, 0) if cleaning else workers.available(player)
    turns = sum(free) + rounds * sum(player.workers)

    sources = upkeep.incomes(parts, player) if player.cards else player.boats
    due, worths = tallies.tally(parts, player.tasks, sources), holdings.worths(player)
    counts = {
        "boats": len(player.boats),
        "buildings": len(player.built) - player.statues,
        "statues": player.statues,
        "cargo": len(player.supplied),
    }
    award = sum(upkeep.award(parts, player).values())
    goods = worths["any"] - worths["coin"] + player.steps + len(player.hand)
    leftovers = goods / parts.constants.leftovers_per_point
    points, hopes = _end_scoring(table, seat, turns)
    points += sum(player.distances) - sum(player.anchors) + due["helm"]
    points += int(leftovers) if has_ended else leftovers
    hunger = (
        prices.food_due(parts, player) - worths["food"]
        if clean_ups and (not cleaning or "feed" in ops)
        else 0
    )
    room, lids = holdings.room(parts, player), holdings.ready_lids(parts, player) if player.lids else 0
    return {
        "progress": 1 - (rounds + sum(free) / (1 + sum(player.workers))) / parts.constants.rounds,
        "standing": points + award * clean_ups,
        "points": points,
        "players": len(table.players),
        "rounds": rounds,
        "last round": not rounds,
        "first round": player.round == 1,
        "cleaning": cleaning,
        "ended": has_ended,
        "before the workers": table.phase == "upkeep" and not cleaning,
        "in turn": "end" in ops,
        "about to work": "work" in ops,
        "turns": turns,
        "last turns": max(0, 3 - turns),
        "round workers free": free[0],
        "square workers free": free[1],
        "workers": sum(player.workers),
        "square workers": player.workers[1],
        "starts next": (table.start if table.cooper is None else table.cooper) == seat,
        "odd leftovers": 0 if turns else leftovers % 1,
        **{kind: worths[kind] for kind in ITEMS},
        **{name: min(3, worths[kind]) for name, kind in zip(FIRST_FEW, ITEMS, strict=True)},
        "hunger": max(0, hunger),
        "hunger with no turn": 0 if sum(free) else max(0, hunger),
        "room": room,
        "little room": max(0, 2 - room),
        "market": len(player.market) + len(player.transit),
        "steps": player.steps,
        "singles in reach": player.steps // parts.single_price(2),
        "tiles": len(player.hand),
        "tiles lacking": max(
            0, due["tiles to lay"] + (1 if rounds > 0 else 0) - due["tiles"] - len(player.hand)
        ),
        "first tiles": min(2, len(player.hand)),
        "lids": player.lids,
        "ready lids": lids,
        "workshop": player.workshop,
        "anchors": sum(player.anchors),
        "award": award,
        "feast": sum([parts.rewards[reward].helm_per_cleanup for reward in player.rewards]) * clean_ups,
        "fortress": upkeep.has_fortress(parts, player),
        **{name: counts[metric] for metric, name in HAS.items()},
        **_milestones(parts, player, counts),
        **hopes,
        **dict(zip(DUE, due.values(), strict=True)),
        **{name: n * rounds for name, n in zip(INCOME, tallies.income(parts, sources).values(), strict=True)},
        **tallies.of_cards(parts, player.cards, player.used),
        **_purchases(table, seat, worths),
        **_peninsula(
            parts,
            tuple(player.levels.items()),
            tuple(player.lands.values()),
            *map(tuple, (player.cubes, player.built, player.ruins)),
        ),
        **_voyages(table, seat),
    }


def _milestones(parts: CooperParts, player: CooperPlayer, counts: dict[str, int]) -> Features:
    found: Features = dict.fromkeys(NEXT_MILESTONE.values(), 0.0)
    owed = 0
    for milestone in parts.milestones.values():
        if milestone.id not in player.milestones and milestone.metric in counts:
            missing = milestone.at_least - counts[milestone.metric]
            found[NEXT_MILESTONE[milestone.metric]] += 1 if missing == 1 else 0
            owed += 1 if missing <= 0 else 0
    return found | {"milestones": len(player.milestones), "rewards due": owed}


def _end_scoring(table: CooperTable, seat: int, turns: int) -> tuple[float, Features]:
    """The points of the player's orders and cards, and the hopes of more."""
    parts, player = table.parts, table.players[seat]
    points, hoped, near, free = 0, 0.0, 0.0, [0.0, 0.0]
    for name, holder in table.orders.items():
        if holder is None or holder == seat:
            now, later, nearness = _order(
                parts, name, scoring.metric(parts, player, parts.orders[name].metric), turns
            )
            if holder is None:
                free.append(later)
            else:
                points, hoped, near = points + now, hoped + later - now, near + nearness
    for card in player.cards:
        points += parts.cards[card].points
        if parts.card_rules.get(card) == "score" and isinstance(
            rule := parts.cards[card].passive, EndScoreRule
        ):
            reached = scoring.metric(parts, player, rule.metric)
            points += min(rule.max, reached // rule.per)
            hoped += min(rule.max, (reached + 0.2 * turns) / rule.per) - min(rule.max, reached / rule.per)
    free.sort(reverse=True)
    hopes = {
        "hoped of orders": hoped,
        "nearness of orders": near,
        "best free order": free[0],
        "next order": free[1],
    }
    return points, hopes


@lru_cache(maxsize=8192)
def _order(parts: CooperParts, name: str, reached: int, turns: int) -> tuple[int, float, float]:
    """An order's points now, those to be hoped for, and how near its next mark is."""
    order = parts.orders[name]
    pace = PACE.get(order.metric, 0.14)
    hopes = [
        scoring.order_points(order, reached + pace * turns * luck) for luck in (0.4, 0.8, 1.2, 1.6, 2.2, 3)
    ]
    gap = min((mark - reached for mark in order.thresholds if mark > reached), default=99)
    return (
        scoring.order_points(order, reached),
        sum(hopes) / len(hopes),
        0.9 ** (gap / pace) if turns else 0.0,
    )


def _purchases(table: CooperTable, seat: int, worths: Mapping[str, int]) -> Features:
    """How near the player is to each purchase, and whether they have a worker for those in reach."""
    parts, player = table.parts, table.players[seat]
    gaps = dict.fromkeys(WORKS, 99)
    bargain = prices.master_ship(table) if table.bargain else ""
    cargo, helm = [(0.0, 99), (0.0, 99)], 0.0
    for work, name, cost, off, points in _offers(
        parts, len(player.boats), tuple(player.built.values()), player.supplied, player.cards
    ):
        gap = shortfall(cost, worths, off + 1 if name == bargain else off)
        helm = max(helm, points * NEAR**gap)
        if work == "cargo":
            cargo.append(((1 + points) * NEAR**gap, gap))
        else:
            gaps[work] = gap
    cargo.sort(reverse=True)
    gaps["cargo"], gaps["second cargo"] = cargo[0][1], cargo[1][1]
    usable: set[str] = set()
    laying = crowded = 0
    for space in workers.open_spaces(table, seat) if table.phase == "workers" else parts.actions:
        deed = parts.deeds.get(space)
        if " ".join(space) in table.stacks:
            crowded += 1
        if deed:
            usable.add(deed.op)
        else:
            laying += 1
    building = min(gaps["small"], gaps["large"], gaps["fortress"])
    by_deed = zip(METRICS, (gaps["boat"], building, gaps["statue"], gaps["cargo"]), strict=True)
    return {
        **{name: NEAR**gap for name, gap in zip(NEARNESS, gaps.values(), strict=True)},
        **{name: not gap for name, gap in zip(AFFORDABLE, gaps.values(), strict=True)},
        **{deed: NEAR**gap if deed in usable else 0 for deed, gap in by_deed},
        "helm in reach": helm,
        "cargo's worth": cargo[0][0],
        "free actions": laying,
        "spaces with a fee": crowded,
    }


@lru_cache(maxsize=4096)
def _offers(
    parts: CooperParts, boats: int, pieces: Names, supplied: Names, cards: Names
) -> list[tuple[str, str, Mapping[Any, int], int, int]]:
    """What is left to buy: each one's kind, id, cost, discount and helm points."""

    def off(on: str) -> int:
        return sum(rule.n for card in cards if (rule := parts.discounts.get(card)) and rule.on == on)

    buildings = [
        each for each in parts.buildings.values() if each.id not in pieces and each.after in (None, *pieces)
    ]
    return [
        *(("boat", "boat", each.cost, off("boat"), each.helm) for each in parts.berths[boats:][:1]),
        *((each.size, each.id, each.cost, off("building"), each.helm) for each in buildings),
        *(
            ("statue", "statue", each.cost, off("statue"), 0)
            for each in parts.statues[pieces.count("statue") :][:1]
        ),
        *(
            ("cargo", each.id, each.cost, off("cargo"), each.helm)
            for each in parts.ships.values()
            if each.id not in supplied
        ),
    ]


@lru_cache(maxsize=2048)
def _peninsula(
    parts: CooperParts,
    heights: tuple[tuple[str, int], ...],
    tops: Names,
    cubes: Names,
    built: Names,
    ruins: Names,
) -> Features:
    """How high the next tiles could lie: now, and once the cubes in the way are gone."""
    levels = dict(heights)
    lands = dict(zip(levels, tops, strict=True))
    pairs = []
    for one, level in heights:
        if one not in built:
            for other in parts.neighbours[one]:
                below = levels.get(other, 0)
                if (
                    level - 1 <= below
                    and (below, other) < (level, one)
                    and other not in built
                    and other not in ruins
                ):
                    covered = (1 if one in cubes else 0) + (1 if other in cubes else 0)
                    awkward = (1 if below < level else 0) + (0.5 if lands[one] == lands.get(other) else 0)
                    if lands[one] != "settlement" or lands.get(other) != "settlement":
                        pairs.append((level + 1 - 0.4 * awkward, covered, one, other))
    pairs.sort(reverse=True)
    now, later = _apart([pair for pair in pairs if not pair[1]]), _apart(pairs)
    bare = sorted([level for spot, level in heights if spot not in built and spot not in cubes], reverse=True)
    unbuilt = sorted([level for spot, level in heights if spot not in built], reverse=True)
    marks = parts.marked["landmark"]
    return {
        "best pair": now[0],
        "second pair": now[1],
        "best pair with one store": max([pair[0] for pair in pairs if pair[1] < 2], default=1),
        "best pair later": later[0],
        "second pair later": later[1],
        "third pair later": later[2],
        "highest free hex": sum(bare[:1]),
        "free hexes": len(bare),
        "highest hex": sum(unbuilt[:1]),
        "highest hexes": sum(unbuilt[:4]),
        "levels": sum(unbuilt),
        "charted": len(levels),
        "cubes": len(cubes),
        "settlements": sum(
            [level for spot, level in heights if lands[spot] == "settlement" and spot not in built]
        ),
        "mountains": sum(
            [level for spot, level in heights if lands[spot] == "mountain" and spot not in built]
        ),
        "forests": sum([level for spot, level in heights if lands[spot] == "forest" and spot not in built]),
        "high mountain": max(
            [level for spot, level in heights if lands[spot] == "mountain" and spot not in built], default=0
        ),
        "ruins in reach": min(
            2, sum([not levels.keys().isdisjoint(parts.neighbours[spot]) for spot in ruins])
        ),
        "landmarks": sum([spot in levels for spot in marks]),
        "all landmarks": all(spot in levels for spot in marks),
        "landmarks in reach": sum(
            [spot not in levels and not levels.keys().isdisjoint(parts.neighbours[spot]) for spot in marks]
        ),
        "shores": min(
            3,
            len(
                {
                    spot
                    for _, spot in parts.shore
                    if spot not in levels
                    and spot not in ruins
                    and not levels.keys().isdisjoint(parts.neighbours[spot])
                }
            ),
        ),
    }


def _apart(pairs: list[tuple[float, int, str, str]]) -> list[float]:
    """The levels of the best pairs that share no hex. A tile can nearly always go on the ground."""
    taken: set[str] = set()
    found = []
    for level, _, one, other in pairs:
        if one not in taken and other not in taken:
            taken.update((one, other))
            found.append(level)
    return [*found, 1, 1, 1]


def _voyages(table: CooperTable, seat: int) -> Features:
    """The gifts that lie ahead of the ships, the nearest counting most."""
    player, ring = table.players[seat], table.parts.rings[len(table.players)]
    home, islets, tiles, stops = table.parts.harbours[len(table.players), seat], [], 0.0, []
    for ship, way in enumerate((1, -1)):
        at, gifts, logbook = home + way * player.distances[ship], 0.0, 0
        for step in range(7):
            here, there = ring[(at + way * step) % len(ring)], ring[(at + way * (step + 1)) % len(ring)]
            crossed = there if ship else here
            if islet := table.players[crossed.leg_seat].islets.get(crossed.leg_hex):
                gifts += 0.85**step
                if any(each.op != "gain" for each in table.parts.islets[islet.id].effects):
                    tiles += 0.85**step
            if not logbook and there.kind != "sandbank":
                logbook = step + 1
        islets.append(gifts)
        stops.append(logbook + player.anchors[ship])
    return {
        "islets ahead": max(islets),
        "islets ahead of the other ship": min(islets),
        "better islets ahead": tiles,
        "stops to a logbook": min(stops),
        "stops to another logbook": max(stops),
        "shorter voyage": min(player.distances),
    }
