"""Who is awaited, what they may do, and what a move does."""

from engines.core import IllegalMove, Move, Outcome
from engines.core.moves import require_turn
from engines.metazoo.rules import legal_moves, refusals, resolution
from engines.metazoo.state import MetaZooState
from engines.metazoo.view import view


def waiting(state: MetaZooState) -> tuple[int, ...]:
    ask = state.table.ask
    if ask and ask.kind != "mulligan":  # the one question that both players answer
        return (ask.seat,)
    return tuple(seat for seat in (0, 1) if legal_moves.awaits(state.table, seat, state.secrets[seat]))


def moves(state: MetaZooState, seat: int) -> list[Move]:
    return legal_moves.open_to(state.table, seat, state.secrets[seat]) if seat in (0, 1) else []


def apply(state: MetaZooState, seat: int, move: Move) -> Outcome:
    require_turn(waiting(state), seat)
    if not legal_moves.is_legal(state.table, seat, state.secrets[seat], move):
        seen = view(state, seat)
        raise IllegalMove(refusals.why(seen.table, seat, seen.secrets, move))
    return resolution.make_move(state, seat, move)
