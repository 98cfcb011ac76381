"""What a table is worth to a computer player, in points."""

from math import tanh
from typing import NamedTuple

from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.state import MetaZooState, Side


class _Weights(NamedTuple):
    """What each thing on the table is worth, in points."""

    now: float = 0.72  # how sure an open lane's points are
    later: float = 2.2  # rounds for which the lanes are reckoned
    spread: float = 4.5  # the lead in a lane that is fairly safe
    empty: float = 0.35  # for facing no creature
    material: float = 0.06  # for each point of Influence
    ability: float = 0.2
    destruction: float = 0.25
    card: float = 0.45
    aura: float = 0.3
    ready: float = 0.1  # untapped aura, while there is a lane to spend it in


WEIGHTS = _Weights()


class LaneTotals(NamedTuple):
    """What the units add up to: by lane, and then for a seat and for its opponent."""

    now: list[list[float]]  # Influence
    later: list[list[float]]  # the same next round
    creature: list[list[float]]
    harm: list[list[float]]  # Destruction
    material: float  # by how many points the seat's units are worth more, wherever they are


def lane_totals(facts: TableFacts, me: int) -> LaneTotals:
    weights = WEIGHTS
    now, later, creature, harm = ([[0.0, 0.0] for _ in range(4)] for _ in range(4))
    worth = 0.0
    for unit in facts.table.units.values():
        card, value = facts.cards[unit.card], facts.value(unit)
        whose = 0 if unit.owner == me else 1
        lasting = max(0, value - unit.given)
        for lane in (unit.lane, unit.reach) if unit.reach >= 0 else (unit.lane,):
            if not unit.tapped:
                now[lane][whose] += max(0, value - unit.damage)
            later[lane][whose] += lasting
            if card.is_creature:
                creature[lane][whose] += 1
        harm[unit.lane][whose] += card.keywords.get("destruction", 0) + unit.destruction / 2
        powers = 1 if card.abilities else 0
        if card.keywords:
            powers += 1
        kept = weights.material * lasting + weights.ability * powers
        if unit.damage:
            kept *= 0.7
        worth += kept if unit.owner == me else -kept
    return LaneTotals(now, later, creature, harm, worth)


def judge(state: MetaZooState, me: int) -> float:
    """By how many points that seat can hope to lead."""
    table = state.table
    if table.over:
        mine, theirs = table.sides[me].mp, table.sides[1 - me].mp
        if mine == theirs:
            return 0.0
        return 100.0 if mine > theirs else -100.0
    facts = TableFacts(table)
    return judge_totals(state, me, facts, lane_totals(facts, me))


def judge_totals(state: MetaZooState, me: int, facts: TableFacts, totals: LaneTotals) -> float:
    """`judge`, of a game that goes on."""
    table, weights = state.table, WEIGHTS
    mine, theirs = table.sides[me], table.sides[1 - me]
    now, later, creature, harm, worth = totals
    horizon = min(1, (table.options.target_mp - max(mine.mp, theirs.mp)) / 8)
    points = []
    for lane in range(4):
        present = [1 if count else 0 for count in creature[lane]]  # how much of a side's Influence counts
        bonus = [facts.side_bonus("side", seat, lane) for seat in (me, 1 - me)]
        lead = (
            later[lane][0] * max(present[0], 0.5)
            + bonus[0]
            - later[lane][1] * max(present[1], 0.5)
            - bonus[1]
        )
        worth += weights.later * (tanh(lead / weights.spread) + weights.empty * (present[0] - present[1]))
        if lead > 0:
            worth += weights.destruction * harm[lane][0] * weights.later
        elif lead < 0:
            worth -= weights.destruction * harm[lane][1] * weights.later
        if table.closed[lane]:
            continue
        aura = [sum(side.lanes[lane]) for side in (mine, theirs)]
        lead = now[lane][0] * present[0] + aura[0] + bonus[0] - now[lane][1] * present[1] - aura[1] - bonus[1]
        if not lead:
            points.append(0.0)
            continue
        winner, loser = (0, 1) if lead > 0 else (1, 0)
        destroys = harm[lane][winner]
        if aura[winner] >= table.options.aura_destruction_at:
            destroys += 1
        gain = (1 if present[loser] else 2) + 0.8 * min(destroys, creature[lane][loser])
        points.append(gain if lead > 0 else -gain)
    worth += _cards(state, me) - weights.card * min(theirs.hand, 7)
    worth += weights.aura * (_aura(mine) - _aura(theirs))
    if points:
        spendable = [min(sum(side.ready), 3 * side.hand + 1) for side in (mine, theirs)]
        # The opponent moves next, and can make sure of their best lane.
        sure = (1 - weights.now) * min(0, *points)
        return (
            mine.mp
            - theirs.mp
            + weights.now * sum(points)
            + sure
            + horizon * (worth + weights.ready * (spendable[0] - spendable[1]))
        )
    return mine.mp - theirs.mp + horizon * worth


def _cards(state: MetaZooState, seat: int) -> float:
    """What a hand is worth. An allied card is worth little without allied aura."""
    side, cards = state.table.sides[seat], state.table.parts.cards
    hand, has_ally = state.secrets[seat].hand, any(_allied(side))
    stranded = sum(not has_ally and cards[card].aura != side.aura[0] for card in hand)
    return WEIGHTS.card * (min(len(hand), 7) + 0.3 * max(0, len(hand) - 7) - min(stranded, 2) * 1.2)


def _allied(side: Side) -> tuple[int, ...]:
    return (side.ready[1], side.tapped[1], *(aura[1] for aura in side.lanes))


def _aura(side: Side) -> int:
    return sum(side.ready + side.tapped) + sum(map(sum, side.lanes)) - side.loans
