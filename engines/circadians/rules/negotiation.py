"""The markers of the Negotiation board (CF-53 to CF-56). The dice on it tell which have moved."""

from engines.circadians.state import Board


def track_values(board: Board, track: str) -> list[int]:
    spaces = board.parts.spaces[board.size]
    return [die.value for space, die in board.negotiated.items() if spaces[space].track == track]


def sum_limit(board: Board) -> int:
    return board.parts.figures.sum_limit[board.size]


def is_first(board: Board, value: int) -> bool:
    return all(die.value != value for die in board.negotiated.values())


def setbacks(board: Board, track: str, value: int) -> list[str]:
    """The markers that a die of this value would move."""
    values, limit = track_values(board, track), sum_limit(board)
    pair = value in values and len(set(values)) == len(values)
    return [f"{track} pair"] * pair + [f"{track} sum"] * (sum(values) <= limit < sum(values) + value)


def free_slots(board: Board, kind: str) -> list[str]:
    slots = board.parts.incidents.values()
    return [slot.id for slot in slots if slot.kind == kind and slot.id not in board.markers]
