"""How a computer player rates its moves: it plays each out to the end of the turn, and judges the table."""

from collections.abc import Sequence
from math import tanh
from typing import NamedTuple

from engines.core import Move
from engines.metazoo import actions, paying, rounds
from engines.metazoo.facts import Facts
from engines.metazoo.run import SKIP, likeness
from engines.metazoo.state import Side, State, Table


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
POOR = -999.0
MOST_TRIED = 8  # options of one follow-up choice
WORK = 300_000  # for one decision; the moves that it does not reach are rated poor


def rate(state: State, seat: int, moves: Sequence[Move], weights: Weights = WEIGHTS) -> list[float]:
    table, seen = state.table, dict[object, float]()
    assert table.ask
    if table.ask.kind in ("pay", "mulligan", "place", "discard", "discover", "search", "order"):
        return [_by_rule(state, seat, move) for move in moves]
    mind = Mind(seat, weights)
    start = state.copy()
    start.table.steps = tuple(
        step for step in table.steps if step.name not in ("next_turn", "next_round", "first_turn")
    )
    # Declarations first: one is always possible, and must be rated even if the work runs out.
    for move in sorted(moves, key=lambda move: move.verb != "declare"):
        if (kind := _kind(table, move)) not in seen:
            seen[kind] = (
                POOR
                if move.verb == "wrap" or (mind.work > WORK and seen)
                else mind.after(start, seat, move, 1)
            )
    return [seen[_kind(table, move)] for move in moves]


def _kind(table: Table, move: Move) -> object:
    """The same for moves that come to the same."""
    unit = (
        table.units.get(move.args[0])
        if move.verb in ("target", "use", "soar") and isinstance(move.args[0], int)
        else None
    )
    return (move.verb, likeness(table, unit), move.args[1:]) if unit else move


def least_loss(table: Table, moves: Sequence[Move]) -> Move:
    """Tokens, and then the lowest Influence."""
    facts, units = Facts(table), {move: table.units[int(move.args[0])] for move in moves}
    return min(
        moves, key=lambda move: (not facts.cards[units[move].card].token, facts.influence(units[move]))
    )


def _by_rule(state: State, seat: int, move: Move) -> float:
    """For choices that are not worth playing out."""
    table, hand = state.table, state.secrets[seat].hand
    side, cards = table.sides[seat], table.parts.cards
    if move.verb == "pay":  # the split that leaves the most cards in hand playable
        facts, frame, after = Facts(table), table.frames[0], side.copy()
        paying.tap(after, next(way for way in actions.ways_to_pay(facts, frame) if way[1] == move.args[0]))
        rest = list(hand)
        if frame.kind == "play" and frame.card in rest:
            rest.remove(frame.card)
        left = sum(
            bool(paying.ways_to_play(after, cards[card], facts.cost(seat, cards[card]))) for card in rest
        )
        return left + 0.1 * min(after.ready) + 0.01 * after.ready[0]
    if move.verb in ("take", "discard", "mulligan"):
        card, aura = cards[str(move.args[0])], sum(side.ready + side.tapped) + 1
        worth = 1 + 0.3 * card.is_creature + 0.15 * min(card.cost, aura) - 0.25 * max(0, card.cost - aura)
        return worth if move.verb == "take" else 0.9 - worth
    if move.verb == "place":
        return POOR if move == rounds.AUTO_PLACE else float(move.args[1] in (2, 3))
    return -int(move.args[0]) if move.args else 0


class Mind:
    def __init__(self, seat: int, weights: Weights) -> None:
        self.seat, self.weights, self.work = seat, weights, 0

    def after(self, state: State, seat: int, move: Move, depth: int) -> float:
        """The next `depth` of the player's own choices are tried; the others are made by rule."""
        trial = state.copy()
        table = trial.table
        rounds.apply(trial, seat, move)
        while (ask := table.ask) and ask.kind != "turn" and self.work <= WORK:
            self.work += 50 + len(table.units)
            moves = rounds.moves(table, ask.seat, trial.secrets[ask.seat])
            if ask.kind == "destruction":
                move = least_loss(table, moves)
            elif ask.kind in ("pay", "discard", "discover", "search", "order"):
                move = max(moves, key=lambda move: _by_rule(trial, ask.seat, move))
            elif depth and ask.seat == self.seat:
                distinct = list({_kind(table, move): move for move in reversed(moves)}.values())
                return max(self.after(trial, ask.seat, move, depth - 1) for move in distinct[:MOST_TRIED])
            else:
                move = next((move for move in moves if move != SKIP), SKIP)
            rounds.apply(trial, ask.seat, move)
        self.work += table.work + 20
        return self.judge(trial)

    def judge(self, state: State) -> float:
        table, weights, me = state.table, self.weights, self.seat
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
        worth += self._cards(state) - weights.card * min(theirs.hand, 7)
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

    def _cards(self, state: State) -> float:
        """An allied card is worth little without allied aura."""
        side, cards = state.table.sides[self.seat], state.table.parts.cards
        hand, has_ally = state.secrets[self.seat].hand, any(_allied(side))
        stranded = sum(not has_ally and cards[card].aura != side.aura[0] for card in hand)
        return self.weights.card * (min(len(hand), 7) + 0.3 * max(0, len(hand) - 7) - min(stranded, 2) * 1.2)


def _allied(side: Side) -> tuple[int, ...]:
    return (side.ready[1], side.tapped[1], *(aura[1] for aura in side.lanes))


def _aura(side: Side) -> int:
    return sum(side.ready + side.tapped) + sum(map(sum, side.lanes)) - side.loans
