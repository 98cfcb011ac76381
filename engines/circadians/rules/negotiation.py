"""The markers of the Negotiation board (CF-53 to CF-56). The dice on it tell which have moved."""

from engines.circadians.state import Board


def track_values(board: Board, track: str) -> list[int]:
    """The values of the dice on a track."""
    spaces = board.parts.spaces[board.size]
    return [die.value for space, die in board.negotiated.items() if spaces[space].track == track]


def sum_limit(board: Board) -> int:
    return board.parts.figures.sum_limit[board.size]


def is_first(board: Board, value: int) -> bool:
    """Whether no die of this value is on the board yet, so that one earns an advancement."""
    return all(die.value != value for die in board.negotiated.values())


def setbacks(board: Board, track: str, value: int) -> list[str]:
    """The markers that a die of this value would move."""
    values, limit = track_values(board, track), sum_limit(board)
    markers = []
    if value in values and len(set(values)) == len(values):
        markers.append(f"{track} pair")
    if sum(values) <= limit < sum(values) + value:
        markers.append(f"{track} sum")
    return markers


def cause(marker: str) -> tuple[str, str]:
    """A setback marker's track, and what moves it: "pair" or "sum"."""
    track, kind = marker.split()
    return track, kind


def free_slots(board: Board, kind: str) -> list[str]:
    """The advancements or the setbacks that nobody has chosen."""
    slots = board.parts.incidents.values()
    return [slot.id for slot in slots if slot.kind == kind and slot.id not in board.markers]
