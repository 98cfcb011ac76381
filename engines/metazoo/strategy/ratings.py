"""How a computer player rates its moves: it plays each out to the end of the turn, and judges the table."""

from collections.abc import Sequence

from engines.core import Move
from engines.metazoo.rules import actions, flow, paying
from engines.metazoo.rules.facts import Facts
from engines.metazoo.rules.run import SKIP, likeness
from engines.metazoo.state import MetaZooState, Table
from engines.metazoo.strategy.appraisal import judge

POOR = -999.0
MOST_TRIED = 8  # options of one follow-up choice
WORK = 300_000  # for one decision; the moves that it does not reach are rated poor


def rate(state: MetaZooState, seat: int, moves: Sequence[Move]) -> list[float]:
    table, seen = state.table, dict[object, float]()
    assert table.ask
    if table.ask.kind in ("pay", "mulligan", "place", "discard", "discover", "search", "order"):
        return [_by_rule(state, seat, move) for move in moves]
    mind = Mind(seat)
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


def _by_rule(state: MetaZooState, seat: int, move: Move) -> float:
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
        card, aura = cards[move.subject], sum(side.ready + side.tapped) + 1
        worth = 1 + 0.3 * card.is_creature + 0.15 * min(card.cost, aura) - 0.25 * max(0, card.cost - aura)
        return worth if move.verb == "take" else 0.9 - worth
    if move.verb == "place":
        return POOR if move == flow.AUTO_PLACE else float(move.args[1] in (2, 3))
    return -int(move.args[0]) if move.args else 0


class Mind:
    def __init__(self, seat: int) -> None:
        self.seat, self.work = seat, 0

    def after(self, state: MetaZooState, seat: int, move: Move, depth: int) -> float:
        """The next `depth` of the player's own choices are tried; the others are made by rule."""
        trial = state.copy()
        table = trial.table
        flow.apply(trial, seat, move)
        while (ask := table.ask) and ask.kind != "turn" and self.work <= WORK:
            self.work += 50 + len(table.units)
            moves = flow.moves(table, ask.seat, trial.secrets[ask.seat])
            if ask.kind == "destruction":
                move = least_loss(table, moves)
            elif ask.kind in ("pay", "discard", "discover", "search", "order"):
                move = max(moves, key=lambda move: _by_rule(trial, ask.seat, move))
            elif depth and ask.seat == self.seat:
                distinct = list({_kind(table, move): move for move in reversed(moves)}.values())
                return max(self.after(trial, ask.seat, move, depth - 1) for move in distinct[:MOST_TRIED])
            else:
                move = next((move for move in moves if move != SKIP), SKIP)
            flow.apply(trial, ask.seat, move)
        self.work += table.work + 20
        return judge(trial, self.seat)
