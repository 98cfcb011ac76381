"""The opening draft and the choice of leader (CF-20, CF-21, CF-67)."""

from engines.circadians.rules import supply, tasks
from engines.circadians.state import Board, CircadiansState, Screen
from engines.core import Event, Move


def pack_size(board: Board) -> int:
    kept = board.bases[0].cards
    return board.parts.rival.items_dealt if board.rival else board.parts.figures.items_dealt - kept


def picks_due(board: Board, screen: Screen) -> int:
    """How many more items the player must keep from this pack."""
    return (board.parts.rival.items_kept if board.rival else 1) - len(screen.picks)


def is_last_pack(board: Board) -> bool:
    return bool(board.rival) or board.bases[0].cards + 1 == board.parts.figures.items_drafted


def deciding(board: Board, screen: Screen) -> bool:
    """Whether the draft waits for this player. The leader may be put off until their last pick."""
    return picks_due(board, screen) > 0 or (is_last_pack(board) and not screen.leader)


def moves(board: Board, screen: Screen) -> list[Move]:
    items = [item for item in screen.pack if item not in screen.picks] if picks_due(board, screen) else []
    leaders = () if screen.leader else screen.candidates
    return [Move("keep", (item,)) for item in items] + [Move("leader", (leader,)) for leader in leaders]


def apply(screen: Screen, move: Move) -> None:
    if move.verb == "keep":
        screen.picks += (move.subject,)
    else:
        screen.leader = move.subject


def pass_packs(state: CircadiansState, events: list[Event]) -> None:
    """Keep the picks and pass the packs on, or end the draft. Nobody may still be deciding."""
    board, last = state.board, is_last_pack(state.board)
    packs = [tuple(item for item in screen.pack if item not in screen.picks) for screen in state.screens]
    for seat, screen in enumerate(state.screens):
        supply.set_hand(state, seat, screen.hand + screen.picks)
        events.append(Event("kept", seat, {"items": list(screen.picks)}, (seat,), echo=True))
        screen.picks, screen.pack = (), () if last else packs[seat - 1]
    if not last:
        events.append(Event("passed", None, {}))
        events += [Event("pack", seat, {}, (seat,)) for seat in range(len(packs))]
        return
    supply.discard(state, sum(packs, ()))
    for seat in board.in_order(board.start):
        screen = state.screens[seat]
        board.bases[seat].leader, screen.leader, screen.candidates = screen.leader, "", ()
        events.append(Event("leader", seat, {"leader": board.bases[seat].leader}))
        board.tasks += tasks.of_card(board, seat, board.bases[seat].leader)
    board.phase = "rest"
