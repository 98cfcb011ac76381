"""Harvesters and gem caches (CF-42 to CF-47)."""

from engines.circadians.rules import supply
from engines.circadians.rules.goods import NOTHING, Bundle
from engines.circadians.state import Board, CircadiansState
from engines.core import Event
from engines.core.counts import without


def destination(board: Board, start: str, direction: int) -> str:
    """Where a step in a die value's direction leads; "" if it is impossible."""
    target = board.parts.neighbours[start][direction - 1]
    if start in board.caches or (target in board.caches and target in board.harvesters):
        return ""
    return target


def directions(board: Board, seat: int) -> list[int]:
    return [value for value in range(1, 7) if destination(board, board.bases[seat].hex, value)]


def bonus_on(board: Board, spot: str) -> Bundle:
    return board.parts.hexes[spot].bonus if spot in board.bonuses else NOTHING


def take_bonus(board: Board, spot: str) -> Bundle:
    bonus = bonus_on(board, spot)
    if spot in board.bonuses:
        board.bonuses = without(board.bonuses, spot)
    return bonus


def step(state: CircadiansState, seat: int, direction: int, events: list[Event]) -> None:
    board, base = state.board, state.board.bases[seat]
    base.hex = destination(board, base.hex, direction)
    board.fresh += (f"harvester {seat}",)
    supply.gain(state, seat, take_bonus(board, base.hex), events, "step", direction=direction, hex=base.hex)


def yield_of(board: Board, spot: str) -> Bundle:
    if spot in board.caches:
        return NOTHING if board.cache_points else board.caches[spot]
    return board.parts.hexes[spot].get


def reveal_caches(state: CircadiansState, events: list[Event]) -> None:
    """Which of the caches with one front lies where is settled only now."""
    board = state.board
    if board.cache_points:
        return
    tiles, points = state.chance.shuffled("cache backs", board.parts.caches), {}
    for spot, front in board.caches.items():
        tile = next(tile for tile in tiles if tile.get == front)
        tiles.remove(tile)
        points[spot] = tile.vp
    board.cache_points = points
    events.append(Event("caches", None, {"points": points}))
