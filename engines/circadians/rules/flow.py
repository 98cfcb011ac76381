"""Who is awaited, what they may do, and all that follows by itself (CF-22)."""

from engines.circadians.rules import assignment, draft, harvest, planet, refusals, rival, tasks, turns
from engines.circadians.state import Board, CircadiansState, Screen
from engines.core import Event, IllegalMove, Move, Outcome
from engines.core.moves import require_turn

# Events that show somebody something new.
REVEALING = {
    "passed",
    "leader",
    "round",
    "roll",
    "plan",
    "drew",
    "turned",
    "caches",
    "rival",
    "slide",
    "harvest",
}


def waiting(state: CircadiansState) -> tuple[int, ...]:
    return tuple(seat for seat, screen in enumerate(state.screens) if awaits(state.board, seat, screen))


def awaits(board: Board, seat: int, screen: Screen) -> bool:
    """Whether the seat has a decision to make."""
    if board.tasks:
        return board.tasks[0].seat == seat
    if board.phase == "action":
        return board.turn == seat
    if board.phase == "plan":
        return not screen.confirmed
    if board.phase == "draft":
        return draft.deciding(board, screen)
    return board.phase == "rest" and harvest.excess(board, screen) > 0


def moves(state: CircadiansState, seat: int) -> list[Move]:
    if not 0 <= seat < len(state.screens):
        return []
    return moves_from(state.board, seat, state.screens[seat])


def moves_from(board: Board, seat: int, screen: Screen) -> list[Move]:
    """The seat's legal moves, found from just what it can see."""
    if not awaits(board, seat, screen):
        return []
    if board.tasks:
        return tasks.moves(board, screen.hand)
    if board.phase == "action":
        return turns.moves(board, screen)
    if board.phase == "plan":
        return assignment.moves(board, seat, screen)
    return draft.moves(board, screen) if board.phase == "draft" else harvest.discard_moves(screen)


def apply(state: CircadiansState, seat: int, move: Move) -> Outcome:
    """Make a move, or raise `IllegalMove` before changing anything."""
    require_turn(waiting(state), seat)
    board, screen = state.board, state.screens[seat]
    legal = moves_from(board, seat, screen)
    if move not in legal:
        raise IllegalMove(refusals.why(board, screen, legal, move))
    return apply_legal(state, seat, move)


def apply_legal(state: CircadiansState, seat: int, move: Move) -> Outcome:
    """Make a move that is known to be legal, and all the steps that follow by themselves."""
    board, screen = state.board, state.screens[seat]
    events: list[Event] = []
    in_turn = bool(board.tasks) or board.phase == "action"
    if board.tasks:
        tasks.apply(state, move, events)
    elif board.phase == "action":
        turns.apply(state, move, events)
    elif board.phase == "plan":
        assignment.apply(board, screen, move)
    elif board.phase == "draft":
        draft.apply(screen, move)
    else:
        screen.picks += (move.subject,)
    while _run_on(state, events):
        pass
    handed_over = in_turn and not awaits(board, seat, state.screens[seat])
    return Outcome(events, not handed_over and all(event.kind not in REVEALING for event in events))


def _run_on(state: CircadiansState, events: list[Event]) -> bool:
    """Take one step that needs no player, if there is one."""
    board = state.board
    if board.tasks:
        return tasks.resolve_next(state, events)
    if board.phase == "action":
        return _next_turn(state, events)
    if board.phase == "over" or waiting(state):
        return False
    if board.phase == "draft":
        draft.pass_packs(state, events)
    elif board.phase == "event":
        assignment.roll_all(state, events)
    elif board.phase == "plan":
        assignment.reveal_assignments(state, events)
    elif board.round < board.parts.figures.rounds:
        harvest.discard_picks(state, events)
        board.start = board.round % len(board.bases)
        assignment.reveal_event(state, events)
    else:
        planet.reveal_caches(state, events)
        board.phase = "over"
    return True


def _next_turn(state: CircadiansState, events: list[Event]) -> bool:
    """Find whose die is up. If no die is left, end the round and return True."""
    board = state.board
    if board.early:
        board.turn = board.early[0].owner
        return False
    if board.rival and board.rival.round < board.round:
        rival.take_turn(state, board.rival, events)
    for seat in board.in_order(board.next_up):
        if board.bases[seat].gone < len(board.bases[seat].garages):
            board.turn = seat
            return False
    harvest.harvest(state, events)
    if board.rival:
        rival.harvest(board, board.rival, events)
    harvest.rest(board, events)
    return True
