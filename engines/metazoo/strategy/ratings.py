"""How a computer player rates its moves: it plays each out to the end of the turn, and judges the table."""

from collections.abc import Sequence

from engines.core import Move
from engines.metazoo.rules import actions, costs, legal_moves, resolution
from engines.metazoo.rules.facts import TableFacts
from engines.metazoo.rules.run import SKIP, likeness
from engines.metazoo.state import MetaZooState, MetaZooTable
from engines.metazoo.strategy.appraisal import judge

POOR = -999.0
MOST_TRIED = 8  # options of one follow-up choice
WORK = 300_000  # for one decision; the moves that it does not reach are rated poor


def rate(state: MetaZooState, seat: int, moves: Sequence[Move]) -> list[float]:
    table, seen = state.table, dict[object, float]()
    assert table.ask
    if table.ask.kind in ("pay", "mulligan", "place", "discard", "discover", "search", "order"):
        return [_by_rule(state, seat, move) for move in moves]
    lookahead = _Lookahead(seat)
    start = state.copy()
    start.table.steps = tuple(
        step for step in table.steps if step.name not in ("next_turn", "next_round", "first_turn")
    )
    # Declarations first: one is always possible, and must be rated even if the work runs out.
    for move in sorted(moves, key=lambda move: move.verb != "declare"):
        if (kind := _kind(table, move)) in seen:
            continue
        if move.verb == "wrap" or (lookahead.work > WORK and seen):
            seen[kind] = POOR
        else:
            seen[kind] = lookahead.after(start, seat, move, 1)
    return [seen[_kind(table, move)] for move in moves]


def _kind(table: MetaZooTable, move: Move) -> object:
    """A value that is the same for moves that come to the same."""
    unit = (
        table.units.get(move.args[0])
        if move.verb in ("target", "use", "soar") and isinstance(move.args[0], int)
        else None
    )
    return (move.verb, likeness(table, unit), move.args[1:]) if unit else move


def least_loss(table: MetaZooTable, moves: Sequence[Move]) -> Move:
    """The move that gives up the least: a token, and then the lowest Influence."""
    facts, units = TableFacts(table), {move: table.units[int(move.args[0])] for move in moves}
    return min(
        moves, key=lambda move: (not facts.cards[units[move].card].token, facts.influence(units[move]))
    )


def _by_rule(state: MetaZooState, seat: int, move: Move) -> float:
    """Rate a choice that is not worth playing out."""
    table, hand = state.table, state.secrets[seat].hand
    side, cards = table.sides[seat], table.parts.cards
    if move.verb == "pay":  # the split that leaves the most cards in hand playable
        facts, frame, after = TableFacts(table), table.frames[0], side.copy()
        costs.tap(after, next(way for way in actions.ways_to_pay(facts, frame) if way[1] == move.args[0]))
        rest = list(hand)
        if frame.kind == "play" and frame.card in rest:
            rest.remove(frame.card)
        left = sum(
            bool(costs.ways_to_play(after, cards[card], facts.cost(seat, cards[card]))) for card in rest
        )
        return left + 0.1 * min(after.ready) + 0.01 * after.ready[0]
    if move.verb in ("take", "discard", "mulligan"):
        card, aura = cards[move.subject], sum(side.ready + side.tapped) + 1
        base = 1.3 if card.is_creature else 1
        worth = base + 0.15 * min(card.cost, aura) - 0.25 * max(0, card.cost - aura)
        return worth if move.verb == "take" else 0.9 - worth
    if move.verb == "place":
        if move == legal_moves.AUTO_PLACE:
            return POOR
        return 1.0 if move.args[1] in (2, 3) else 0.0
    return -int(move.args[0]) if move.args else 0


class _Lookahead:
    """Plays moves out for one player, and counts the work that it has done."""

    def __init__(self, seat: int) -> None:
        self.seat, self.work = seat, 0

    def after(self, state: MetaZooState, seat: int, move: Move, depth: int) -> float:
        """The table's worth once the move is played out.

        The next `depth` of the player's own choices are tried; the others are made by rule.
        """
        trial = state.copy()
        table = trial.table
        resolution.make_move(trial, seat, move)
        while (ask := table.ask) and ask.kind != "turn" and self.work <= WORK:
            self.work += 50 + len(table.units)
            moves = legal_moves.open_to(table, ask.seat, trial.secrets[ask.seat])
            if ask.kind == "destruction":
                move = least_loss(table, moves)
            elif ask.kind in ("pay", "discard", "discover", "search", "order"):
                move = max(moves, key=lambda move: _by_rule(trial, ask.seat, move))
            elif depth and ask.seat == self.seat:
                distinct = list({_kind(table, move): move for move in reversed(moves)}.values())
                return max(self.after(trial, ask.seat, move, depth - 1) for move in distinct[:MOST_TRIED])
            else:
                move = next((move for move in moves if move != SKIP), SKIP)
            resolution.make_move(trial, ask.seat, move)
        self.work += table.work + 20
        return judge(trial, self.seat)
