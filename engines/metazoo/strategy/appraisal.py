"""What a table is worth to a computer player, in points."""

from math import tanh
from typing import NamedTuple

from engines.metazoo.rules.facts import Facts
from engines.metazoo.state import MetaZooState, Side


class Weights(NamedTuple):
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


WEIGHTS = Weights()


def judge(state: MetaZooState, me: int) -> float:
    """By how many points that seat can hope to lead."""
    table, weights = state.table, WEIGHTS
    mine, theirs, facts = table.sides[me], table.sides[1 - me], Facts(table)
    if table.over:
        return 100.0 * ((mine.mp > theirs.mp) - (mine.mp < theirs.mp))
    # By lane and then by seat: the totals now and next round, and who has a creature or Destruction.
    now, later, creature, harm = ([[0.0, 0.0] for _ in range(4)] for _ in range(4))
    worth = 0.0
    for unit in table.units.values():
        card, value, whose = facts.cards[unit.card], facts.value(unit), int(unit.owner != me)
        lasting = max(0, value - unit.given)
        for lane in (unit.lane, unit.reach) if unit.reach >= 0 else (unit.lane,):
            now[lane][whose] += 0 if unit.tapped else max(0, value - unit.damage)
            later[lane][whose] += lasting
            creature[lane][whose] += card.is_creature
        harm[unit.lane][whose] += card.keywords.get("destruction", 0) + unit.destruction / 2
        kept = weights.material * lasting + weights.ability * (bool(card.abilities) + bool(card.keywords))
        worth += kept * (1 - 2 * whose) * (1 - 0.3 * (unit.damage > 0))
    horizon = min(1, (table.options.target_mp - max(mine.mp, theirs.mp)) / 8)
    points = []
    for lane in range(4):
        has = [bool(count) for count in creature[lane]]
        bonus = [facts.side_bonus("side", seat, lane) for seat in (me, 1 - me)]
        lead = later[lane][0] * max(has[0], 0.5) + bonus[0] - later[lane][1] * max(has[1], 0.5) - bonus[1]
        worth += weights.later * (tanh(lead / weights.spread) + weights.empty * (has[0] - has[1]))
        worth += (
            weights.destruction
            * (harm[lane][0] if lead > 0 else -harm[lane][1] if lead < 0 else 0)
            * weights.later
        )
        if not table.closed[lane]:
            aura = [sum(side.lanes[lane]) for side in (mine, theirs)]
            lead = now[lane][0] * has[0] + aura[0] + bonus[0] - now[lane][1] * has[1] - aura[1] - bonus[1]
            winner = int(lead < 0)
            destroys = harm[lane][winner] + (aura[winner] >= table.options.aura_destruction_at)
            gain = 2 - has[1 - winner] + 0.8 * min(destroys, creature[lane][1 - winner])
            points.append(gain * (1 - 2 * winner) * bool(lead))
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
    """An allied card is worth little without allied aura."""
    side, cards = state.table.sides[seat], state.table.parts.cards
    hand, has_ally = state.secrets[seat].hand, any(_allied(side))
    stranded = sum(not has_ally and cards[card].aura != side.aura[0] for card in hand)
    return WEIGHTS.card * (min(len(hand), 7) + 0.3 * max(0, len(hand) - 7) - min(stranded, 2) * 1.2)


def _allied(side: Side) -> tuple[int, ...]:
    return (side.ready[1], side.tapped[1], *(aura[1] for aura in side.lanes))


def _aura(side: Side) -> int:
    return sum(side.ready + side.tapped) + sum(map(sum, side.lanes)) - side.loans
