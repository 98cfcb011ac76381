"""Who is awaited, what they may do, and all that follows by itself (CF-22)."""

from itertools import dropwhile

from engines.circadians.rules import draft, harvest, planet, planning, rival, tasks, turns
from engines.circadians.state import Board, CircadiansState, Screen
from engines.core import Event, Move, Outcome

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
    if board.tasks:
        return board.tasks[0].seat == seat
    if board.phase == "action":
        return board.turn == seat
    if board.phase == "plan":
        return not screen.confirmed
    if board.phase == "draft":
        return draft.deciding(board, screen)
    return board.phase == "rest" and harvest.excess(board, screen) > 0


def moves(board: Board, seat: int, screen: Screen) -> list[Move]:
    if not awaits(board, seat, screen):
        return []
    if board.tasks:
        return tasks.moves(board, screen.hand)
    if board.phase == "action":
        return turns.moves(board, screen)
    if board.phase == "plan":
        return planning.moves(board, seat, screen)
    return draft.moves(board, screen) if board.phase == "draft" else harvest.discard_moves(screen)


def apply(state: CircadiansState, seat: int, move: Move) -> Outcome:
    """The move must be legal."""
    board, screen = state.board, state.screens[seat]
    events: list[Event] = []
    in_turn = bool(board.tasks) or board.phase == "action"
    if board.tasks:
        tasks.apply(state, move, events)
    elif board.phase == "action":
        turns.apply(state, move, events)
    elif board.phase == "plan":
        planning.apply(board, screen, move)
    elif board.phase == "draft":
        draft.apply(screen, move)
    else:
        screen.picks += (move.subject,)
    while _run_on(state, events):
        pass
    handed_over = in_turn and not awaits(board, seat, state.screens[seat])
    return Outcome(events, not handed_over and all(event.kind not in REVEALING for event in events))


def ahead(state: CircadiansState, seat: int) -> CircadiansState | None:
    """The seat's next launch of this round."""
    board, base = state.board, state.board.bases[seat]
    early = tuple(dropwhile(lambda die: die.owner != seat, board.early))
    if board.phase != "action" or not (early or base.gone < len(base.garages)):
        return None
    board.tasks, board.early, board.turn = (), early, seat
    return state


def interrupts(state: CircadiansState, seat: int) -> bool:
    return state.board.phase == "action" and bool(state.board.tasks)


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
        planning.roll_all(state, events)
    elif board.phase == "plan":
        planning.reveal_plans(state, events)
    elif board.round < board.parts.figures.rounds:
        harvest.discard_picks(state, events)
        board.start = board.round % len(board.bases)
        planning.reveal_event(state, events)
    else:
        planet.reveal_caches(state, events)
        board.phase = "over"
    return True


def _next_turn(state: CircadiansState, events: list[Event]) -> bool:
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
